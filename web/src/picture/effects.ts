// What plays out over time on top of the scene. Each public method but `age` and `paint` is one of
// Effects' in Python. Time is counted in ticks, so everything stands still in a pause.
import type { Painter } from "./painter";
import type { Sheet } from "./sheet";

const TICKS = { shake: 6, freeze: 3, flash: 8, betweenFlashes: 30, popup: 48 };
const MOST_AT_ONCE = 400;

interface Piece {
  age: number;
  life: number;
  paint(painter: Painter, age: number): void;
}

export class Effects {
  calm = false;
  /** Ticks for which the picture is still held. */
  frozen = 0;
  private camera = [0, 0];
  private pieces: Piece[] = [];
  private shaking = { pixels: 0, left: 0 };
  private sinceFlash = TICKS.betweenFlashes;

  constructor(
    private readonly sheet: Sheet,
    private readonly width: number,
    private readonly height: number,
  ) {}

  burst(
    x: number,
    y: number,
    colours: string[],
    count: number,
    speed: number,
    life: number,
    gravity: number,
    angle: number,
    spread: number,
    size: number,
    width: number,
  ): void {
    for (let made = 0; made < (this.calm ? count / 3 : count); made++) {
      const heading = ((angle + (Math.random() - 0.5) * spread) * Math.PI) / 180;
      const pace = (speed * (0.35 + 0.65 * Math.random())) / 60;
      const from = x + (Math.random() - 0.5) * width;
      const lasts = life * (0.55 + 0.45 * Math.random());
      const colour = colours[made % colours.length];
      this.add(lasts, (painter, age) => {
        const side = Math.ceil(size * Math.min(1, 2 - (2 * age) / lasts));
        const left = from + Math.cos(heading) * pace * age - side / 2;
        const top = y + Math.sin(heading) * pace * age + (gravity * age * age) / 7200 - side / 2;
        painter.rect(Math.round(left), Math.round(top), side, side, colour);
      });
    }
  }

  animate(name: string, x: number, y: number, pace: number, dx: number, dy: number, flip: boolean) {
    this.add(this.sheet.sprite(name).frames.length * pace, (painter, age) => {
      const [left, top] = [Math.round(x + (dx * age) / 60), Math.round(y + (dy * age) / 60)];
      painter.sprite(name, left, top, Math.floor(age / pace), flip);
    });
  }

  popup(text: string, x: number, y: number, colour: string): void {
    const half = Math.ceil(this.sheet.lettering(String(text), colour).width / 2);
    this.add(TICKS.popup, (painter, age) => {
      const rise = this.calm ? 8 : Math.round(12 * (1 - 0.88 ** age));
      const [left, top] = this.camera;
      const inside = Math.min(left + this.width - half, Math.max(left + half, x));
      painter.text(text, inside, Math.max(top + 5, y - rise), colour);
    });
  }

  shake(pixels: number): void {
    if (!this.calm) this.shaking = { pixels, left: TICKS.shake };
  }

  freeze(): void {
    this.frozen = TICKS.freeze + 1;
  }

  flash(colour: string): void {
    if (this.calm || this.sinceFlash < TICKS.betweenFlashes) return;
    this.sinceFlash = 0;
    this.add(TICKS.flash, (painter, age) => {
      const [left, top] = this.camera;
      painter.rect(left, top, this.width, this.height, colour, 40 * (1 - age / TICKS.flash));
    });
  }

  /** A new run is on show. */
  wipe(): void {
    this.pieces = [];
    this.frozen = this.shaking.left = 0;
  }

  age(ticks: number): void {
    this.sinceFlash += ticks;
    this.frozen = Math.max(0, this.frozen - ticks);
    this.shaking.left = Math.max(0, this.shaking.left - ticks);
    if (this.frozen) return;
    for (const piece of this.pieces) piece.age += ticks;
    this.pieces = this.pieces.filter((piece) => piece.age < piece.life);
  }

  /** Paint every piece, and return how far the whole picture is shaken. */
  paint(painter: Painter, camera = [0, 0]): [number, number] {
    this.camera = camera;
    painter.shift(-camera[0], -camera[1]);
    for (const piece of this.pieces) piece.paint(painter, piece.age);
    painter.shift(0, 0);
    const { pixels, left } = this.shaking;
    const reach = Math.ceil((pixels * left) / TICKS.shake);
    return [left % 2 ? reach : -reach, left % 3 ? reach >> 1 : -reach];
  }

  private add(life: number, paint: Piece["paint"]): void {
    if (this.pieces.length < MOST_AT_ONCE) this.pieces.push({ age: 0, life, paint });
  }
}
