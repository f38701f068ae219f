// The catalogue is static HTML. This adds the player's own bests, and the other ways to steer.

import { steerPage } from "../input/browsing";
import { peek } from "../runtime/device";
import type { Manifest, Progress } from "../runtime/protocol";
import { all, byId, icon, make, setText, showText, whenReady } from "../ui/dom";
import { holdsRun } from "../ui/sharing";
import { figure, shortDate, streak, today } from "../ui/words";
import { keepOffline } from "./offline";

whenReady(() => {
  const games: Manifest[] = JSON.parse(byId("manifest").textContent as string);
  // Only the engine reads links. Any game's page leads on to the right one, or says what is wrong.
  const [first] = games;
  if (first && holdsRun(location.hash)) {
    return location.replace(`${first.name}/index.html${location.hash}`);
  }

  const showAll = () => {
    const saved = Object(peek().games);
    for (const game of games) showProgress(game, Object(saved[game.name]));
  };
  showAll();
  for (const event of ["pageshow", "storage", "focus"]) addEventListener(event, showAll);

  steerPage();
  addEventListener("load", keepOffline);
});

/** The save is unchecked here, so every value is taken with care. */
function showProgress(game: Manifest, progress: Partial<Progress>): void {
  const part = (name: string) => all(`#game-${game.name} .${name}`)[0];
  const count = (value: unknown) => (Number.isSafeInteger(value) ? (value as number) : 0);

  const logs: unknown[] = Object.values(Object(progress.logs));
  const best = Math.max(0, ...logs.map((log) => count(Object(log)[0]?.score)));
  const reached = Math.min(count(progress.reached), game.levels.length);
  const far = reached > 1 ? `, ${game.level_word} ${reached} of ${game.levels.length}` : "";
  setText(part("best"), best ? `Best ${figure(best)}${far}` : "No score yet");

  const earned = Object.values(Object(progress.awards)).map(count);
  const totals = new Map<string, number>();
  for (const [at, { icon: shape }] of game.awards.entries()) {
    const times = earned.filter((bits) => (bits >> at) & 1).length;
    if (times) totals.set(shape, times + (totals.get(shape) ?? 0));
  }
  const tallies = [...totals].map(([shape, times]) =>
    make("span", "", icon(shape, shape), `${times}`),
  );
  part("awards").replaceChildren(...tallies);

  const daily: Progress["daily"] = Object(progress.daily);
  const played = daily[today()];
  const days = streak(daily);
  setText(part("today"), shortDate(today()));
  const news = [played && `Scored ${figure(count(played.score))}`, days && `${days}-day streak`];
  showText(part("streak"), news.filter(Boolean).join(", "));
}
