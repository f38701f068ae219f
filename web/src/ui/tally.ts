// Counts a score up and lands its awards. It is only for the eye: the true figures are there already.
import type { Speaker } from "../audio/speaker";
import { all, byId, setText } from "./dom";
import { figure } from "./words";

const BEAT_MS = 60;
const BEATS = { counting: 14, award: 5 };

let turn = 0;

/** Stop any tally that is running, and start one if there is a score. */
export function tally(speaker: Speaker, score?: number): void {
  const mine = ++turn;
  const count = byId("end-count");
  setText(count, score ? "0" : "");
  if (score === undefined) return;
  const awards = all("#end-awards .award:not(.unearned)");
  for (const award of awards) award.classList.add("unearned");
  const began = performance.now();
  let [beat, landed] = [0, 0];

  const step = () => {
    if (mine !== turn) return;
    const now = Math.floor((performance.now() - began) / BEAT_MS);
    const counting = now < BEATS.counting;
    if (now > beat && score) {
      setText(count, counting ? figure(Math.floor((score * now) / BEATS.counting)) : "");
      if (counting) speaker.sound("select", now, 25);
    }
    beat = now;
    while (awards[landed] && now >= BEATS.counting + landed * BEATS.award) {
      awards[landed].classList.replace("unearned", "landed");
      speaker.sound("coin", 2 * landed++, 70);
    }
    if (counting || awards[landed]) requestAnimationFrame(step);
  };
  step();
}
