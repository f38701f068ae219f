// Shows the panel that goes with each screen, and puts the focus where the next press belongs.
import type { Speaker } from "../audio/speaker";
import type { Manifest, Page, Result } from "../runtime/protocol";
import { settings } from "../storage/settings";
import { saves } from "../storage/store";
import { all, byId, icon, make, openDialog, setText, showText } from "./dom";
import { announce } from "./notices";
import { senderOf } from "./sender";
import { tally } from "./tally";
import { dailyName, verdictOf } from "./verdict";
import { figure, levelName, usualLog } from "./words";

let resultShown: string | undefined;

export const isLive = ({ screen }: Page): boolean =>
  screen === "intro" || screen === "countdown" || screen === "playing";

export const isMenu = ({ screen }: Page): boolean =>
  screen === "title" || screen === "instructions";

export function showPage(manifest: Manifest, page: Page, speaker: Speaker): void {
  const { screen, watching, result, shut } = page;
  const { dataset, classList } = document.body;
  Object.assign(dataset, { screen, level: page.level, seed: page.seed ?? "" });
  classList.toggle("watching", watching);
  classList.toggle("shut", shut);
  classList.toggle("onward", page.next > 0);
  const inRun = isLive(page) || screen === "paused";
  classList.toggle("in-run", inRun);
  classList.toggle("ended", Boolean(result));
  // Screen readers keep the arrows and letters for themselves, except in an application.
  byId("stage").setAttribute("role", isLive(page) && !watching ? "application" : "group");

  // A paused replay keeps its picture clear: the controls beside it say that it is paused.
  showPanel(result ? "end" : watching && inRun ? "" : screen);
  setText(byId("title-level"), describeRun(manifest, page));
  const [best] =
    screen === "title" && !page.date ? saves.log(manifest.key, usualLog(manifest, page.level)) : [];
  showText(byId("title-best"), best ? `Best ${figure(best.score)}` : "");
  setText(byId("paused-level"), describeRun(manifest, page));
  byId("paused-stake").hidden = !page.at_stake;
  const racing = inRun && page.rival !== null;
  const ghost = racing ? `${senderOf(page) || "Ghost"}: ${figure(page.rival ?? 0)}` : "";
  showText(byId("versus"), ghost);
  // A result comes again when it starts to take presses, in the middle of its tally.
  const shown = result ? watching + result.run + senderOf(page) : undefined;
  if (shown !== resultShown) {
    if (result) showResult(manifest, page, result);
    tally(speaker, shut && !settings.calm ? result?.score : undefined);
  }
  resultShown = shown;

  byId("pause").hidden = !inRun;
  byId("pause").setAttribute("aria-pressed", String(screen === "paused"));
  byId("reset").hidden = !inRun || watching;
  byId("replay-controls").hidden = !(inRun && watching);
  setText(byId("replay-pause"), screen === "paused" ? "Play" : "Pause");
  byId("next").hidden = !page.next;
  byId("share").hidden = !result;
  focusPage();
  if (screen === "countdown") announce(`${describeRun(manifest, page)}. Get ready.`);
}

export function showPanel(name: string): void {
  document.body.classList.toggle("decked", name === "title" || name === "end");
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
  if (date) return dailyName(date);
  return manifest.levels.length > 1 ? levelName(manifest, level) : "";
}

function showResult(manifest: Manifest, page: Page, result: Result): void {
  const { watching } = page;
  const { heading, context, message, notes } = verdictOf(manifest, page, result);
  setText(byId("end-heading"), heading);
  setText(byId("end-context"), context);
  setText(byId("end-message"), message);
  setText(byId("end-score"), figure(result.score));
  showText(byId("end-note"), notes);
  const retry = page.checkpoint && !watching ? "Play again starts from your checkpoint." : "";
  showText(byId("end-checkpoint"), retry);

  const stats = result.stats.map(([label, value]) =>
    make("div", "", make("dt", "", label), make("dd", "", value)),
  );
  byId("end-stats").replaceChildren(...stats);
  byId("end-awards").replaceChildren(...awardIcons(manifest, result.awards, true));
  byId("name-row").hidden = !result.rank;
  byId<HTMLInputElement>("name").value = settings.get("name");
  byId("again").hidden = watching;
  byId("watch").hidden = byId("beat").hidden = !watching;
  announce(`${heading}. ${message} Score ${result.score}. ${notes} ${retry}`);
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
