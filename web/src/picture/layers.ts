// The picture as it stood after each of the steady parts that a scene begins with.
import type { Mark } from "../runtime/protocol";
import type { Painter } from "./painter";
import type { Colour } from "./picture";

/** Marks that change later marks, or that move by themselves. */
const RESTLESS = ["shift", "foreground", "mirror"];
const MOST_LAYERS = 4;

export class Layers {
  private readonly kept: { part: Mark; pixels: Int32Array }[] = [];
  /** How many of those are still true. */
  private count = 0;

  constructor(
    private readonly painter: Painter,
    private readonly pixels: Int32Array,
    private readonly blank: Colour,
  ) {}

  /** Paint a scene, starting from the last layer that has not changed. */
  paint(marks: Mark[]): void {
    const { kept, painter, pixels } = this;
    let at = 0;
    while (at < this.count && kept[at].part === marks[at]) at++;
    if (at) pixels.set(kept[at - 1].pixels);
    else pixels.fill(this.blank);
    for (this.count = at; at < MOST_LAYERS && isStill(marks[at]); this.count = ++at) {
      painter.paint([marks[at]]);
      kept[at] = { part: marks[at], pixels: kept[at]?.pixels ?? new Int32Array(pixels.length) };
      kept[at].pixels.set(pixels);
    }
    painter.paint(marks.slice(at));
  }
}

function isStill(mark?: Mark): boolean {
  return mark?.[0] === "steady" && !mark[1].some(([kind]) => RESTLESS.includes(kind));
}
