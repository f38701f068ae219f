// Passes an update's picture, sounds and words on to the board, the speaker and the HUD.
import type { Speaker } from "../audio/speaker";
import { Board } from "../picture/board";
import { Sheet } from "../picture/sheet";
import { type Assets, type Extras, type Manifest, perform, type Update } from "../runtime/protocol";
import { byId } from "../ui/dom";
import { Hud } from "../ui/hud";
import { announce } from "../ui/notices";

export class Output {
  readonly board: Board;
  extras: Extras = {};
  private readonly hud: Hud;

  constructor(
    assets: Assets,
    manifest: Manifest,
    private readonly speaker: Pick<Speaker, "sound" | "hush">,
    pickCard: (steps: number) => void,
  ) {
    const sheet = new Sheet(assets);
    this.board = new Board(byId("canvas"), sheet, manifest);
    this.hud = new Hud(sheet, manifest, pickCard);
  }

  show(update: Update, ticks: number, pressed: boolean, inMenu: boolean): void {
    const { effects } = this.board;
    effects.age(ticks);
    if (pressed) effects.frozen = 0;
    const held = effects.frozen > 0;
    for (const effect of update.effects ?? []) {
      if (effect[0] === "announce") announce(effect[1]);
      else if (effect[0] === "sound" || effect[0] === "hush") perform(this.speaker, effect);
      else if (effect[0] !== "count") perform(effects, effect);
    }
    if (!held || update.page) this.board.paint(update);
    this.extras = update.extras ?? this.extras;
    this.hud.age(ticks);
    if (update.hud) this.hud.showFigures(update.hud);
    if (update.page || !ticks) this.hud.write();
    if (update.extras || update.page) this.showWords(inMenu);
  }

  showWords(inMenu: boolean): void {
    this.hud.showExtras(this.extras, inMenu);
  }
}
