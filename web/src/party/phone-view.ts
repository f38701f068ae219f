// What a phone shows around its board.
import { pip } from "../rounds/pips";
import { champions, showPodium } from "../rounds/podium";
import {
  arcade,
  logoOf,
  type Offer,
  ordinal,
  type Player,
  roundNumber,
  type Scene,
} from "../rounds/scene";
import { Standings } from "../rounds/standings";
import { byId, make, setText } from "../ui/dom";
import { scoreOf } from "../ui/words";

export type View =
  "form" | "waiting" | "practice" | "brief" | "late" | "playing" | "outcome" | "trouble";

const standings = new Standings();
let look = -1;

/** Says whether this is a change. */
export function showView(view: View): boolean {
  const { dataset } = document.body;
  if (dataset.view === view) return false;
  dataset.view = view;
  return true;
}

export function offerPractice(practise: (offer: Offer) => void): void {
  const buttons = arcade.modes.map((offer) => {
    const button = make("button", "", logoOf(offer));
    button.style.backgroundImage = `url("${offer.poster}")`;
    return Object.assign(button, { onclick: () => practise(offer) });
  });
  byId("practice").replaceChildren(...buttons);
}

export function showOwn(scene: Scene, own: Player): void {
  const { phase, count } = scene;
  if (own.look !== look)
    for (const id of ["own-pip", "big-pip"]) byId(id).replaceChildren(pip(own.look));
  look = own.look;
  document.body.dataset.phase = phase;
  setText(byId("own-name"), own.name);
  const scored = own.score ? `${ordinal(own.place)} of ${count}: ${scoreOf(own)}` : "No score yet";
  const stands = {
    lobby: "In the lobby",
    briefing: roundNumber(scene),
    podium: `${own.points} points`,
  };
  setText(byId("own-place"), stands[phase as "lobby"] ?? scored);
  const others =
    count > 1 ? `With ${count - 1} other${count > 2 ? "s" : ""}.` : "You're the first.";
  setText(byId("company"), `${others} Look for your pip on the big screen.`);
  byId("speed-row").hidden = !scene.slow;
  if (phase === "results") showResults(scene, own);
  else if (phase === "podium") showCup(scene, own);
}

function showResults(scene: Scene, own: Player): void {
  const verdict = own.score
    ? own.place > 1
      ? `${ordinal(own.place)} place`
      : "You won!"
    : "No score";
  setText(byId("outcome-of"), roundNumber(scene));
  setText(byId("verdict"), scene.void ? "No points" : verdict);
  setText(byId("earned"), scene.void ? "The game failed in this round." : `+${own.gain} points`);
  standings.show(scene.void ? [] : scene.players, "score", scene.players.length, own.id);
  const cup = own.points ? `${ordinal(own.rank)} in the cup, with ${own.points} points.` : "";
  setText(byId("onward"), cup);
}

function showCup({ players, count }: Scene, own: Player): void {
  showPodium(players);
  setText(byId("outcome-of"), champions(players));
  const won = own.rank === 1 ? "Champion!" : `${ordinal(own.rank)} of ${count}`;
  setText(byId("verdict"), own.points ? won : "Next time!");
  setText(byId("earned"), `${own.points} points`);
  setText(byId("onward"), "Stay here to play again.");
}
