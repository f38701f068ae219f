// The big screen before a cup: who has come, and what they will play.
import type { Speaker } from "../audio/speaker";
import { byId, make, setText } from "../ui/dom";
import { pip } from "./pips";
import { logoOf, type Offer, offerOf, type Player, type Round } from "./scene";

/** The stage holds this many across at each size of pip, and as many rows as make it look full. */
const CROWDS = [4, 10, 21, 36, 70, 200];

export class Lobby {
  private readonly pips = new Map<number, HTMLElement>();
  private plan = "";

  constructor(private readonly speaker: Speaker) {}

  showPlayers(players: Player[], here?: number[]): void {
    for (const [id, element] of this.pips) {
      if (players.some((player) => player.id === id)) continue;
      element.remove();
      this.pips.delete(id);
    }
    const news = players.filter(({ id }) => !this.pips.has(id));
    if (news.length) this.speaker.sound("show-join", [0, 2, 4, 7, 9][players.length % 5]);
    for (const { id, look } of news) {
      const element = make("li", "", pip(look), make("bdi"));
      element.style.setProperty("--beat", String(id % 7));
      this.pips.set(id, byId("pips").appendChild(element));
    }
    for (const { id, name } of players) {
      const element = this.pips.get(id) as HTMLElement;
      setText(element.lastChild as Element, name);
      element.classList.toggle("away", here?.includes(id) === false);
    }
    const { length } = players;
    byId("pips").dataset.crowd = String(CROWDS.findIndex((most) => length <= most));
    setText(byId("count"), length ? `${length} player${length > 1 ? "s" : ""}` : "Who's playing?");
  }

  showPlan(plan: Round[]): void {
    if (JSON.stringify(plan) === this.plan) return;
    this.plan = JSON.stringify(plan);
    byId("rounds").replaceChildren(
      ...plan.map(({ key, seconds }, at) => {
        const offer = offerOf(key) as Offer;
        const poster = Object.assign(make("img", "poster"), { src: offer.poster, alt: "" });
        return make(
          "li",
          "",
          poster,
          logoOf(offer),
          make("p", "", `Round ${at + 1}`, make("small", "", `${seconds} s`)),
        );
      }),
    );
  }
}
