// A round's clock. It counts from when the last scene came, so the device's own time is never used.
import type { Speaker } from "../audio/speaker";
import { byId, setText } from "../ui/dom";
import type { Scene } from "./scene";

const GO_MS = 600;
const LAST_SECONDS = 10;

export class RoundClock {
  private scene?: Scene;
  private heard = 0;
  private counting = false;
  private wentAt = Number.NEGATIVE_INFINITY;
  private shown = { banner: "", second: 0 };

  constructor(private readonly speaker: Speaker) {}

  set(scene: Scene): void {
    [this.scene, this.heard] = [scene, performance.now()];
  }

  get wait(): number {
    return Math.max(0, (this.scene?.wait ?? 0) - this.passed);
  }

  get left(): number {
    const { left = 0, wait = 0 } = this.scene ?? {};
    return Math.max(0, left - Math.max(0, this.passed - wait));
  }

  /** Whether a round is on, though perhaps counting down or paused. */
  get inRound(): boolean {
    return this.scene?.phase === "playing" && this.left > 0;
  }

  get running(): boolean {
    return this.inRound && !this.scene?.paused && !this.wait;
  }

  /** Called every frame: the time, the countdown and the bell. */
  show(): void {
    const { scene, speaker, shown } = this;
    const timed = scene?.phase === "briefing" || this.inRound;
    const second = Math.ceil(this.left / 1000);
    const face = `${Math.floor(second / 60)}:${String(second % 60).padStart(2, "0")}`;
    setText(byId("clock"), timed ? face : "");
    const closing = this.running && second <= LAST_SECONDS;
    byId("clock").classList.toggle("closing", closing);
    if (closing && second !== shown.second) speaker.sound("show-tick");

    if (this.counting && this.running) this.wentAt = performance.now();
    this.counting = this.inRound && this.wait > 0;
    const [banner, sound] = this.banner();
    if (banner !== shown.banner) {
      // A new element starts its animation afresh.
      const word = Object.assign(document.createElement("span"), { textContent: banner });
      byId("banner").replaceChildren(...(banner ? [word] : []));
      if (sound) speaker.sound(sound);
    }
    this.shown = { banner, second };
  }

  private get passed(): number {
    return this.scene?.paused ? 0 : performance.now() - this.heard;
  }

  private banner(): [text: string, sound?: string] {
    const { phase, paused } = this.scene ?? {};
    if (paused) return [phase === "playing" ? "Paused" : ""];
    if (this.counting) return [String(Math.ceil(this.wait / 1000)), "count"];
    if (this.running) return performance.now() - this.wentAt < GO_MS ? ["Go!", "go"] : [""];
    return phase === "playing" || phase === "settling" ? ["Time!", "show-bell"] : [""];
  }
}
