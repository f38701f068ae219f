// The host's choice of games, modes, levels and lengths. Each change is sent as it is made.
import { all, byId, make } from "../ui/dom";
import { levelName } from "../ui/words";
import { arcade, type Offer, offerOf, type Round, titleOf } from "./scene";

const SECONDS = [60, 90, 120, 150, 180];
const MOST_ROUNDS = 12;

export function showPlanForm(plan: Round[], choose: (plan: Round[]) => void): void {
  const change = (next: Round[]) => {
    const at = all("select, button", byId("plan-dialog")).indexOf(
      document.activeElement as HTMLElement,
    );
    showPlanForm(next, choose);
    const controls = all("select, button", byId("plan-dialog"));
    const focus = next.length > plan.length ? byId("plan-add") : controls[at];
    (focus?.matches(":enabled") ? focus : controls[0]).focus();
    choose(next);
  };
  const rows = plan.map((round, at) => {
    const edit = (edits: Partial<Round>) =>
      change(plan.map((one) => (one === round ? { ...one, ...edits } : one)));
    const offer = offerOf(round.key) as Offer;
    const label = (what: string) => `${what} of round ${at + 1}`;
    const games = arcade.modes.map((one): Choice => [one.key, titleOf(one)]);
    const levels = offer.levels.map((_, n): Choice => [n + 1, levelName(offer, n + 1)]);
    const lengths = SECONDS.map((seconds): Choice => [seconds, `${seconds} s`]);
    const remove = make("button", "", "Remove");
    remove.setAttribute("aria-label", `Remove round ${at + 1}`);
    Object.assign(remove, {
      disabled: plan.length < 2,
      onclick: () => change(plan.filter((one) => one !== round)),
    });
    return make(
      "li",
      "",
      select(label("Game"), games, round.key, (key) => edit({ key, level: 1 })),
      select(label("Level"), levels, round.level, (level) => edit({ level: Number(level) })),
      select(label("Length"), lengths, round.seconds, (to) => edit({ seconds: Number(to) })),
      remove,
    );
  });
  byId("plan-rows").replaceChildren(...rows);
  const add = byId<HTMLButtonElement>("plan-add");
  add.disabled = plan.length >= MOST_ROUNDS;
  const unplayed = arcade.modes.find(({ key }) => plan.every((round) => round.key !== key));
  add.onclick = () =>
    change([...plan, { key: (unplayed ?? arcade.modes[0]).key, level: 1, seconds: 90 }]);
}

type Choice = [value: string | number, text: string];

function select(label: string, choices: Choice[], chosen: Choice[0], set: (value: string) => void) {
  const field = make(
    "select",
    "",
    ...choices.map(([value, text]) => new Option(text, String(value))),
  );
  field.setAttribute("aria-label", label);
  return Object.assign(field, { value: String(chosen), onchange: () => set(field.value) });
}
