// The catalogue is static HTML. This adds the player's own progress, and the other ways to steer.

import { steerPage } from "../input/browsing";
import type { GameManifest } from "../runtime/protocol";
import { notices, saves } from "../storage/store";
import { all, byId, make, setText, showText, whenReady } from "../ui/dom";
import { levelsCleared, modeClass, modeLabel, standings, tallies, trail } from "../ui/modes";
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
  const modes = standings(saves, game);
  const [{ mode, best, reached }] = modes;
  const { levels, level_word } = mode;
  const far = reached > 1 ? `, ${level_word} ${reached} of ${levels.length}` : "";
  setText(part("best"), best ? `Best ${figure(best)}${far}` : "No score yet");

  part("trail")?.replaceChildren(...trail(levels.length, levelsCleared(saves, modes[0])));

  for (const [at, link] of all<HTMLAnchorElement>(`#game-${game.name} .modes a`).entries()) {
    const standing = modes[at];
    link.className = `button ${modeClass(standing)}`;
    const label = modeLabel(standing);
    // Replacing the same words would drop a click that has begun.
    if (link.textContent !== label.map((node) => node.textContent).join("")) {
      link.replaceChildren(...label);
    }
    if (standing.open) link.href = `${game.name}/index.html?mode=${standing.mode.mode}`;
    else link.removeAttribute("href");
  }

  const [waiting] = waitingIn(game);
  const words = waiting ? ["A run is waiting", describeWaiting(game, waiting)] : [];
  showText(part("waiting"), words.filter(Boolean).join(": "));
  part("about").classList.toggle("waits", Boolean(waiting));

  part("awards").replaceChildren(...tallies(mode, saves.progress(mode.key).awards));

  const daily = saves.daily(game.name);
  const played = daily[today()];
  const days = streak(daily);
  setText(part("today"), shortDate(today()));
  const news = [played && `Scored ${figure(played.score)}`, days && `${days}-day streak`];
  showText(part("streak"), news.filter(Boolean).join(", "));
}
