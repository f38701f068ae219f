// How far the check of a run has come, and how far a replay has.
import type { Screen } from "../runtime/protocol";
import { all, byId } from "./dom";

export class ProgressBars {
  private shown = "";
  private colour = "";

  show(percent: number, screen: Screen): void {
    if (this.shown === screen + percent) return;
    this.shown = screen + percent;
    if (screen === "loading") {
      all<HTMLProgressElement>("#loading-screen progress")[0].value = percent;
      return;
    }
    // A canvas, a pixel for each percent, since a <progress> would lay the page out at each.
    const bar = byId<HTMLCanvasElement>("replay-bar");
    const ink = bar.getContext("2d") as CanvasRenderingContext2D;
    this.colour ||= getComputedStyle(bar).color;
    ink.fillStyle = this.colour;
    ink.clearRect(0, 0, bar.width, 1);
    ink.fillRect(0, 0, percent, 1);
    bar.setAttribute("aria-valuenow", String(percent));
  }
}
