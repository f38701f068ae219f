// The words around the board: the HUD, the text box and a choice of cards.
import type { Sheet } from "../picture/sheet";
import { BUTTON_NAMES, BUTTONS, type Extras, type HudItem, type Mode } from "../runtime/protocol";
import { nameControls } from "./control-names";
import { all, byId, make, setText } from "./dom";
import { announce } from "./notices";
import { Readout } from "./readout";
import { figure } from "./words";

/** The eye reads the readout. The text under it is for screen readers, and is written this often. */
const TEXT_TICKS = 60;

export class Hud {
  private readonly shown = new Map<string, string>();
  private cells: HTMLElement[] = [];
  private readonly readout = new Readout();
  private readonly unwritten = new Map<Element, string>();
  private sinceWritten = 0;

  constructor(
    private readonly sheet: Sheet,
    private readonly mode: Mode,
    /** Called with how many cards to the right of the selected one a tapped card is. */
    private readonly pick: (steps: number) => void,
  ) {}

  showFigures(hud: HudItem[]): void {
    const cells = hud.map(([kind, label]) => kind + label);
    const anew = this.changed("cells", cells);
    if (anew) this.layOut(hud);
    for (const [at, item] of hud.entries()) {
      if (this.changed(`cell ${at}`, item)) this.fill(this.cells[at], item);
    }
    this.readout.draw();
    if (anew) this.write();
  }

  age(ticks: number): void {
    this.sinceWritten += ticks;
    if (this.sinceWritten >= TEXT_TICKS) this.write();
  }

  /** Bring the text up to date with the readout. */
  write(): void {
    for (const [cell, text] of this.unwritten) setText(cell, text);
    this.unwritten.clear();
    this.sinceWritten = 0;
  }

  showExtras({ say, choice, prompt = 0 }: Extras, quiet: boolean): void {
    const words = nameControls(say?.[0] ?? "", this.mode);
    if (this.changed("say", [say, words])) this.say(say, words, quiet);
    if (this.changed("choice", quiet ? undefined : choice)) this.offer(quiet ? undefined : choice);
    if (this.changed("prompt", quiet ? 0 : prompt)) {
      for (const name of BUTTON_NAMES) {
        const lit = !quiet && (prompt & BUTTONS[name]) !== 0;
        for (const button of all(`[data-button=${name}]`)) button.classList.toggle("lit", lit);
      }
    }
  }

  private changed(part: string, value: unknown): boolean {
    const text = JSON.stringify(value) ?? "";
    if (this.shown.get(part) === text) return false;
    this.shown.set(part, text);
    return true;
  }

  private layOut(items: HudItem[]): void {
    const rows = items.map(([kind, label]) => make("div", kind, make("dt", "", label), make("dd")));
    const above = rows.filter((row) => row.className !== "corner");
    byId("hud").replaceChildren(...above, this.readout.canvas);
    this.readout.clear();
    byId("corner").replaceChildren(...rows.filter((row) => row.className === "corner"));
    byId("talk").classList.toggle("cornered", byId("corner").hasChildNodes());
    this.cells = rows.map((row) => row.lastChild as HTMLElement);
    for (const at of items.keys()) this.shown.delete(`cell ${at}`);
  }

  private fill(cell: HTMLElement, item: HudItem): void {
    if (item[0] === "meter") {
      const [, , value, most, colour] = item;
      const filled = Math.min(1, Math.max(0, value / (most || 1)));
      this.readout.set(cell, [filled, this.sheet.style(colour)]);
      this.writeLater(cell, `${Math.round(filled * 10) * 10}%`);
    } else if (item[0] === "icons") {
      const pictures = item[2].map((name) => this.picture(name));
      cell.replaceChildren(...pictures, make("span", "unseen", item[3]));
    } else {
      const text = typeof item[2] === "number" ? figure(item[2]) : String(item[2]);
      if (item[0] === "corner") setText(cell, text);
      else {
        this.readout.set(cell, text);
        this.writeLater(cell, text);
      }
    }
  }

  private writeLater(cell: HTMLElement, text: string): void {
    this.unwritten.set(cell.firstElementChild ?? cell.appendChild(make("span")), text);
  }

  private say(say: Extras["say"], text: string, quiet: boolean): void {
    const [written, face, frame, typed] = say ?? ["", "", 0, -1];
    if (say) document.body.classList.add("speaks");
    const upTo = typed < 0 || typed >= written.length ? text.length : typed;
    // The letters still to come keep their room, so that a word never jumps to the next line.
    setText(byId("said"), text.slice(0, upTo));
    setText(byId("unsaid"), text.slice(upTo));
    // At the end of a friend's run the speaker is out of sight, having said "you" to the friend.
    if (this.changed("words", text) && text && !quiet && !document.body.matches(".watching.ended"))
      announce(text, typed < 0);
    if (!this.changed("face", [face, frame])) return;
    const canvas = byId<HTMLCanvasElement>("face");
    canvas.hidden = !face;
    if (face) this.sheet.frame(face, frame).showOn(canvas);
  }

  private offer(choice: Extras["choice"]): void {
    byId("choice").hidden = !choice;
    if (!choice) return;
    const [title, cards, selected] = choice;
    setText(byId("choice-title"), title);
    const buttons = cards.map(([sprite, name, detail], at) => {
      const card = make("button", "card", this.picture(sprite), make("b", "", name), detail);
      card.tabIndex = -1;
      card.setAttribute("aria-pressed", String(at === selected));
      card.onclick = () => this.pick(at - selected);
      return card;
    });
    byId("cards").replaceChildren(...buttons);
    if (cards[selected]) announce(`${title} ${cards[selected][1]}: ${cards[selected][2]}`);
  }

  private picture(name: string): HTMLCanvasElement {
    const canvas = make("canvas");
    this.sheet.frame(name, 0).showOn(canvas);
    canvas.style.setProperty("--across", String(canvas.width));
    return canvas;
  }
}
