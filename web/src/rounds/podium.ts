// The end of a cup: three steps, on which equal players stand together.
import { byId, make } from "../ui/dom";
import { figure } from "../ui/words";
import { pip } from "./pips";
import { inOrder, ordinal, type Player } from "./scene";

const STEPS = 3;
const MOST_ON_A_STEP = 3;

let shown = "";

/** Returns those who are not on it. */
export function showPodium(players: Player[]): Player[] {
  const ranked = inOrder(players, "rank");
  const steps = Array.from({ length: STEPS }, (_, at) =>
    ranked.filter(({ rank, points }) => rank === at + 1 && points).slice(0, MOST_ON_A_STEP),
  ).filter((step) => step.length);
  if (JSON.stringify(steps) !== shown) byId("podium").replaceChildren(...steps.map(makeStep));
  shown = JSON.stringify(steps);
  return ranked.filter((player) => !steps.flat().includes(player));
}

export function champions(players: Player[]): string {
  const names = players.filter(({ rank, points }) => rank === 1 && points).map(({ name }) => name);
  // Isolated, so that a name in a right-to-left script does not carry the other words with it.
  const [one, other] = names.map((name) => `\u2068${name}\u2069`);
  if (names.length > 2) return "A tie at the top!";
  return other ? `${one} and ${other} share the cup!` : one ? `${one} wins!` : "Nobody scored!";
}

function makeStep(players: Player[]): HTMLElement {
  const [{ rank, points }] = players;
  const standing = players.map(({ name, look }) => make("p", "", make("bdi", "", name), pip(look)));
  const block = make("p", "block", make("b", "", ordinal(rank)), `${figure(points)} points`);
  const step = make("li", "", make("div", "", ...standing), block);
  step.dataset.place = String(rank);
  return step;
}
