// The catalogue is static HTML. This adds the player's own bests, and the other ways to steer.

import { steerPage } from "../input/browsing";
import type { GameManifest } from "../runtime/protocol";
import { notices, saves } from "../storage/store";
import { all, byId, icon, make, setText, showText, whenReady } from "../ui/dom";
import { describeWaiting, waitingIn } from "../ui/waiting";
import { figure, shortDate, streak, today } from "../ui/words";
import { holdsRun } from "./address";
import { keepOffline } from "./offline";

whenReady(() => {
  const games: GameManifest[] = JSON.parse(byId("manifest").textContent as string);
  // Only the engine reads links. Any game's page leads on to the right one, or says what is wrong.
  const [first] = games;
  if (first && holdsRun(location.hash)) {
    return location.replace(`${first.name}/index.html${location.hash}`);
  }

  const showAll = () => games.forEach(showProgress);
  showAll();
  all("header")[0].append(...notices.splice(0).map((notice) => make("p", "", notice)));
  saves.watch(showAll);

  steerPage();
  addEventListener("load", keepOffline);
});

function showProgress(game: GameManifest): void {
  const part = (name: string) => all(`#game-${game.name} .${name}`)[0];
  const [{ key, levels, level_word, awards }] = game.modes;
  const progress = saves.progress(key);

  const best = Math.max(0, ...saves.logKeys(key).map((log) => saves.log(key, log)[0]?.score ?? 0));
  const reached = Math.min(progress.reached, levels.length);
  const far = reached > 1 ? `, ${level_word} ${reached} of ${levels.length}` : "";
  setText(part("best"), best ? `Best ${figure(best)}${far}` : "No score yet");

  const [waiting] = waitingIn(game);
  const words = waiting ? ["A run is waiting", describeWaiting(game, waiting)] : [];
  showText(part("waiting"), words.filter(Boolean).join(": "));

  const earned = Object.values(progress.awards);
  const totals = new Map<string, number>();
  for (const [at, { icon: shape }] of awards.entries()) {
    const times = earned.filter((bits) => (bits >> at) & 1).length;
    if (times) totals.set(shape, times + (totals.get(shape) ?? 0));
  }
  const tallies = [...totals].map(([shape, times]) =>
    make("span", "", icon(shape, shape), `${times}`),
  );
  part("awards").replaceChildren(...tallies);

  const daily = saves.daily(game.name);
  const played = daily[today()];
  const days = streak(daily);
  setText(part("today"), shortDate(today()));
  const news = [played && `Scored ${figure(played.score)}`, days && `${days}-day streak`];
  showText(part("streak"), news.filter(Boolean).join(", "));
}
