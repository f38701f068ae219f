// The table of places. Rows keep their elements, so that they slide past each other.
import { byId, make, setText } from "../ui/dom";
import { figure, scoreOf } from "../ui/words";
import { pip } from "./pips";
import { inOrder, type Player } from "./scene";

export type Measure = "score" | "gain" | "points";
const A_COLUMN = 10;

export class Standings {
  private readonly rows = new Map<number, HTMLElement>();

  show(players: Player[], measure: Measure, most: number, own = 0): void {
    const by = measure === "points" ? "rank" : "place";
    const shown = inOrder(players, by).slice(0, most);
    const list = byId("standings");
    list.style.setProperty("--columns", String(Math.ceil(shown.length / A_COLUMN) || 1));
    list.style.setProperty("--rows", String(Math.min(shown.length, A_COLUMN)));
    list.dataset.columns = String(Math.ceil(shown.length / A_COLUMN));
    for (const [id, row] of this.rows) {
      if (shown.some((player) => player.id === id)) continue;
      row.remove();
      this.rows.delete(id);
    }
    for (const [at, player] of shown.entries()) {
      const row = this.rows.get(player.id) ?? this.add(player);
      const [place, , name, amount, gain] = row.children;
      const placed = (measure === "points" ? player.points : player.score) > 0;
      setText(place, placed ? String(player[by]) : "-");
      setText(name, player.name);
      setText(amount, measure === "points" ? figure(player.points) : scoreOf(player));
      setText(gain, measure === "gain" ? `+${player.gain}` : "");
      row.dataset.place = placed ? String(player[by]) : "";
      row.classList.toggle("own", player.id === own);
      row.setAttribute("aria-posinset", String(at + 1));
      row.style.setProperty("--row", String(at % A_COLUMN));
      row.style.setProperty("--column", String(Math.floor(at / A_COLUMN)));
    }
  }

  private add({ id, look }: Player): HTMLElement {
    const row = make("li", "", make("i"), pip(look), make("bdi"), make("b"), make("em"));
    byId("standings").append(row);
    this.rows.set(id, row);
    return row;
  }
}
