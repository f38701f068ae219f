// Carries out a pen's marks on a canvas of the board's own size. Each method is one of Pen's.
import { type Call, perform } from "../protocol";
import { type Ink, type Sheet, surface, wrap } from "./sheet";

const AROUND = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

const GHOST = 0.6; // how solid a rival is

export class Painter {
  readonly ink: Ink;
  contrast = false;
  /** Ticks that move the ripples. */
  clock = 0;
  private readonly scratch: Ink;
  private readonly patterns = new WeakMap<object, CanvasPattern>();
  /** The shade that the scratch canvas still holds, since lamps seldom move. */
  private scratched = "";
  private outlining = false;
  private ghostly = false;

  constructor(
    private readonly sheet: Sheet,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.ink = surface(width, height, false);
    this.scratch = surface(width, height);
    this.ink.imageSmoothingEnabled = this.scratch.imageSmoothingEnabled = false;
  }

  paint(marks: Call[], ghostly = false): void {
    this.ghostly = ghostly;
    for (const mark of marks) perform(this, mark);
    this.outlining = this.ghostly = false;
    this.ink.resetTransform();
  }

  sprite(name: string, x: number, y: number, frame: number, flip = false, alpha = 100, tint = "") {
    const { sheet } = this;
    const [w, , anchorX, anchorY] = sheet.sprite(name);
    const left = x - (flip ? w - anchorX : anchorX);
    const top = y - anchorY;
    if (this.outlining && alpha === 100 && !tint) {
      const edge = sheet.variant(name, frame, flip, "white");
      for (const [dx, dy] of AROUND) this.lay(edge, left + dx, top + dy, 100);
    }
    this.lay(sheet.variant(name, frame, flip, tint), left, top, alpha);
    if (this.ghostly) this.lay(sheet.variant(name, frame, flip, "ice"), left, top, alpha / 2);
  }

  row(name: string, xs: number[], y: number, frame: number, flip: boolean, alpha: number): void {
    for (const x of xs) this.sprite(name, x, y, frame, flip, alpha);
  }

  tile(
    name: string,
    x: number,
    y: number,
    w: number,
    h: number,
    dx: number,
    dy: number,
    frame = 0,
  ) {
    const tile = this.sheet.variant(name, frame);
    let pattern = this.patterns.get(tile);
    if (!pattern) {
      pattern = this.ink.createPattern(tile, "repeat") as CanvasPattern;
      this.patterns.set(tile, pattern);
    }
    const [left, top] = [x + wrap(dx, tile.width), y + wrap(dy, tile.height)];
    this.fade(100);
    this.ink.fillStyle = pattern;
    this.ink.translate(left, top);
    this.ink.fillRect(x - left, y - top, Math.max(0, w), Math.max(0, h));
    this.ink.translate(-left, -top);
  }

  rect(x: number, y: number, w: number, h: number, colour: string, alpha = 100): void {
    const { ink } = this;
    ink.fillStyle = this.sheet.colour(colour);
    this.fade(alpha);
    ink.fillRect(x, y, Math.max(0, w), Math.max(0, h));
  }

  disc(x: number, y: number, radius: number, colour: string, alpha: number): void {
    this.lay(this.sheet.disc(radius, colour), x - radius, y - radius, alpha);
  }

  line(points: number[], colour: string, width: number, gap: number): void {
    this.ink.fillStyle = this.sheet.colour(colour);
    this.fade(100);
    let count = 0;
    for (let at = 0; at + 3 < points.length; at += 2) {
      const [x0, y0, x1, y1] = points.slice(at, at + 4);
      const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
      for (let step = at ? 1 : 0; step <= steps; step++) {
        if (count++ % (gap + 1)) continue;
        const x = Math.round(x0 + ((x1 - x0) * step) / steps) - (width >> 1);
        const y = Math.round(y0 + ((y1 - y0) * step) / steps) - (width >> 1);
        this.ink.fillRect(x, y, width, width);
      }
    }
  }

  text(text: string, x: number, y: number, colour: string): void {
    const words = this.sheet.words(String(text), colour);
    this.lay(words, x - (words.width >> 1), y - (words.height >> 1), 100);
  }

  glow(x: number, y: number, radius: number, colour: string, strength: number): void {
    this.ink.globalCompositeOperation = "lighter";
    this.lay(this.sheet.glow(radius, colour), x - radius, y - radius, strength);
    this.ink.globalCompositeOperation = "source-over";
  }

  shade(colour: string, alpha: number, lights: number[]): void {
    const { scratch } = this;
    const { e: dx, f: dy } = this.ink.getTransform();
    const shape = `${colour} ${lights} ${dx} ${dy}`;
    if (shape !== this.scratched) {
      this.scratched = shape;
      scratch.globalCompositeOperation = "source-over";
      scratch.fillStyle = this.sheet.colour(colour);
      scratch.fillRect(0, 0, this.width, this.height);
      scratch.globalCompositeOperation = "destination-out";
      for (let at = 0; at < lights.length; at += 3) {
        const [x, y, radius] = lights.slice(at, at + 3);
        scratch.drawImage(this.sheet.hole(radius), x + dx - radius, y + dy - radius);
      }
    }
    this.lay(scratch.canvas, -dx, -dy, alpha);
  }

  mirror(y: number, h: number, alpha: number): void {
    const { ink, scratch, width } = this;
    const { e: dx, f: dy } = ink.getTransform();
    const rows = Math.min(h, y + dy);
    if (rows < 1) return;
    // Drawing a canvas on itself copies all of it each time, so the rows are copied once.
    this.scratched = "";
    scratch.globalCompositeOperation = "source-over";
    scratch.setTransform(1, 0, 0, -1, 0, rows);
    scratch.drawImage(ink.canvas, 0, y + dy - rows, width, rows, 0, 0, width, rows);
    scratch.resetTransform();
    const sway = (row: number) =>
      Math.round(Math.sin(row * 0.9 + this.clock / 14) * Math.min(2, row / 6));
    this.fade(alpha);
    for (let row = 0, tall = 1; row < rows; row += tall) {
      for (tall = 1; row + tall < rows && sway(row + tall) === sway(row); ) tall++;
      ink.drawImage(scratch.canvas, 0, row, width, tall, sway(row) - dx, y + row, width, tall);
    }
  }

  shift(dx: number, dy: number): void {
    this.ink.setTransform(1, 0, 0, 1, dx, dy);
  }

  foreground(): void {
    this.outlining = this.contrast;
    if (this.contrast) this.shade("ink", 60, []);
  }

  private lay(picture: CanvasImageSource, x: number, y: number, alpha: number): void {
    this.fade(alpha);
    this.ink.drawImage(picture, x, y);
  }

  /** A canvas ignores an alpha outside its range, and would keep the last one. */
  private fade(percent: number): void {
    this.ink.globalAlpha = Math.min(1, Math.max(0, percent / 100)) * (this.ghostly ? GHOST : 1);
  }
}
