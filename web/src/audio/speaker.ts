// The page's one audio context. Play never waits for it: while it sleeps, sounds are dropped.
import type { Assets, Extras, Voice } from "../runtime/protocol";
import { settings } from "../storage/settings";
import { Sequencer } from "./sequencer";
import { type Held, Synth, semitones } from "./synth";

const LOOK_AHEAD = 0.15;
/** A context that says it is running, but whose clock has stood this long, is stuck. */
const STUCK_MS = 1000;
/** What a volume slider plays. */
const SAMPLE: Voice = ["triangle", [523, 784], 0.15, 0.3, 0.004, 0.5, 0, "", [1000], 1, [0, 0]];

export class Speaker {
  assets: Pick<Assets, "sounds" | "tunes" | "more"> = { sounds: {}, tunes: {} };
  private synth?: Synth;
  private sequencer?: Sequencer;
  private humming?: { name: string; voice: Held };
  private clock = { time: 0, movedAt: 0 };

  constructor() {
    // Browsers start sound only in a gesture, and a phone call puts it to sleep again.
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend", "click"]) {
      addEventListener(gesture, () => this.wake(), true);
    }
    settings.watch(() => this.setVolumes());
    addEventListener("input", ({ target }) => {
      const [bus, synth] = [(target as HTMLElement).dataset.setting, this.awake()];
      if (synth && (bus === "music" || bus === "effects"))
        synth.play([SAMPLE], synth[bus], { at: synth.context.currentTime });
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return this.synth && this.wake();
      this.hush();
      (this.synth?.context as AudioContext | undefined)?.suspend().catch(() => {});
    });
  }

  wake(): void {
    if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false) {
      return;
    }
    // After an app switch iOS can leave a context stuck (WebKit bug 263627). A new one works.
    if (this.isStuck()) {
      (this.synth?.context as AudioContext | undefined)?.close().catch(() => {});
      this.synth = this.sequencer = this.humming = undefined;
    }
    if (!this.synth) {
      this.clock.movedAt = Date.now();
      this.synth = new Synth(new AudioContext());
      this.setVolumes();
    }
    const context = this.synth.context as AudioContext;
    if (context.state !== "running") context.resume().catch(() => {});
  }

  sound(name: string, pitch = 0, volume = 100, pan = 0): void {
    const voices = find(this.assets.sounds, name, "SOUNDS");
    const synth = this.awake();
    if (!synth) return;
    const at = synth.context.currentTime;
    const note = { at, ratio: semitones(pitch), volume: volume / 100, pan: side(pan) };
    synth.play(voices, synth.effects, note);
    this.assets.more?.sound(synth, name, note);
  }

  /** The sound of a menu button, once there are sounds. */
  click(): void {
    if (this.assets.sounds.select) this.sound("select");
  }

  /** Keep up the tune and the hum that a frame asks for, and end those that it does not. */
  sustain({ music, hum }: Extras): void {
    const synth = this.awake();
    const tune = music && find(this.assets.tunes, music[0], "TUNES");
    if (synth && music && tune && settings.get("music")) {
      if (this.sequencer?.tune !== tune) this.sequencer = new Sequencer(synth, tune);
      this.sequencer.play(synth.context.currentTime + LOOK_AHEAD, music[1], music[2]);
    }
    this.assets.more?.music(synth, music?.[0]);
    if (this.humming && (!synth || this.humming.name !== hum?.[0])) {
      this.humming.voice.stop();
      this.humming = undefined;
    }
    if (synth && hum) {
      const [name, hertz, volume, pan] = hum;
      this.humming ??= { name, voice: synth.hold(find(this.assets.sounds, name, "SOUNDS")[0]) };
      this.humming.voice.glide(hertz, volume / 100, side(pan));
    }
  }

  /** Called every frame. */
  work(): void {
    if (!this.isStuck() && this.synth?.context.state === "running") this.synth.work();
  }

  hush(): void {
    this.humming = undefined;
    this.synth?.hush();
    this.assets.more?.hush();
  }

  /** Each call takes a reading of the audio clock. */
  private isStuck(): boolean {
    const context = this.synth?.context;
    if (context?.state !== "running" || context.currentTime !== this.clock.time)
      this.clock = { time: context?.currentTime ?? 0, movedAt: Date.now() };
    return Date.now() - this.clock.movedAt > STUCK_MS;
  }

  private awake(): Synth | undefined {
    const running = this.synth?.context.state === "running";
    return running && !settings.get("muted") ? this.synth : undefined;
  }

  private setVolumes(): void {
    if (!this.synth) return;
    for (const bus of ["music", "effects"] as const) {
      // Ears hear loudness roughly as the square root of gain.
      const level = Math.min(1, settings.get(bus) / 100) ** 2;
      this.synth[bus].gain.value = settings.get("muted") ? 0 : level;
    }
  }
}

const side = (pan: number): number => Math.min(1, Math.max(-1, pan / 100));

function find<Found>(table: Record<string, Found>, name: string, tableName: string): Found {
  if (!table[name]) throw new Error(`The scene plays "${name}", which is not in ${tableName}.`);
  return table[name];
}
