// The picture of a result: the board as it ended, beside the logo, the score and the awards.
import { all, byId } from "../ui/dom";
import type { SharedRun } from "./run";

const CARD = { width: 1200, height: 630, margin: 44, board: 540, line: 6 };
const COLUMN = { logo: 190, award: 60, awardGap: 170 };
const MEDALS: Record<string, string> = { bronze: "#d08e52", silver: "#c4c6d6" };
const GOLD = "#ffe15a";

type Ink = CanvasRenderingContext2D;

const themed = (part: string) => getComputedStyle(document.body).getPropertyValue(`--${part}`);

export async function paintCard(canvas: HTMLCanvasElement, run: SharedRun, name: string) {
  const wallpaper = /url\("(.*)"\)/.exec(getComputedStyle(document.body).backgroundImage)?.[1];
  const [tile, logo] = await Promise.all(
    [wallpaper, all<HTMLImageElement>("#title-screen img")[0].src].map(load),
  );
  const { width, height, margin } = CARD;
  const ink = Object.assign(canvas, { width, height }).getContext("2d") as Ink;
  ink.imageSmoothingEnabled = false;
  ink.fillStyle = themed("page");
  ink.fillRect(0, 0, width, height);
  for (let y = 0; tile && y < height; y += 3 * tile.height) {
    for (let x = 0; x < width; x += 3 * tile.width)
      ink.drawImage(tile, x, y, 3 * tile.width, 3 * tile.height);
  }

  const left = paintBoard(ink, run.manifest.size) + margin;
  const room = width - margin - left;
  const middle = left + room / 2;
  const write = (
    text: string,
    y: number,
    size: number,
    colour: string,
    x = middle,
    most = room,
  ) => {
    Object.assign(ink, { font: `${size}px Arcade, sans-serif`, textAlign: "center" });
    for (const drop of [Math.ceil(size / 24), 0]) {
      ink.fillStyle = themed(drop ? "ink" : colour);
      ink.fillText(text, x, y + drop, most - 32);
    }
  };
  if (logo) {
    const scale = whole(Math.min(room / logo.width, COLUMN.logo / logo.height));
    const [across, down] = [logo.width * scale, logo.height * scale];
    const top = 28 + (COLUMN.logo - down) / 2;
    ink.drawImage(logo, Math.round(middle - across / 2), Math.round(top), across, down);
  } else write(run.manifest.title, 150, 81, "accent");

  const { awards } = run.manifest;
  const { speed } = run.result;
  frame(ink, left, 240, room, 290);
  const top = awards.length ? 284 : 330;
  write(run.place + (speed < 100 ? `, at ${speed}% speed` : ""), top, 32, "silver");
  write(run.score, top + 106, 135, "accent");
  const gap = Math.min(COLUMN.awardGap, room / awards.length);
  for (const [at, { label, icon }] of awards.entries()) {
    const x = middle + (at - (awards.length - 1) / 2) * gap;
    const earned = ((run.result.awards >> at) & 1) === 1;
    paintAward(ink, icon, earned, Math.round(x - COLUMN.award / 2), 418);
    write(label, 508, 24, earned ? "white" : "ash", x, gap + 24);
  }
  write(name ? `Can you beat ${name}?` : "Can you beat it?", 588, 54, "white");
  return new Promise<Blob>((done) => canvas.toBlob((blob) => done(blob as Blob)));
}

/** Says where its right edge is. */
function paintBoard(ink: Ink, [across, down]: [number, number]): number {
  const scale = Math.min(CARD.board / across, CARD.board / down);
  const [width, height] = [Math.round(across * scale), Math.round(down * scale)];
  const [x, y] = [CARD.margin, (CARD.height - height) >> 1];
  frame(ink, x, y, width, height);
  ink.drawImage(byId<HTMLCanvasElement>("canvas"), x, y, width, height);
  return x + width;
}

function paintAward(ink: Ink, icon: string, earned: boolean, x: number, y: number): void {
  const shape = `.${icon === "star" ? "star" : "medal"} .${earned ? "solid" : "hollow"}`;
  const path = byId<HTMLTemplateElement>("icons").content.querySelector(shape);
  ink.setTransform(COLUMN.award / 12, 0, 0, COLUMN.award / 12, x, y);
  ink.fillStyle = earned ? (MEDALS[icon] ?? GOLD) : themed("ash");
  ink.fill(new Path2D(path?.getAttribute("d") ?? ""));
  ink.resetTransform();
}

function frame(ink: Ink, x: number, y: number, width: number, height: number): void {
  for (const [at, part] of ["ink", "edge", "panel"].entries()) {
    const out = (2 - at) * CARD.line;
    ink.fillStyle = themed(part);
    ink.fillRect(x - out, y - out, width + 2 * out, height + 2 * out);
  }
}

/** A whole multiple keeps a picture's pixels even. */
const whole = (scale: number): number => Math.floor(scale) || scale;

/** The card does without a picture that cannot be had. */
async function load(src?: string): Promise<HTMLImageElement | undefined> {
  if (!src) return;
  const image = Object.assign(new Image(), { src });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}
