// The sprites, the letters and the palette, by the names that scenes use.
import type { Art } from "../protocol";
import { type Colour, Picture } from "./picture";

export interface Sprite {
  frames: Picture[];
  anchor: [x: number, y: number];
}

export interface Letter {
  picture: Picture;
  /** How far along the next letter starts. */
  width: number;
}

const FONT = "_font";
const FIRST_LETTER = 32;

export class Sheet {
  private readonly sprites = new Map<string, Sprite>();
  private readonly colours = new Map<string, Colour>();

  constructor(private readonly art: Art) {
    for (const [name, hex] of Object.entries(art.palette)) {
      const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
      this.colours.set(name, (0xff << 24) | (blue << 16) | (green << 8) | red);
    }
    for (const { sprites, pixels } of art.atlases) {
      const area = sprites.reduce((sum, [, w, h, count]) => sum + w * h * count, 0);
      const all = expand(pixels, area, [0, ...this.colours.values()]);
      let end = 0;
      for (const [name, w, h, count, x, y] of sprites) {
        const frames = Array.from({ length: count }, () => {
          end += w * h;
          return new Picture(w, h, all.subarray(end - w * h, end));
        });
        this.sprites.set(name, { frames, anchor: [x, y] });
      }
    }
  }

  colour(name: string): Colour {
    const colour = this.colours.get(name);
    if (colour) return colour;
    throw new Error(`The scene uses the colour "${name}", which is not in the palette.`);
  }

  /** A colour as a style sheet writes it. */
  style(name: string): string {
    this.colour(name);
    return this.art.palette[name];
  }

  sprite(name: string): Sprite {
    const sprite = this.sprites.get(name);
    if (!sprite) throw new Error(`The scene draws "${name}", which is not in SPRITES.`);
    return sprite;
  }

  frame(name: string, frame: number): Picture {
    const { frames } = this.sprite(name);
    return frames[wrap(Math.floor(frame), frames.length)];
  }

  letters(text: string): { letters: Letter[]; width: number } {
    const { glyphs } = this.art;
    const letters = [...text].map((letter) => {
      const glyph = (/[ -~]/.test(letter) ? letter : "?").charCodeAt(0) - FIRST_LETTER;
      return { picture: this.frame(FONT, glyph), width: glyphs[glyph] };
    });
    return { letters, width: letters.reduce((sum, letter) => sum + letter.width, 0) };
  }
}

/** The other half of `pack` in src/pipcade/site/atlas.py. */
function expand(codes: Uint8Array, area: number, colours: Colour[]): Int32Array<ArrayBuffer> {
  const pixels = new Int32Array(area);
  const view = new DataView(codes.buffer, codes.byteOffset);
  const other = colours.length;
  for (let at = 0, end = 0, colour = 0; at < codes.length; ) {
    const code = codes[at++];
    if (code < other) colour = colours[code];
    else if (code === other) {
      colour = view.getInt32(at, true);
      at += 4;
    }
    for (let count = Math.max(1, code - other); count > 0; count--) pixels[end++] = colour;
  }
  return pixels;
}

export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}
