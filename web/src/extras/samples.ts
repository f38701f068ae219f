// Plays a game's sound files. Play never waits for one: until it has come, it is silent.
import type { Note, Synth } from "../audio/synth";

/** A recording peaks at 1, and the arcade's own sounds at about this. */
const LEVEL = { sounds: 0.6, tunes: 0.35 };
const MOST_AT_ONCE = 24;
const RATE = 44100;

type Kind = keyof typeof LEVEL;

export class Samples {
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly sounding = new Set<AudioBufferSourceNode>();
  private looping?: { name: string; source: AudioBufferSourceNode; began: number };
  /** Where the last tune stopped, to go on from after a pause. */
  private stopped = { name: "", at: 0 };

  constructor(
    private readonly files: Record<Kind, Record<string, string>>,
    folder: URL,
  ) {
    for (const file of new Set(Object.values(files).flatMap(Object.values))) {
      this.fetch(file, folder).catch(() => console.warn(`${file} cannot be played here`));
    }
  }

  play(synth: Synth, name: string, { ratio = 1, volume = 1, pan = 0 }: Note): void {
    if (this.sounding.size >= MOST_AT_ONCE) return;
    const source = this.source(synth, "sounds", name, volume, pan);
    if (!source) return;
    source.playbackRate.value = ratio;
    source.onended = () => this.sounding.delete(source);
    this.sounding.add(source);
    source.start();
  }

  /** Called every frame, with the tune that is wanted if any is. */
  loop(synth?: Synth, name?: string): void {
    const { looping } = this;
    if (looping && (looping.name !== name || looping.source.context !== synth?.context)) {
      this.stopTune();
    }
    const source = synth && name && !this.looping && this.source(synth, "tunes", name, 1, 0);
    if (!source) return;
    const from = this.stopped.name === name ? this.stopped.at % (source.buffer?.duration ?? 1) : 0;
    source.loop = true;
    source.start(0, from);
    this.looping = { name, source, began: synth.context.currentTime - from };
  }

  hush(): void {
    for (const source of this.sounding) source.stop();
    this.sounding.clear();
    this.stopTune();
  }

  private stopTune(): void {
    if (!this.looping) return;
    const { name, source, began } = this.looping;
    source.stop();
    this.stopped = { name, at: source.context.currentTime - began };
    this.looping = undefined;
  }

  private source(synth: Synth, kind: Kind, name: string, volume: number, pan: number) {
    const buffer = this.buffers.get(this.files[kind][name]);
    if (!buffer) return;
    const { context } = synth;
    const source = new AudioBufferSourceNode(context, { buffer });
    source
      .connect(new GainNode(context, { gain: LEVEL[kind] * volume }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(kind === "tunes" ? synth.music : synth.effects);
    return source;
  }

  private async fetch(file: string, folder: URL): Promise<void> {
    const bytes = await (await fetch(new URL(file, folder))).arrayBuffer();
    // An offline context needs no gesture, so a sound is ready for the first press.
    this.buffers.set(file, await new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes));
  }
}
