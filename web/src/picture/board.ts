// The canvas that the player sees: scene, ghost and effects, enlarged.
import type { Facts, Frame } from "../protocol";
import { settings } from "../settings";
import { Effects } from "./effects";
import { Painter } from "./painter";
import type { Colour } from "./picture";
import type { Sheet } from "./sheet";
import { Surface } from "./surface";

/** Stretching the canvas by `slack` of a pixel shows no more than shrinking it does. */
const MULTIPLE = { least: 2, most: 6, slack: 0.3 };

export class Board {
  readonly effects: Effects;
  private readonly scene: Painter;
  private readonly surface: Surface;
  private readonly small = document.createElement("canvas");
  private readonly ink: CanvasRenderingContext2D;
  private readonly blank: Colour;
  private shaken: [number, number] = [0, 0];

  constructor(
    canvas: HTMLCanvasElement,
    sheet: Sheet,
    private readonly facts: Facts,
  ) {
    const [width, height] = facts.size;
    this.blank = sheet.colour("ink");
    this.effects = new Effects(sheet, width, height);
    this.surface = new Surface(width, height);
    this.scene = new Painter(sheet, this.surface);
    this.small.getContext("2d", { alpha: false });
    this.ink = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    // Whole multiples keep the pixels even; the browser then scales smoothly to fit.
    new ResizeObserver(() => {
      const needed = Math.ceil((canvas.clientWidth * devicePixelRatio) / width - MULTIPLE.slack);
      const multiple = Math.min(MULTIPLE.most, Math.max(MULTIPLE.least, needed));
      if (canvas.width === width * multiple) return;
      Object.assign(canvas, { width: width * multiple, height: height * multiple });
      this.enlarge();
    }).observe(canvas);
    settings.watch(() => {
      this.scene.contrast = settings.get("contrast");
      this.effects.calm = settings.calm;
    });
  }

  paint({ marks = [], ghost, cursor, clock = 0 }: Frame): void {
    const { scene } = this;
    scene.clock = this.effects.calm ? 0 : clock;
    this.surface.pixels.fill(this.blank);
    scene.paint(marks);
    if (ghost) scene.paint(ghost, true);
    if (cursor) this.paintCursor(...cursor);
    this.shaken = this.effects.paint(scene);
    this.surface.showOn(this.small);
    this.enlarge();
  }

  private paintCursor(x: number, y: number): void {
    const half = this.facts.tap_grid >> 1;
    const [left, top, right, bottom] = [x - half + 1, y - half + 1, x + half - 2, y + half - 2];
    const box = [left, top, right, top, right, bottom, left, bottom, left, top];
    this.scene.line(box, "ink", 3, 0);
    this.scene.line(box, "white", 1, 0);
  }

  private enlarge(): void {
    const { ink, shaken } = this;
    const { width, height } = ink.canvas;
    const multiple = width / this.facts.size[0];
    ink.imageSmoothingEnabled = false;
    // A shaken picture leaves the last one showing at its edge, which hides the gap.
    ink.drawImage(this.small, shaken[0] * multiple, shaken[1] * multiple, width, height);
  }
}
