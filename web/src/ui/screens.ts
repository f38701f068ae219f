// Shows the panel that goes with each screen, and puts the focus where the next press belongs.
import type { Manifest, Page, Result } from "../runtime/protocol";
import { settings } from "../storage/settings";
import { nameControls } from "./control-names";
import { all, byId, icon, make, openDialog, setText, showText } from "./dom";
import { announce } from "./notices";
import { duration, figure, levelName, logName, shortDate } from "./words";

const HEADINGS = { won: "You Win", lost: "You Lose", "": "Unfinished run" };

export const isLive = ({ screen }: Page): boolean =>
  screen === "intro" || screen === "countdown" || screen === "playing";

export const isMenu = ({ screen }: Page): boolean =>
  screen === "title" || screen === "instructions";

export function showPage(manifest: Manifest, page: Page): void {
  const { screen, watching, result, shut } = page;
  const { dataset, classList } = document.body;
  Object.assign(dataset, { screen, level: page.level, seed: page.seed ?? "" });
  classList.toggle("watching", watching);
  classList.toggle("shut", shut);
  classList.toggle("onward", page.next > 0);
  const inRun = isLive(page) || screen === "paused";
  classList.toggle("in-run", inRun);
  // Screen readers keep the arrows and letters for themselves, except in an application.
  byId("stage").setAttribute("role", isLive(page) && !watching ? "application" : "group");

  // A paused replay keeps its picture clear: the controls beside it say that it is paused.
  showPanel(result ? "end" : watching && inRun ? "" : screen);
  setText(byId("title-level"), describeRun(manifest, page));
  setText(byId("paused-level"), describeRun(manifest, page));
  byId("paused-stake").hidden = !page.at_stake;
  showText(byId("versus"), inRun && page.rival !== null ? `Ghost: ${figure(page.rival)}` : "");
  if (result) showResult(manifest, page, result);

  byId("pause").hidden = !inRun;
  byId("pause").setAttribute("aria-pressed", String(screen === "paused"));
  byId("reset").hidden = !inRun || watching;
  byId("replay-controls").hidden = !(inRun && watching);
  setText(byId("replay-pause"), screen === "paused" ? "Play" : "Pause");
  byId("next").hidden = !page.next || shut;
  byId("share").hidden = !result || shut;
  focusPage();
  if (screen === "countdown") announce(`${describeRun(manifest, page)}. Get ready.`);
}

export function showPanel(name: string): void {
  for (const panel of all("#stage .screen")) panel.hidden = panel.id !== `${name}-screen`;
}

/** Focus the likeliest next button, or the stage while the keys belong to the game. */
export function focusPage(): void {
  // In an iframe, the keyboard is the host page's until the player clicks.
  if (openDialog() || (self !== top && !document.hasFocus())) return;
  const shut = document.body.classList.contains("shut");
  const likeliest = shut ? [] : [byId("next"), ...all("#stage .screen .main, #replay-pause")];
  const target = likeliest.find((button) => !button.closest("[hidden]")) ?? byId("stage");
  target.focus({ preventScroll: true });
}

function describeRun(manifest: Manifest, { date, current_level: level }: Page): string {
  if (date) return `Daily challenge, ${shortDate(date)}`;
  return manifest.levels.length > 1 ? levelName(manifest, level) : "";
}

function showResult(manifest: Manifest, page: Page, result: Result): void {
  const { watching, rival } = page;
  const heading = watching && result.outcome ? "Can you beat it?" : HEADINGS[result.outcome];
  setText(byId("end-heading"), heading);
  setText(byId("end-message"), nameControls(result.message, manifest));
  setText(byId("end-score"), figure(result.score));

  const notes = [];
  if (watching) {
    const ending = result.outcome ? `${result.outcome} in ` : "";
    notes.push(`${logName(manifest, result.log)}, ${ending}${duration(result.ticks)}`);
  }
  if (result.rank)
    notes.push(result.rank === 1 ? "New best!" : `Number ${result.rank} in your log`);
  if (rival !== null) notes.push(raceVerdict(result.score - rival));
  if (result.speed < 100) notes.push(`At ${result.speed}% speed`);
  showText(byId("end-note"), notes.join(" · "));

  const stats = result.stats.map(([label, value]) =>
    make("div", "", make("dt", "", label), make("dd", "", value)),
  );
  byId("end-stats").replaceChildren(...stats);
  // A loss that earned nothing gets a smaller panel, which leaves more of the scene in view.
  const awarded = result.awards > 0 || result.outcome === "won";
  byId("end-awards").replaceChildren(...(awarded ? awardIcons(manifest, result.awards, true) : []));

  byId("name-row").hidden = !result.rank;
  byId<HTMLInputElement>("name").value = settings.get("name");
  byId("again").hidden = watching;
  byId("watch").hidden = byId("beat").hidden = !watching;
  if (page.shut || watching) {
    announce(`${heading}. ${result.message} Score ${result.score}. ${notes.join(". ")}`);
  }
}

function raceVerdict(lead: number): string {
  if (lead === 0) return "Level with the ghost";
  return `${figure(Math.abs(lead))} ${lead > 0 ? "ahead of" : "behind"} the ghost`;
}

export function awardIcons({ awards }: Manifest, earned: number, named = false): Element[] {
  return awards.map(({ label, icon: shape }, at) => {
    const has = ((earned >> at) & 1) === 1;
    const picture = icon(shape, `${label}: ${has ? "earned" : "not earned"}`);
    const award = make("span", has ? "award" : "award unearned", picture);
    if (named) {
      award.append(make("small", "", label));
      award.lastElementChild?.setAttribute("aria-hidden", "true");
    }
    return award;
  });
}
