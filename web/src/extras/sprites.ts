// Makes the sprite that NAME@DEGREES@SCALE stands for. src/pipcade/headless/turning.py does the same.
import { Picture } from "../picture/picture";
import type { Sheet, Sprite } from "../picture/sheet";

const TURNED = /^(.*)@(\d+)@(\d+)$/s;
const WORDS = /^"(\S+) (.*)/s;
/** Sines are rounded to this, so that both sides agree. */
const ONE = 4096;
const MOST_PIXELS = 8 << 20;

export class DerivedSprites {
  private readonly made = new Map<string, Sprite>();
  private pixels = 0;

  named(sheet: Sheet, name: string): Sprite | undefined {
    const known = this.made.get(name);
    const [, base, degrees, scale] = (!known && TURNED.exec(name)) || [];
    if (base === undefined) return known;
    const sprite = turn(original(sheet, base), Number(degrees), Math.max(1, Number(scale)));
    this.pixels += sprite.frames.length * sprite.frames[0].pixels.length;
    if (this.pixels > MOST_PIXELS) {
      this.made.clear();
      this.pixels = 0;
    }
    this.made.set(name, sprite);
    return sprite;
  }
}

function original(sheet: Sheet, name: string): Sprite {
  const [, colour, text] = WORDS.exec(name) ?? [];
  if (!colour) return sheet.sprite(name);
  const words = sheet.lettering(text, colour);
  return { frames: [words], anchor: [words.width >> 1, words.height >> 1] };
}

/** Anticlockwise about its anchor, taking the nearest pixel. */
function turn({ frames, anchor: [ax, ay] }: Sprite, degrees: number, scale: number): Sprite {
  const [cos, sin] = [Math.cos, Math.sin].map((wave) =>
    Math.round(wave((degrees * Math.PI) / 180) * ONE),
  );
  const { width, height } = frames[0];
  const corners = [-ax, width - ax].flatMap((x) => [-ay, height - ay].map((y) => [x, y]));
  const xs = corners.map(([x, y]) => ((x * cos + y * sin) * scale) / (100 * ONE));
  const ys = corners.map(([x, y]) => ((y * cos - x * sin) * scale) / (100 * ONE));
  const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const [across, down] = [Math.ceil(Math.max(...xs)) - left, Math.ceil(Math.max(...ys)) - top];
  if (across * down > MOST_PIXELS) throw new Error(`A scale of ${scale}% makes a sprite too big.`);
  const turned = frames.map(({ pixels: source }) => {
    const picture = new Picture(across, down);
    for (let row = 0, at = 0; row < down; row++) {
      for (let column = 0; column < across; column++, at++) {
        // Twice the middle of the pixel.
        const x = 2 * (left + column) + 1;
        const y = 2 * (top + row) + 1;
        const fromX = ax + Math.floor(((x * cos - y * sin) * 50) / (scale * ONE));
        const fromY = ay + Math.floor(((x * sin + y * cos) * 50) / (scale * ONE));
        if (fromX >= 0 && fromX < width && fromY >= 0 && fromY < height)
          picture.pixels[at] = source[fromY * width + fromX];
      }
    }
    return picture;
  });
  return { frames: turned, anchor: [-left, -top] };
}
