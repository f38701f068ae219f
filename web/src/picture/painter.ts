// Carries out a pen's marks on the board's pixels. Each public method but `paint` is one of Pen's.
import { type Call, perform } from "../protocol";
import { type Sheet, wrap } from "./sheet";
import { type Box, SOLID, type Surface } from "./surface";

const BESIDE = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const AROUND = [...BESIDE, [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** A light's rings, in percent of its radius. src/pipcade/site/poster.py has the same. */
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
  /** For `shade`: how many more rings of light cover each pixel than the one to its left. */
  private readonly edges: Int16Array;

  constructor(
    private readonly sheet: Sheet,
    private readonly surface: Surface,
  ) {
    this.edges = new Int16Array((surface.width + 1) * surface.height);
  }

  paint(marks: Call[], ghostly = false): void {
    this.ghostly = ghostly;
    for (const mark of marks) perform(this, mark);
    this.outlining = this.ghostly = false;
    this.shift(0, 0);
  }

  sprite(name: string, x: number, y: number, frame: number, flip = false, alpha = 100, tint = "") {
    const { sheet, surface } = this;
    const { anchor } = sheet.sprite(name);
    const picture = sheet.frame(name, frame);
    const left = this.across(x - (flip ? picture.width - anchor[0] : anchor[0]));
    const top = this.down(y - anchor[1]);
    if (this.outlining && alpha === 100 && !tint) {
      const white = sheet.colour("white");
      for (const [dx, dy] of BESIDE)
        surface.lay(picture, left + dx, top + dy, SOLID, !!flip, white);
    }
    surface.lay(picture, left, top, this.fade(alpha), !!flip, tint ? sheet.colour(tint) : 0);
    if (this.ghostly) {
      surface.lay(picture, left, top, this.fade(alpha / 2), !!flip, sheet.colour("ice"));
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
        surface.lay(picture, left, top, this.fade(100), false, 0, box);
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
    this.rowsOf(x, y, radius, (left, right, row) =>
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
    const { letters, width } = this.sheet.letters(String(text));
    const write = (dx: number, dy: number, name: string) => {
      const [ink, level] = [this.sheet.colour(name), this.fade(100)];
      let left = this.across(x + dx) - (width >> 1);
      for (const { picture, width } of letters) {
        this.surface.lay(
          picture,
          left,
          this.down(y + dy) - (picture.height >> 1),
          level,
          false,
          ink,
        );
        left += width;
      }
    };
    for (const [dx, dy] of AROUND) write(dx, dy, "ink");
    write(0, 0, colour);
  }

  glow(x: number, y: number, radius: number, colour: string, strength: number): void {
    const [ink, level] = [this.sheet.colour(colour), this.fade(strength / RINGS.length)];
    this.ringsOf(x, y, radius, (left, right, row) =>
      this.surface.lighten(left, right, row, ink, level),
    );
  }

  shade(colour: string, alpha: number, lights: number[]): void {
    const { surface, edges } = this;
    const { width, height } = surface;
    const [ink, level] = [this.sheet.colour(colour), this.fade(alpha)];
    edges.fill(0);
    for (let at = 0; at + 2 < lights.length; at += 3) {
      this.ringsOf(lights[at], lights[at + 1], lights[at + 2], (left, right, row) => {
        edges[row * (width + 1) + left]++;
        edges[row * (width + 1) + right]--;
      });
    }
    const levels: number[] = [];
    for (let dark = level; dark >= 1; dark *= LEFT_BY_A_RING) levels.push(Math.round(dark));
    for (let row = 0; row < height; row++) {
      const start = row * (width + 1);
      for (let left = 0, rings = 0; left < width; ) {
        let right = left + 1;
        while (right < width && !edges[start + right]) right++;
        rings += edges[start + left];
        if (rings < levels.length) surface.fill(left, row, right, row + 1, ink, levels[rings]);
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

  /** Each row of a disc, as far as it is on the board. */
  private rowsOf(x: number, y: number, radius: number, paint: PaintRow): void {
    const { width, height } = this.surface;
    const [middle, centre, reach] = [this.across(x), this.down(y), Math.floor(radius)];
    for (let row = Math.max(0, centre - reach); row <= centre + reach && row < height; row++) {
      const half = Math.floor(Math.sqrt(reach * reach + reach - (row - centre) ** 2));
      const left = Math.max(0, middle - half);
      const right = Math.min(width, middle + half + 1);
      if (left < right) paint(left, right, row);
    }
  }

  private ringsOf(x: number, y: number, radius: number, paint: PaintRow): void {
    for (const ring of RINGS) this.rowsOf(x, y, (radius * ring) / 100, paint);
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

type PaintRow = (left: number, right: number, row: number) => void;
