// A sprite's frame, as pixels in memory.

/** A pixel as ImageData holds it: red in the lowest byte and alpha in the highest. */
export type Colour = number;

export class Picture {
  private found?: { runs: Int32Array; solid: boolean };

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

  /** Make a canvas this picture's size, and put the picture on it. */
  showOn(canvas: HTMLCanvasElement): void {
    const { width, height, pixels } = this;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    canvas.getContext("2d")?.putImageData(new ImageData(bytes, width), 0, 0);
  }
}
