// Plays sounds that are rendered once, each with one node. It works on an offline context too.
import type { Voice } from "../runtime/protocol";
import { type Part, render, secondsOf, warmUp } from "./render";
import { HARMONICS, tablesOf } from "./waves";

/** More than this at once is noise to the ear and work for the phone. */
const MOST_SOUNDS = 40;
/** Of rendered sound, at about 200 kB each. Past this, all is forgotten and rendered anew. */
const MOST_SECONDS = 60;
const PAN_STEPS = 8; // to each side
/** Seconds for which a silent outlet waits for another sound. */
const LINGER = 2;

export interface Note {
  at: number;
  /** What the voice's pitches are multiplied by. */
  ratio?: number;
  volume?: number;
  pan?: number;
}

export interface Held {
  glide(hertz: number, volume: number, pan: number): void;
  stop(): void;
}

/** The way to a bus for all that has one volume and comes from one side. */
interface Outlet {
  gain: GainNode;
  last: AudioNode;
  end: number;
}

export class Synth {
  readonly music: GainNode;
  readonly effects: GainNode;
  private readonly outlets = new Set<Outlet>();
  private readonly shared = new Map<string, Outlet>();
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly ids = new Map<Voice, number>();
  private kept = 0;
  private ends: number[] = [];
  private readonly holding = new Set<Held>();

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
    warmUp(context.sampleRate);
  }

  /** Sound some voices together. */
  play(voices: Voice[], bus: GainNode, note: Note): void {
    const parts = voices.map((voice): Part => [voice, note.ratio ?? 1]);
    this.playParts(parts, bus, note);
  }

  playParts(parts: Part[], bus: GainNode, { at, volume = 1, pan = 0 }: Note): void {
    const { context } = this;
    this.ends = this.ends.filter((end) => end > at);
    if (!parts.length || this.ends.length >= MOST_SOUNDS) return;
    const buffer = this.rendered(parts);
    const end = at + buffer.duration;
    const side = pan ? Math.round(pan * PAN_STEPS) / PAN_STEPS : undefined;
    const key = `${bus === this.music} ${volume} ${side}`;
    const outlet = this.shared.get(key) ?? this.open(bus, volume, side);
    this.shared.set(key, outlet);
    outlet.end = Math.max(outlet.end, end + LINGER);
    this.ends.push(end);
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(outlet.gain);
    source.start(at);
    source.stop(end + LINGER); // or one that is cut off from the speakers is never let go
  }

  /** Sound a voice until it is stopped. Its pitch is not known ahead, so it is made of nodes. */
  hold([wave, [pitch], , ownVolume, , , , type, [frequency], Q, [rate, depth]]: Voice): Held {
    const { context } = this;
    const outlet = this.open(this.effects, 0, 0);
    const source = this.looped(wave, pitch);
    const filter = type ? new BiquadFilterNode(context, { type, Q, frequency }) : undefined;
    (filter ? source.connect(filter) : source).connect(outlet.gain);
    const wobble = depth ? this.looped("sine", rate) : undefined;
    wobble?.connect(new GainNode(context, { gain: depth })).connect(source.detune);
    outlet.end = Number.POSITIVE_INFINITY;
    const held: Held = {
      glide: (hertz, volume, pan) => {
        const now = context.currentTime;
        const audible = Math.min(context.sampleRate / 2, Math.max(1, hertz));
        const tuned = source instanceof OscillatorNode ? source.frequency : filter?.frequency;
        tuned?.setTargetAtTime(audible, now, 0.008);
        outlet.gain.gain.setTargetAtTime(ownVolume * volume, now, 0.02);
        (outlet.last as StereoPannerNode).pan.setTargetAtTime(pan, now, 0.02);
      },
      stop: () => {
        this.holding.delete(held);
        this.fade(outlet);
        source.stop(outlet.end);
        wobble?.stop(outlet.end);
      },
    };
    this.holding.add(held);
    return held;
  }

  /** Let go of what has ended. An event for each sound would cost as much as playing it did. */
  work(): void {
    const now = this.context.currentTime;
    for (const outlet of this.outlets) {
      if (outlet.end >= now) continue;
      outlet.last.disconnect();
      this.outlets.delete(outlet);
      for (const [key, other] of this.shared) if (other === outlet) this.shared.delete(key);
    }
  }

  /** Cut off all that is sounding or due to. */
  hush(): void {
    for (const held of this.holding) held.stop();
    for (const outlet of this.shared.values()) this.fade(outlet);
    this.shared.clear();
    this.ends = [];
  }

  private fade(outlet: Outlet): void {
    const now = this.context.currentTime;
    outlet.gain.gain.setTargetAtTime(0, now, 0.005);
    outlet.end = now + 0.03;
  }

  private open(bus: GainNode, volume: number, pan?: number): Outlet {
    const { context } = this;
    const gain = new GainNode(context, { gain: volume });
    const last = pan === undefined ? gain : gain.connect(new StereoPannerNode(context, { pan }));
    last.connect(bus);
    const outlet = { gain, last, end: 0 };
    this.outlets.add(outlet);
    return outlet;
  }

  private rendered(parts: Part[]): AudioBuffer {
    const { context, ids, buffers } = this;
    for (const [voice] of parts) if (!ids.has(voice)) ids.set(voice, ids.size);
    const key = parts.map(([voice, ...rest]) => [ids.get(voice), rest]).join(" ");
    let buffer = buffers.get(key);
    if (buffer) return buffer;
    const [rate, seconds] = [context.sampleRate, Math.max(...parts.map(secondsOf))];
    buffer = context.createBuffer(1, Math.ceil(seconds * rate) + 1, rate);
    for (const part of parts) render(buffer.getChannelData(0), rate, part);
    this.kept += seconds;
    if (this.kept > MOST_SECONDS) {
      buffers.clear();
      this.kept = seconds;
    }
    buffers.set(key, buffer);
    return buffer;
  }

  private looped(wave: Voice[0], frequency: number): OscillatorNode | AudioBufferSourceNode {
    const { context } = this;
    let source: OscillatorNode | AudioBufferSourceNode;
    if (wave === "noise") {
      const [noise] = tablesOf(wave);
      const buffer = context.createBuffer(1, noise.length, context.sampleRate);
      buffer.getChannelData(0).set(noise);
      source = new AudioBufferSourceNode(context, { buffer, loop: true });
    } else if (wave === "pulse") {
      const real = Array.from({ length: 32 }, (_, n) => n && HARMONICS.pulse(n));
      const periodicWave = new PeriodicWave(context, { real });
      source = new OscillatorNode(context, { periodicWave, frequency });
    } else source = new OscillatorNode(context, { type: wave, frequency });
    source.start();
    return source;
  }
}

export const semitones = (count: number): number => 2 ** (count / 12);
