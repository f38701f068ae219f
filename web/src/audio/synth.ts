// Makes voices out of Web Audio nodes. It works the same on a live context and an offline one.
import type { Voice } from "../runtime/protocol";

/** More than this at once is noise to the ear and work for the phone. */
const MOST_VOICES = 64;
const QUIET = 0.001;
/** Seconds. A voice that starts later than this can wait for the next frame. */
const SOON = 0.045;
const WAVES = ["sine", "square", "sawtooth", "triangle"] as const;
const PAN_STEPS = 8; // to each side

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

interface Sounding {
  sources: AudioScheduledSourceNode[];
  gain: GainNode;
  /** The last node that is its own. */
  last: AudioNode;
  end: number;
}

export class Synth {
  readonly music: GainNode;
  readonly effects: GainNode;
  private readonly sounding = new Set<Sounding>();
  private waiting: { start: number; begin(): void }[] = [];
  private readonly panners = new Map<number, StereoPannerNode>();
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
    // The first oscillator of each kind takes a whole frame to make: better now than in play.
    for (const type of WAVES) new OscillatorNode(context, { type });
  }

  /** Put a voice in line for `work`. */
  play(voice: Voice, bus: GainNode, note: Note): void {
    const start = note.at + voice[6];
    const begin = () => this.begin(voice, bus, note, Math.max(start, this.context.currentTime));
    this.waiting.push({ start, begin });
  }

  /** Make the voices that start soon, or else the next one, so that no frame makes a whole chord. */
  work(soon = SOON): void {
    const now = this.context.currentTime;
    this.sweep(now);
    if (!this.waiting.length) return;
    this.waiting.sort((one, other) => one.start - other.start);
    const urgent = this.waiting.filter(({ start }) => start < now + soon).length;
    for (const { begin } of this.waiting.splice(0, urgent || 1)) begin();
  }

  private begin(voice: Voice, bus: GainNode, note: Note, start: number): void {
    if (this.sounding.size >= MOST_VOICES && this.context instanceof AudioContext) return;
    const [, pitch, ownLength, ownVolume, attack, sustain, , , cutoff] = voice;
    const { ratio = 1, volume = 1, length = ownLength, pan = 0 } = note;
    const into = pan ? this.panned(pan) : bus;
    const { source, filter, gain } = this.wire(voice, into, start, start + length);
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
    const panner = new StereoPannerNode(context);
    panner.connect(this.effects);
    const wired = this.wire(voice, panner, context.currentTime);
    const { source, filter, gain } = wired;
    wired.last = panner;
    if (filter) filter.frequency.value = voice[8][0];
    const tuned = source instanceof OscillatorNode ? source.frequency : filter?.frequency;
    return {
      glide: (hertz, volume, pan) => {
        tuned?.setTargetAtTime(this.audible(hertz), context.currentTime, 0.008);
        gain.gain.setTargetAtTime(voice[3] * volume, context.currentTime, 0.02);
        panner.pan.setTargetAtTime(pan, context.currentTime, 0.02);
      },
      stop: () => this.fade(wired),
    };
  }

  /** Cut off all that is sounding or due to. */
  hush(): void {
    this.waiting = [];
    for (const voice of this.sounding) this.fade(voice);
  }

  private fade(voice: Sounding): void {
    const now = this.context.currentTime;
    voice.gain.gain.cancelScheduledValues(now);
    voice.gain.gain.setTargetAtTime(0, now, 0.005);
    voice.end = now + 0.03;
    for (const source of voice.sources) source.stop(voice.end);
  }

  /** Let go of what has ended. An event for each voice would cost as much as making it did. */
  private sweep(now: number): void {
    for (const voice of this.sounding) {
      if (voice.end >= now) continue;
      voice.last.disconnect();
      this.sounding.delete(voice);
    }
  }

  /** Effects that come from about the same side share a node. */
  private panned(pan: number): AudioNode {
    const step = Math.round(pan * PAN_STEPS);
    let panner = this.panners.get(step);
    if (!panner) {
      panner = new StereoPannerNode(this.context, { pan: step / PAN_STEPS });
      panner.connect(this.effects);
      this.panners.set(step, panner);
    }
    return panner;
  }

  private wire(voice: Voice, into: AudioNode, start: number, end?: number) {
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
    (filter ? source.connect(filter) : source).connect(gain).connect(into);

    const sources = [source];
    if (depth) {
      const wobble = new OscillatorNode(context, { frequency: rate });
      wobble.connect(new GainNode(context, { gain: depth })).connect(source.detune);
      sources.push(wobble);
    }
    for (const each of sources) {
      each.start(start);
      if (end !== undefined) each.stop(end);
    }
    const wired = { source, filter, gain, sources, last: gain as AudioNode, end: end ?? Infinity };
    this.sounding.add(wired);
    return wired;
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
