// The hall of fame: who has won a cup, and the best runs of each level.
import { pip } from "../rounds/pips";
import { offerOf, titleOf } from "../rounds/scene";
import { localTime } from "../storage/runs";
import { byId, make } from "../ui/dom";
import { levelName, scoreOf, shortDate, today } from "../ui/words";
import type { Hall } from "./messages";

type Run = Hall["runs"][number];

export function showHall({ winners, runs }: Hall): void {
  const levels = new Map<string, Run[]>();
  for (const run of runs) {
    const offer = offerOf(run.key);
    const level = offer && offer.levels.length > 1 ? `, ${levelName(offer, run.level)}` : "";
    const heading = (offer ? titleOf(offer) : run.key) + level;
    levels.set(heading, [...(levels.get(heading) ?? []), run]);
  }
  const cups = winners.map((winner) => row(winner, `${winner.points} points`));
  const tables = [...levels].map(([heading, best]) =>
    table(
      heading,
      best.map((run) => row(run, scoreOf(run), ...watch(run))),
    ),
  );
  if (cups.length) tables.unshift(table("Cup winners", cups));
  const empty = make("p", "", "Nobody yet. Play a round!");
  byId("fame").replaceChildren(...(tables.length ? tables : [empty]));
}

export function saveCsv(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(make("a"), { href, download: `pipcade-results-${today()}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const table = (heading: string, rows: Node[]) =>
  make("section", "", make("h3", "", heading), make("ol", "", ...rows));

function row(
  { look, name, ended }: Omit<Hall["winners"][number], "points">,
  figure: string,
  ...more: Node[]
) {
  const date = make("small", "", shortDate(localTime(new Date(ended))));
  return make("li", "", pip(look), make("bdi", "", name), date, make("b", "", figure), ...more);
}

function watch({ key, run, name }: Run): Node[] {
  const offer = offerOf(key);
  if (!offer) return [];
  const link = make("a", "button", "Watch");
  link.setAttribute("aria-label", `Watch ${name}`);
  const href = `${offer.name}/index.html?mode=${offer.mode}#run=${run}`;
  return [Object.assign(link, { href, target: "_blank" })];
}
