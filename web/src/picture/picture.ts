// A sprite's frame, as pixels in memory.

/** A pixel as ImageData holds it: red in the lowest byte and alpha in the highest. */
export type Colour = number;

export class Picture {
  private found?: { runs: Int32Array; solid: boolean };
  private reflection?: Picture;
  private image?: ImageData;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly pixels = new Int32Array(width * height),
  ) {}

  /**
   * `runs` has (row, from, to) for each stretch that is not clear, so that clear pixels cost
   * nothing to draw. `solid` says that none of them is see-through.
   */
  get shape(): { runs: Int32Array; solid: boolean } {
    if (this.found) return this.found;
    const { width, height, pixels } = this;
    const runs: number[] = [];
    let common = -1;
    for (let row = 0; row < height; row++) {
      for (let x = 0; x < width; x++) {
        const from = x;
        for (; x < width && pixels[row * width + x]; x++) common &= pixels[row * width + x];
        if (x > from) runs.push(row, from, x);
      }
    }
    this.found = { runs: Int32Array.from(runs), solid: common >>> 24 === 255 };
    return this.found;
  }

  get flipped(): Picture {
    if (this.reflection) return this.reflection;
    const { width, height } = this;
    const pixels = this.pixels.slice();
    for (let row = 0; row < height; row++)
      pixels.subarray(row * width, (row + 1) * width).reverse();
    this.reflection = new Picture(width, height, pixels);
    return this.reflection;
  }

  /** Make a canvas this picture's size, and put the picture on it. */
  showOn(canvas: HTMLCanvasElement, x = 0, y = 0): void {
    const { width, height, pixels } = this;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const { buffer, byteOffset, byteLength } = pixels;
    this.image ??= new ImageData(new Uint8ClampedArray(buffer, byteOffset, byteLength), width);
    canvas.getContext("2d")?.putImageData(this.image, x, y);
  }
}
