// The board's pixels, and the few ways to change them. Whatever falls off the board is cut away.
// At this size plain loops cost a fraction of what the same calls to a canvas would.
import { type Colour, Picture } from "./picture";

/** The alpha that covers what is under it. */
export const SOLID = 256;
export type Box = [left: number, top: number, right: number, bottom: number];

export class Surface extends Picture {
  readonly whole: Box = [0, 0, this.width, this.height];

  fill(left: number, top: number, right: number, bottom: number, colour: Colour, alpha: number) {
    const { width, pixels } = this;
    const from = Math.max(0, left);
    const to = Math.min(width, right);
    for (let y = Math.max(0, top); y < Math.min(this.height, bottom); y++) {
      wash(pixels, y * width + from, y * width + to, colour, alpha);
    }
  }

  /** Add light to a stretch of one row. */
  lighten(left: number, right: number, y: number, colour: Colour, alpha: number): void {
    const { width, pixels } = this;
    const light = mix(0, colour, alpha);
    const to = y * width + Math.min(width, right);
    for (let at = y * width + Math.max(0, left); at < to; at++) {
      const redBlue = (pixels[at] & 0xff00ff) + (light & 0xff00ff);
      const green = (pixels[at] & 0xff00) + (light & 0xff00);
      const over = (redBlue & 0x1000100) | (green & 0x10000); // a channel that spills stays full
      pixels[at] = (redBlue & 0xff00ff) | (green & 0xff00) | (over - (over >> 8)) | OPAQUE;
    }
  }

  /** Draw a picture inside a box of the board. With a tint, only its silhouette. */
  lay(picture: Picture, x: number, y: number, alpha: number, tint = 0, box = this.whole): void {
    const { width, pixels } = this;
    const { runs, solid } = picture.shape;
    const { pixels: source, width: wide } = picture;
    const [left, top, right, bottom] = box;
    for (let run = 0; run < runs.length && y + runs[run] < bottom; run += 3) {
      const row = runs[run];
      if (y + row < top) continue;
      const first = Math.max(left, x + runs[run + 1]);
      const from = (y + row) * width + first;
      const to = from + Math.min(right, x + runs[run + 2]) - first;
      const read = row * wide + first - x;
      if (solid && tint) wash(pixels, from, to, tint, alpha);
      else if (solid && alpha >= SOLID) copy(pixels, from, to, source, read);
      else if (solid) blend(pixels, from, to, source, read, alpha);
      else feather(pixels, from, to, source, read, alpha, tint);
    }
  }

  /** Blend one row into another, slid sideways. */
  echo(row: number, into: number, slide: number, alpha: number): void {
    const { width, pixels } = this;
    const from = into * width + Math.max(0, slide);
    const to = (into + 1) * width + Math.min(0, slide);
    blend(pixels, from, to, pixels, row * width + Math.max(0, -slide), alpha);
  }
}

const OPAQUE = 0xff << 24;
const LONG = 24; // from this many pixels on, the browser's own loops are the quicker

/** Red and blue are far enough apart to be multiplied at once. */
function mix(under: Colour, over: Colour, alpha: number): Colour {
  const rest = SOLID - alpha;
  const redBlue = Math.imul(under & 0xff00ff, rest) + Math.imul(over & 0xff00ff, alpha);
  const green = Math.imul(under & 0xff00, rest) + Math.imul(over & 0xff00, alpha);
  return join(redBlue, green) | OPAQUE;
}

/** One pixel, from channels that have been multiplied by an alpha. */
function join(redBlue: number, green: number): Colour {
  return ((redBlue & 0xff00ff00) | (green & 0xff0000)) >>> 8;
}

function wash(pixels: Int32Array, from: number, to: number, colour: Colour, alpha: number): void {
  if (alpha < SOLID) {
    const tinge = mix(0, colour, alpha);
    const rest = SOLID - alpha;
    for (let at = from; at < to; at++) {
      const under = pixels[at];
      pixels[at] = tinge + join(Math.imul(under & 0xff00ff, rest), Math.imul(under & 0xff00, rest));
    }
  } else if (to - from >= LONG) pixels.fill(colour, from, to);
  else for (let at = from; at < to; at++) pixels[at] = colour;
}

function copy(pixels: Int32Array, from: number, to: number, source: Int32Array, first: number) {
  if (to - from >= LONG) pixels.set(source.subarray(first, first + to - from), from);
  else for (let at = from, read = first; at < to; at++, read++) pixels[at] = source[read];
}

function blend(
  pixels: Int32Array,
  from: number,
  to: number,
  source: Int32Array,
  first: number,
  alpha: number,
): void {
  for (let at = from, read = first; at < to; at++, read++) {
    pixels[at] = mix(pixels[at], source[read], alpha);
  }
}

/** `blend` for pixels with alphas of their own, which would slow the usual case down. */
function feather(
  pixels: Int32Array,
  from: number,
  to: number,
  source: Int32Array,
  first: number,
  alpha: number,
  tint: Colour,
): void {
  for (let at = from, read = first; at < to; at++, read++) {
    const over = source[read];
    pixels[at] = mix(pixels[at], tint || over, (alpha * ((over >>> 24) + 1)) >> 8);
  }
}
