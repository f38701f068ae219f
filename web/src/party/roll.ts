// The host's list of players, with the room's two switches.
import { pip } from "../rounds/pips";
import type { Order, Player, Scene } from "../rounds/scene";
import { byId, make, setText } from "../ui/dom";
import type { Door } from "./messages";

const rows = new Map<number, HTMLElement>();

export function showRoll(scene: Scene & Door, send: (order: Order) => void): void {
  for (const type of ["locked", "slow"] as const) {
    const box = byId<HTMLInputElement>(type);
    // Only on a change, or a scene that was already on its way would undo a click.
    if (box.defaultChecked !== scene[type]) box.checked = box.defaultChecked = scene[type];
  }
  for (const [id, row] of rows) {
    if (scene.players.some((player) => player.id === id)) continue;
    row.remove();
    rows.delete(id);
  }
  for (const player of scene.players) {
    if (!rows.has(player.id)) rows.set(player.id, byId("roll").appendChild(makeRow(player, send)));
    const [, field, away, remove] = (rows.get(player.id) as HTMLElement).children;
    const name = field as HTMLInputElement;
    if (name.defaultValue !== player.name) {
      name.value = name.defaultValue = player.name;
      name.setAttribute("aria-label", `Name of ${player.name}`);
      remove.setAttribute("aria-label", `Remove ${player.name}`);
    }
    setText(away, scene.here.includes(player.id) ? "" : "away");
  }
}

function makeRow({ id, look }: Player, send: (order: Order) => void): HTMLElement {
  const name = Object.assign(make("input"), { type: "text", maxLength: 16, dir: "auto" });
  name.onchange = () => {
    send({ type: "rename", player: id, name: name.value });
    name.value = name.defaultValue; // until the server agrees
  };
  const remove = make("button", "", "Remove");
  // The next row moves up under the second half of a double click.
  remove.onclick = ({ detail }) => detail > 1 || send({ type: "remove", player: id });
  return make("li", "", pip(look), name, make("small"), remove);
}
