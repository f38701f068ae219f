// The canvas that the player sees: scene, ghost and effects, enlarged.
import type { Manifest, Update } from "../runtime/protocol";
import { settings } from "../storage/settings";
import { Effects } from "./effects";
import { Layers } from "./layers";
import { Painter } from "./painter";
import type { Sheet } from "./sheet";
import { Surface } from "./surface";

/** Stretching the canvas by `slack` of a pixel shows no more than shrinking it does. */
const MULTIPLE = { least: 2, most: 6, slack: 0.3 };
/** A device is slow once its frames over `ms` have outnumbered the others by `frames`. */
const SLOW = { ms: 4, frames: 12 };
const DENSE = 2;

export class Board {
  readonly effects: Effects;
  private readonly scene: Painter;
  private readonly surface: Surface;
  private readonly small = document.createElement("canvas");
  private readonly ink: CanvasRenderingContext2D;
  private readonly layers: Layers;
  private multiple = 1;
  private strain = 0;
  private shaken: [number, number] = [0, 0];

  constructor(
    canvas: HTMLCanvasElement,
    sheet: Sheet,
    private readonly manifest: Manifest,
  ) {
    const [width, height] = manifest.size;
    this.effects = new Effects(sheet, width, height);
    this.surface = new Surface(width, height);
    this.scene = new Painter(sheet, this.surface);
    this.layers = new Layers(this.scene, this.surface.pixels, sheet.colour("ink"));
    this.small.getContext("2d", { alpha: false });
    this.ink = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    new ResizeObserver(() => this.fit()).observe(canvas);
    settings.watch(() => {
      this.scene.contrast = settings.get("contrast");
      this.effects.calm = settings.calm;
    });
  }

  paint({ marks = [], ghost, cursor, camera, clock = 0 }: Update): void {
    const { scene } = this;
    scene.clock = this.effects.calm ? 0 : clock;
    this.layers.paint(marks);
    if (ghost) scene.paint(ghost, true);
    if (cursor) this.paintCursor(...cursor);
    this.shaken = this.effects.paint(scene, camera ?? undefined);
    this.present();
  }

  /** Say how long a frame's script took. */
  took(ms: number): void {
    if (this.strain === SLOW.frames) return;
    this.strain = Math.max(0, this.strain + (ms > SLOW.ms ? 1 : -1));
    if (this.strain === SLOW.frames) this.fit();
  }

  /**
   * A whole multiple keeps the pixels even, and the browser scales it smoothly to fit. But that is
   * the dearest part of a frame. So on a dense screen, where it cannot be seen, and on a slow
   * device, the browser enlarges the board itself, and some pixels are a dot wider than others.
   */
  private fit(): void {
    const { canvas } = this.ink;
    const [width, height] = this.manifest.size;
    const needed = Math.ceil((canvas.clientWidth * devicePixelRatio) / width - MULTIPLE.slack);
    const spared =
      needed > MULTIPLE.least && (devicePixelRatio >= DENSE || this.strain === SLOW.frames);
    this.multiple = spared ? 1 : Math.min(MULTIPLE.most, Math.max(MULTIPLE.least, needed));
    canvas.style.imageRendering = spared ? "pixelated" : "auto";
    if (canvas.width === width * this.multiple) return;
    Object.assign(canvas, { width: width * this.multiple, height: height * this.multiple });
    this.present();
  }

  private paintCursor(x: number, y: number): void {
    const half = this.manifest.tap_grid >> 1;
    const [left, top, right, bottom] = [x - half + 1, y - half + 1, x + half - 2, y + half - 2];
    const box = [left, top, right, top, right, bottom, left, bottom, left, top];
    this.scene.line(box, "ink", 3, 0);
    this.scene.line(box, "white", 1, 0);
  }

  private present(): void {
    const { ink, small } = this;
    // A shaken picture leaves the last one showing at its edge, which hides the gap.
    this.surface.showOn(this.multiple === 1 ? ink.canvas : small, ...this.shaken);
    if (this.multiple === 1) return;
    ink.imageSmoothingEnabled = false;
    ink.drawImage(small, 0, 0, ink.canvas.width, ink.canvas.height);
  }
}
