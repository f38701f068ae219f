// The words for how a run ended: the player's own, a race, or one that a friend sent.
import type { Manifest, Page, Result } from "../runtime/protocol";
import { nameControls } from "./control-names";
import { senderOf } from "./sender";
import { duration, figure, logName, shortDate, usualLog } from "./words";

export const dailyName = (date: string): string => `Daily challenge, ${shortDate(date)}`;

/** What was played: the day, or else the mode and the level as far as there is a choice of them. */
export function placeOf(manifest: Manifest, { date }: Page, { log }: Result): string {
  if (date) return dailyName(date);
  const { modes, mode_title, levels, spans_levels } = manifest;
  if (modes[1] && (!levels[1] || (spans_levels && log === usualLog(manifest, 1))))
    return mode_title;
  const level = logName(manifest, log);
  return modes[1] ? `${mode_title}, ${spans_levels ? "from " : ""}${level}` : level;
}

export function verdictOf(manifest: Manifest, page: Page, result: Result) {
  const { outcome, score, rank, speed } = result;
  const { rival } = page;
  const sender = senderOf(page);
  let heading = outcome === "won" ? "You Win" : "You Lose";
  let context = placeOf(manifest, page, result);
  let message = nameControls(result.message, manifest);
  const notes = rank ? [rank === 1 ? "New best!" : `Number ${rank} in your log`] : [];

  if (page.watching) {
    // The game's own message says "you", and this was somebody else.
    const ending = outcome === "won" ? "won in" : outcome ? "lasted" : "stopped after";
    heading = outcome ? "Can you beat it?" : "Unfinished run";
    message = `${sender || "Your friend"} scored ${figure(score)} and ${ending} ${duration(result.ticks)}.`;
  } else if (rival !== null) {
    const [lead, ghost] = [score - rival, sender || "the ghost"];
    heading = lead ? `You ${lead > 0 ? "Won" : "Lost"} the Race` : "The Race Is a Tie";
    context = `Your ${figure(score)} against ${ghost}'s ${figure(rival)}`;
    const gap = `${figure(Math.abs(lead))} ${lead > 0 ? "ahead of" : "behind"}`;
    notes.push(`${lead ? gap : "Level with"} ${ghost}`);
  } else if (manifest.endless) {
    heading = rank === 1 ? "Your Best Yet!" : score ? "Good Run!" : "Run Over";
    context = "You Lose in the end. Everyone does!";
  }
  if (speed < 100) notes.push(`At ${speed}% speed`);
  return { heading, context, message, notes: notes.join(" · ") };
}
