// The sprites, the letters and the palette, by the names that scenes use.
import type { Art } from "../runtime/protocol";
import { type Colour, Picture } from "./picture";
import { SOLID, Surface } from "./surface";

export interface Sprite {
  frames: Picture[];
  anchor: [x: number, y: number];
}

const FONT = "_font";
const FIRST_LETTER = 32;
const LONGEST_RUN = 100;
const MOST_WRITTEN = 100;

export class Sheet {
  private readonly sprites = new Map<string, Sprite>();
  /** A sprite is expanded when it is first drawn, since a title shows few of them. */
  private readonly packed = new Map<string, () => Sprite>();
  private readonly written = new Map<string, Picture>();
  private readonly colours = new Map<string, Colour>();

  constructor(private readonly art: Art) {
    const colours = [0, ...Object.keys(art.palette).map((name) => this.colour(name))];
    for (const { sprites, pixels } of art.atlases) {
      let read = 0;
      for (const [name, w, h, count, x, y] of sprites) {
        const codes = pixels.subarray(read);
        read += lengthOf(codes, colours.length, w * h * count);
        this.packed.set(name, () => {
          const all = expand(codes, colours, w, h * count);
          const frames = Array.from(
            { length: count },
            (_, at) => new Picture(w, h, all.subarray(at * w * h, (at + 1) * w * h)),
          );
          this.sprites.set(name, { frames, anchor: [x, y] });
          return this.sprite(name);
        });
      }
    }
  }

  colour(name: string): Colour {
    let colour = this.colours.get(name);
    if (!colour) {
      const hex = this.style(name);
      const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
      colour = (0xff << 24) | (blue << 16) | (green << 8) | red;
      this.colours.set(name, colour);
    }
    return colour;
  }

  /** A colour as a style sheet writes it. */
  style(name: string): string {
    const hex = this.art.palette[name] ?? this.art.more?.hex(name);
    if (hex) return hex;
    throw new Error(`The scene uses the colour "${name}", which is not in the palette.`);
  }

  sprite(name: string): Sprite {
    const sprite =
      this.sprites.get(name) ?? this.packed.get(name)?.() ?? this.art.more?.sprite(this, name);
    if (!sprite) throw new Error(`The scene draws "${name}", which is not in SPRITES.`);
    return sprite;
  }

  frame(name: string, frame: number): Picture {
    const { frames } = this.sprite(name);
    return frames[wrap(Math.floor(frame), frames.length)];
  }

  /** A line of small letters, outlined. */
  lettering(text: string, colour: string): Picture {
    const key = `${colour} ${text}`;
    const picture = this.written.get(key) ?? this.write(text, this.colour(colour));
    if (this.written.size >= MOST_WRITTEN) this.written.clear();
    this.written.set(key, picture);
    return picture;
  }

  private write(text: string, colour: Colour): Picture {
    const { glyphs: widths } = this.art;
    const glyphs = [...text.replace(/[^ -~]/gu, "?")].map(
      (one) => one.charCodeAt(0) - FIRST_LETTER,
    );
    const width = glyphs.reduce((sum, glyph) => sum + widths[glyph], 2);
    const line = new Surface(width, this.frame(FONT, 0).height + 2);
    const pass = (left: number, top: number, ink: Colour) => {
      let x = left;
      for (const glyph of glyphs) {
        line.lay(this.frame(FONT, glyph), x, top, SOLID, ink);
        x += widths[glyph];
      }
    };
    for (let at = 0; at < 9; at++) pass(at % 3, Math.floor(at / 3), this.colour("ink"));
    pass(1, 1, colour);
    return line;
  }
}

/** The other half of `pack` in src/pipcade/build/atlas.py, for the sprite that `codes` begin with. */
function expand(codes: Uint8Array, colours: Colour[], width: number, height: number) {
  const view = new DataView(codes.buffer, codes.byteOffset);
  const pixels = new Int32Array(width * height);
  for (let at = 0, read = 0; at < pixels.length; ) {
    const code = codes[read++];
    const run = code - colours.length;
    if (run < 0) pixels[at++] = colours[code];
    else if (run === 0) {
      pixels[at++] = view.getInt32(read, true);
      read += 4;
    } else {
      const back = run > LONGEST_RUN ? width : 1;
      const end = at + (run > LONGEST_RUN ? run - LONGEST_RUN : run);
      for (; at < end; at++) pixels[at] = pixels[at - back];
    }
  }
  return pixels;
}

/** How many of the codes make so many pixels. */
function lengthOf(codes: Uint8Array, colours: number, pixels: number): number {
  let read = 0;
  for (let left = pixels; left > 0; ) {
    const run = codes[read] - colours;
    read += run === 0 ? 5 : 1;
    left -= run > LONGEST_RUN ? run - LONGEST_RUN : Math.max(1, run);
  }
  return read;
}

export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}
