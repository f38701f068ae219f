// Makes voices out of Web Audio nodes. It works the same on a live context and an offline one.
import type { Voice } from "../protocol";

/** More than this at once is noise to the ear and work for the phone. */
const MOST_VOICES = 64;
const QUIET = 0.001;

export interface Note {
  at: number;
  /** What the voice's pitches are multiplied by. */
  ratio?: number;
  volume?: number;
  length?: number;
  pan?: number;
}

export interface Held {
  glide(hertz: number, volume: number, pan: number): void;
  stop(): void;
}

export class Synth {
  readonly music: GainNode;
  readonly effects: GainNode;
  private readonly sounding = new Map<AudioScheduledSourceNode, GainNode>();
  private readonly noise: AudioBuffer;
  private readonly pulse: PeriodicWave;

  constructor(readonly context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -6,
      knee: 4,
      ratio: 20,
      attack: 0.001,
      release: 0.12,
    });
    // The limiter adds gain of its own, which this takes back.
    limiter.connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
    this.music = new GainNode(context);
    this.effects = new GainNode(context);
    this.music.connect(limiter);
    this.effects.connect(limiter);

    const samples = Float32Array.from({ length: 1 << 15 }, () => Math.random() * 2 - 1);
    this.noise = context.createBuffer(1, samples.length, context.sampleRate);
    this.noise.copyToChannel(samples, 0);
    // A square wave that is high a quarter of the time.
    const real = Float32Array.from({ length: 32 }, (_, n) => n && Math.sin((n * Math.PI) / 4) / n);
    this.pulse = context.createPeriodicWave(real, new Float32Array(real.length));
  }

  play(voice: Voice, bus: GainNode, note: Note): void {
    if (this.sounding.size >= MOST_VOICES && this.context instanceof AudioContext) return;
    const [, pitch, ownLength, ownVolume, attack, sustain, delay, , cutoff] = voice;
    const { ratio = 1, volume = 1, length = ownLength, pan = 0 } = note;
    const start = note.at + delay;
    const { source, filter, gain } = this.wire(voice, bus, pan || undefined, start, start + length);
    if (source instanceof OscillatorNode) {
      const pitches = pitch.map((hertz) => hertz * ratio);
      this.glide(source.frequency, pitches, start, length);
    } else source.playbackRate.value = Math.min(ratio, 1);
    if (filter) this.glide(filter.frequency, cutoff, start, length);
    const peak = Math.max(QUIET, ownVolume * volume);
    const risen = start + Math.min(attack, length / 2);
    gain.gain.setValueAtTime(0, start);
    gain.gain.linearRampToValueAtTime(peak, risen);
    gain.gain.setValueAtTime(peak, Math.max(risen, start + length * Math.min(sustain, 0.9)));
    // Fading to a twentieth and then cutting leaves the note as long as it was written.
    gain.gain.exponentialRampToValueAtTime(peak / 20, start + length * 0.96);
    gain.gain.linearRampToValueAtTime(0, start + length);
  }

  /** Sound a voice until it is stopped. */
  hold(voice: Voice): Held {
    const { context } = this;
    const { source, filter, gain, panner } = this.wire(voice, this.effects, 0, context.currentTime);
    if (filter) filter.frequency.value = voice[8][0];
    const tuned = source instanceof OscillatorNode ? source.frequency : filter?.frequency;
    return {
      glide: (hertz, volume, pan) => {
        tuned?.setTargetAtTime(this.audible(hertz), context.currentTime, 0.008);
        gain.gain.setTargetAtTime(voice[3] * volume, context.currentTime, 0.02);
        panner?.pan.setTargetAtTime(pan, context.currentTime, 0.02);
      },
      stop: () => this.fade(source, gain),
    };
  }

  /** Cut off all that is sounding or due to. */
  hush(): void {
    for (const [source, gain] of this.sounding) this.fade(source, gain);
  }

  private fade(source: AudioScheduledSourceNode, gain: GainNode): void {
    const now = this.context.currentTime;
    gain.gain.cancelScheduledValues(now);
    gain.gain.setTargetAtTime(0, now, 0.005);
    source.stop(now + 0.03);
  }

  private wire(voice: Voice, bus: GainNode, pan: number | undefined, start: number, end?: number) {
    const { context } = this;
    const [wave, , , , , , , type, , Q, [rate, depth]] = voice;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: this.noise, loop: true })
        : new OscillatorNode(
            context,
            wave === "pulse" ? { periodicWave: this.pulse } : { type: wave },
          );
    const filter = type ? new BiquadFilterNode(context, { type, Q }) : undefined;
    const gain = new GainNode(context, { gain: 0 });
    const panner = pan === undefined ? undefined : new StereoPannerNode(context, { pan });
    const nodes: AudioNode[] = [source, filter, gain, panner].filter((node) => node !== undefined);
    for (const [at, node] of nodes.entries()) node.connect(nodes[at + 1] ?? bus);

    const wobble = depth ? new OscillatorNode(context, { frequency: rate }) : undefined;
    if (wobble) {
      const amount = new GainNode(context, { gain: depth });
      wobble.connect(amount).connect(source.detune);
      wobble.start(start);
      nodes.push(wobble, amount);
    }
    this.sounding.set(source, gain);
    source.onended = () => {
      this.sounding.delete(source);
      wobble?.stop();
      for (const node of nodes) node.disconnect();
    };
    source.start(start);
    if (end !== undefined) source.stop(end);
    return { source, filter, gain, panner };
  }

  private glide(param: AudioParam, points: number[], start: number, length: number): void {
    param.value = this.audible(points[0]);
    if (points.length < 2) return;
    param.setValueAtTime(this.audible(points[0]), start);
    for (let at = 1; at < points.length; at++) {
      const when = start + (length * at) / (points.length - 1);
      param.exponentialRampToValueAtTime(this.audible(points[at]), when);
    }
  }

  private audible(hertz: number): number {
    return Math.min(this.context.sampleRate / 2, Math.max(1, hertz));
  }
}

export const semitones = (count: number): number => 2 ** (count / 12);
