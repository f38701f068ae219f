// Draws the HUD's figures and meters on a canvas that lies over it. They change in the thick of
// play, when a change to the page's own text would cost as much as the rest of the frame.
import { settings } from "../storage/settings";
import { make } from "./dom";

/** What a cell shows: words, or a bar that is some share full. */
export type Reading = string | [share: number, colour: string];

/** How far down its cell the font's letters stand. */
const BASELINE = 0.78;

interface Place {
  box: [x: number, y: number, w: number, h: number];
  font: string;
  colour: string;
}

export class Readout {
  readonly canvas = make("canvas", "readout");
  private readonly ink = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly readings = new Map<HTMLElement, Reading>();
  private readonly places = new Map<HTMLElement, Place>();
  private readonly sizes = new ResizeObserver(() => this.measure());
  private font = "";
  private stale = false;

  constructor() {
    this.canvas.setAttribute("aria-hidden", "true");
    // Each of these may change the letters or their colour, and leave every size as it was.
    const remeasure = () => this.sizes.observe(this.unobserved());
    settings.watch(remeasure);
    addEventListener("resize", remeasure);
    document.fonts.ready.then(remeasure);
    matchMedia("(forced-colors: active)").onchange = remeasure;
  }

  clear(): void {
    this.readings.clear();
    this.places.clear();
    this.sizes.disconnect();
    this.sizes.observe(this.canvas);
    this.stale = true;
  }

  set(cell: HTMLElement, reading: Reading): void {
    if (!this.readings.has(cell)) this.sizes.observe(cell);
    this.readings.set(cell, reading);
    this.stale = true;
  }

  draw(): void {
    const { canvas, ink } = this;
    if (!this.stale || !canvas.width) return;
    this.stale = false;
    ink.clearRect(0, 0, canvas.width, canvas.height);
    for (const [cell, { box, font, colour }] of this.places) {
      const [reading, [x, y, w, h]] = [this.readings.get(cell) as Reading, box];
      if (typeof reading === "string") {
        if (font !== this.font) ink.font = this.font = font;
        ink.fillStyle = colour;
        const left = Math.round(x + (w - ink.measureText(reading).width) / 2);
        ink.fillText(reading, left, Math.round(y + h * BASELINE));
      } else {
        ink.fillStyle = reading[1];
        ink.fillRect(x, y, Math.round(w * reading[0]), h);
      }
    }
  }

  /** An element that is observed anew is reported after the next layout, resized or not. */
  private unobserved(): Element {
    this.sizes.unobserve(this.canvas);
    return this.canvas;
  }

  private measure(): void {
    const { canvas } = this;
    const dots = (length: number) => Math.round(length * devicePixelRatio);
    const whole = canvas.getBoundingClientRect();
    Object.assign(canvas, { width: dots(whole.width), height: dots(whole.height) });
    for (const cell of this.readings.keys()) {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const { fontSize, fontFamily, color } = getComputedStyle(cell);
      this.places.set(cell, {
        box: [dots(x - whole.x), dots(y - whole.y), dots(width), dots(height)],
        font: `${Number.parseFloat(fontSize) * devicePixelRatio}px ${fontFamily}`,
        colour: color,
      });
    }
    [this.font, this.stale] = ["", true];
    this.draw();
  }
}
