// The game's atlas and palette, and the small pictures that are made from them on demand.
import type { Kit } from "../protocol";

export type Ink = CanvasRenderingContext2D;
type Made = ImageBitmap | HTMLCanvasElement;

/** A light's rings, as shares of its radius. src/pipcade/site/poster.py has the same. */
const RINGS = [1, 0.78, 0.56, 0.34];
const MOST_MADE = 600;
const FONT = "_font";

export function surface(width: number, height: number, alpha = true): Ink {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { alpha }) as Ink;
}

export class Sheet {
  private readonly made = new Map<string, Made>();

  constructor(
    private readonly atlas: ImageBitmap,
    private readonly kit: Kit,
  ) {}

  colour(name: string): string {
    const colour = this.kit.palette[name];
    if (!colour)
      throw new Error(`The scene uses the colour "${name}", which is not in the palette.`);
    return colour;
  }

  /** Width, height, anchor x, anchor y, then the frames' places. */
  sprite(name: string): number[] {
    const sprite = this.kit.sprites[name];
    if (!sprite) throw new Error(`The scene draws "${name}", which is not in SPRITES.`);
    return sprite;
  }

  frames(name: string): number {
    return this.sprite(name).length / 2 - 2;
  }

  /** Draw one frame with its upper left corner at (x, y). */
  blit(ink: Ink, name: string, frame: number, x: number, y: number): void {
    const sprite = this.sprite(name);
    const at = 4 + 2 * wrap(frame, this.frames(name));
    const [w, h] = sprite;
    ink.drawImage(this.atlas, sprite[at], sprite[at + 1], w, h, x, y, w, h);
  }

  /** One frame by itself: as drawn, mirrored, or as a silhouette. */
  variant(name: string, frame: number, flip = false, tint = ""): Made {
    const [w, h] = this.sprite(name);
    return this.make(`${name} ${wrap(frame, this.frames(name))} ${flip} ${tint}`, w, h, (ink) => {
      if (flip) ink.setTransform(-1, 0, 0, 1, w, 0);
      this.blit(ink, name, frame, 0, 0);
      if (tint) this.flood(ink, tint);
    });
  }

  words(text: string, colour: string): Made {
    const glyphs = [...text].map((letter) => {
      const glyph = letter.charCodeAt(0) - 32;
      return glyph in this.kit.glyphs ? glyph : "?".charCodeAt(0) - 32;
    });
    const width = glyphs.reduce((sum, glyph) => sum + this.kit.glyphs[glyph], 0);
    return this.make(`"${text}" ${colour}`, width + 2, this.sprite(FONT)[1] + 2, (ink) => {
      const plain = surface(width + 1, ink.canvas.height);
      let x = 0;
      for (const glyph of glyphs) {
        this.blit(plain, FONT, glyph, x, 0);
        x += this.kit.glyphs[glyph];
      }
      this.flood(plain, "ink");
      for (let at = 0; at < 9; at++) ink.drawImage(plain.canvas, at % 3, Math.floor(at / 3));
      this.flood(plain, colour);
      ink.drawImage(plain.canvas, 1, 1);
    });
  }

  disc(radius: number, colour: string): Made {
    return this.rings(radius, colour, [1], 1, "source-over");
  }

  glow(radius: number, colour: string): Made {
    return this.rings(radius, colour, RINGS, 1 / RINGS.length, "lighter");
  }

  /** What a light cuts out of the dark. */
  hole(radius: number): Made {
    return this.rings(radius, "white", RINGS, 0.45, "source-over");
  }

  private rings(
    radius: number,
    colour: string,
    shares: number[],
    alpha: number,
    blend: GlobalCompositeOperation,
  ): Made {
    const size = 2 * Math.max(0, radius) + 1;
    return this.make(`(${radius}) ${colour} ${alpha}`, size, size, (ink) => {
      ink.fillStyle = this.colour(colour);
      ink.globalAlpha = alpha;
      ink.globalCompositeOperation = blend;
      for (const share of shares) {
        const reach = Math.floor(radius * share);
        for (let row = -reach; row <= reach; row++) {
          const half = Math.floor(Math.sqrt(reach * reach + reach - row * row));
          ink.fillRect(radius - half, radius + row, 2 * half + 1, 1);
        }
      }
    });
  }

  private flood(ink: Ink, colour: string): void {
    ink.globalCompositeOperation = "source-in";
    ink.fillStyle = this.colour(colour);
    ink.fillRect(0, 0, ink.canvas.width, ink.canvas.height);
  }

  private make(key: string, w: number, h: number, draw: (ink: Ink) => void): Made {
    let made = this.made.get(key);
    if (!made) {
      if (this.made.size >= MOST_MADE) this.made.delete(this.made.keys().next().value as string);
      const ink = surface(w, h);
      draw(ink);
      made = ink.canvas;
      this.made.set(key, made);
      // A bitmap is several times quicker to draw than a canvas, but takes a moment to make.
      createImageBitmap(made).then((bitmap) => this.made.has(key) && this.made.set(key, bitmap));
    }
    return made;
  }
}

export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}
