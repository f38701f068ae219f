// Carries out a pen's marks on the board's pixels. Each public method but `paint` is one of Pen's.
import { type Mark, perform } from "../runtime/protocol";
import { type Sheet, wrap } from "./sheet";
import { type Box, SOLID, type Surface } from "./surface";

const BESIDE = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** A light's rings, in percent of its radius. src/pipcade/headless/render.py has the same. */
const RINGS = [100, 78, 56, 34];
const LEFT_BY_A_RING = 0.55; // of the dark
const GHOST = 0.6; // how solid a rival is

export class Painter {
  contrast = false;
  /** Ticks that move the ripples. */
  clock = 0;
  private dx = 0;
  private dy = 0;
  private outlining = false;
  private ghostly = false;

  constructor(
    private readonly sheet: Sheet,
    private readonly surface: Surface,
  ) {}

  paint(marks: Mark[], ghostly = false): void {
    this.ghostly = ghostly;
    try {
      this.steady(marks);
    } finally {
      this.outlining = this.ghostly = false;
      this.shift(0, 0);
    }
  }

  steady(marks: Mark[]): void {
    for (const mark of marks) perform(this, mark);
  }

  sprite(name: string, x: number, y: number, frame: number, flip = false, alpha = 100, tint = "") {
    const { sheet, surface } = this;
    const { anchor } = sheet.sprite(name);
    const picture = flip ? sheet.frame(name, frame).flipped : sheet.frame(name, frame);
    const left = this.across(x - (flip ? picture.width - anchor[0] : anchor[0]));
    const top = this.down(y - anchor[1]);
    if (this.outlining && alpha === 100 && !tint) {
      const white = sheet.colour("white");
      for (const [dx, dy] of BESIDE) surface.lay(picture, left + dx, top + dy, SOLID, white);
    }
    surface.lay(picture, left, top, this.fade(alpha), tint ? sheet.colour(tint) : 0);
    if (this.ghostly) {
      surface.lay(picture, left, top, this.fade(alpha / 2), sheet.colour("ice"));
    }
  }

  row(name: string, xs: number[], y: number, frame: number, flip: boolean, alpha: number): void {
    for (const x of xs) this.sprite(name, x, y, frame, flip, alpha);
  }

  tile(name: string, x: number, y: number, w: number, h: number, dx = 0, dy = 0, frame = 0): void {
    const { surface } = this;
    const picture = this.sheet.frame(name, frame);
    const { width, height } = picture;
    const box: Box = [
      Math.max(0, this.across(x)),
      Math.max(0, this.down(y)),
      Math.min(surface.width, this.across(x + w)),
      Math.min(surface.height, this.down(y + h)),
    ];
    const first = box[0] - wrap(box[0] - this.across(x + dx), width);
    for (let top = box[1] - wrap(box[1] - this.down(y + dy), height); top < box[3]; top += height) {
      for (let left = first; left < box[2]; left += width) {
        surface.lay(picture, left, top, this.fade(100), 0, box);
      }
    }
  }

  rect(x: number, y: number, w: number, h: number, colour: string, alpha = 100): void {
    const [left, top] = [this.across(x), this.down(y)];
    const [right, bottom] = [this.across(x + w), this.down(y + h)];
    this.surface.fill(left, top, right, bottom, this.sheet.colour(colour), this.fade(alpha));
  }

  disc(x: number, y: number, radius: number, colour: string, alpha: number): void {
    const [ink, level] = [this.sheet.colour(colour), this.fade(alpha)];
    this.rowsOf(this.discAt(x, y, radius), (left, right, row) =>
      this.surface.fill(left, row, right, row + 1, ink, level),
    );
  }

  line(points: number[], colour: string, width: number, gap: number): void {
    const [ink, level] = [this.sheet.colour(colour), this.fade(100)];
    let count = 0;
    for (let at = 0; at + 3 < points.length; at += 2) {
      const [x0, y0, x1, y1] = points.slice(at, at + 4);
      const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
      for (let step = at ? 1 : 0; step <= steps; step++) {
        if (count++ % (gap + 1)) continue;
        const x = this.across(x0 + ((x1 - x0) * step) / steps) - (width >> 1);
        const y = this.down(y0 + ((y1 - y0) * step) / steps) - (width >> 1);
        this.surface.fill(x, y, x + width, y + width, ink, level);
      }
    }
  }

  text(text: string, x: number, y: number, colour: string): void {
    const picture = this.sheet.lettering(String(text), colour);
    const left = this.across(x) - (picture.width >> 1);
    this.surface.lay(picture, left, this.down(y) - (picture.height >> 1), this.fade(100));
  }

  glow(x: number, y: number, radius: number, colour: string, strength: number): void {
    const [ink, level] = [this.sheet.colour(colour), this.fade(strength / RINGS.length)];
    for (const ring of this.ringsOf(x, y, radius)) {
      this.rowsOf(ring, (left, right, row) => this.surface.lighten(left, right, row, ink, level));
    }
  }

  shade(colour: string, alpha: number, lights: number[]): void {
    const { surface } = this;
    const ink = this.sheet.colour(colour);
    const levels: number[] = []; // by how many rings of light cover a pixel
    for (let dark = this.fade(alpha); dark >= 1; dark *= LEFT_BY_A_RING)
      levels.push(Math.round(dark));
    const rings: Disc[] = [];
    for (let at = 0; at + 2 < lights.length; at += 3) {
      rings.push(...this.ringsOf(lights[at], lights[at + 1], lights[at + 2]));
    }
    // Where rings begin and end along a row, in order: twice the x, plus one for a beginning.
    const edges = new Int32Array(2 * rings.length + 1);
    for (let row = 0; row < surface.height; row++) {
      let count = insert(edges, 0, 2 * surface.width);
      for (const ring of rings) {
        const half = halfAcross(ring, row);
        if (half < 0) continue;
        count = insert(edges, count, 2 * (ring.x - half) + 1);
        count = insert(edges, count, 2 * (ring.x + half + 1));
      }
      for (let at = 0, left = 0, lit = 0; at < count; at++) {
        const right = edges[at] >> 1;
        if (lit < levels.length) surface.fill(left, row, right, row + 1, ink, levels[lit]);
        lit += edges[at] & 1 ? 1 : -1;
        left = right;
      }
    }
  }

  mirror(y: number, h: number, alpha: number): void {
    const shore = this.down(y);
    for (let row = 0; row < Math.min(h, shore, this.surface.height - shore); row++) {
      const sway = Math.round(Math.sin(row * 0.9 + this.clock / 14) * Math.min(2, row / 6)) | 0;
      this.surface.echo(shore - 1 - row, shore + row, sway, this.fade(alpha));
    }
  }

  shift(dx: number, dy: number): void {
    this.dx = dx;
    this.dy = dy;
  }

  foreground(): void {
    this.outlining = this.contrast;
    if (this.contrast) this.shade("ink", 60, []);
  }

  private discAt(x: number, y: number, radius: number): Disc {
    return { x: this.across(x), y: this.down(y), reach: Math.floor(radius) | 0 };
  }

  private ringsOf(x: number, y: number, radius: number): Disc[] {
    return RINGS.map((ring) => this.discAt(x, y, (radius * ring) / 100));
  }

  /** Each row of a disc, as far as it is on the board. */
  private rowsOf(disc: Disc, paint: (left: number, right: number, row: number) => void): void {
    const last = Math.min(this.surface.height - 1, disc.y + disc.reach);
    for (let row = Math.max(0, disc.y - disc.reach); row <= last; row++) {
      const half = halfAcross(disc, row);
      paint(disc.x - half, disc.x + half + 1, row);
    }
  }

  private across(x: number): number {
    return Math.round(x + this.dx) | 0;
  }

  private down(y: number): number {
    return Math.round(y + this.dy) | 0;
  }

  private fade(percent: number): number {
    const share = Math.min(1, Math.max(0, percent / 100)) * (this.ghostly ? GHOST : 1);
    return Math.round(share * SOLID) | 0;
  }
}

interface Disc {
  x: number;
  y: number;
  reach: number;
}

/** How far a disc goes to each side of its middle on a row, or -1 if it misses the row. */
function halfAcross({ y, reach }: Disc, row: number): number {
  const rise = Math.abs(row - y);
  return rise > reach ? -1 : Math.sqrt(reach * reach + reach - rise * rise) | 0;
}

/** Put a value in its place among the first `count`, and return how many there are then. */
function insert(sorted: Int32Array, count: number, value: number): number {
  let at = count;
  for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
  sorted[at] = value;
  return count + 1;
}
