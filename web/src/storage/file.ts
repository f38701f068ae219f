// A save as a file that the player carries to another device.
import { hash, parse } from "./disk";
import { count, FORMAT, fields, readSave, type Save, size, VERSION } from "./format";
import { gameOf, type SaveStore } from "./saves";

export const MOST_SAVE_BYTES = 5 * 1024 * 1024;
export const NOT_A_SAVE = "This file is not a Pipcade save.";
/** Past this many letters indentation is left out, so that the file stays within the limit. */
const MOST_INDENTED = 1_000_000;

/** A file that cannot be imported. The message is written for the player. */
export class Refusal extends Error {}

export function exportText(save: Save): string {
  const file = { format: FORMAT, version: VERSION, ...save, check: check(save) };
  const plain = JSON.stringify(file);
  return `${plain.length > MOST_INDENTED ? plain : JSON.stringify(file, null, 1)}\n`;
}

/** Merge a file's text into the save, and return what to tell the player. `step` hears progress. */
export async function importText(
  saves: SaveStore,
  text: string,
  known: string[],
  step: (done: number) => unknown,
): Promise<string> {
  const data = fields(parse(text));
  if (data.format !== FORMAT) {
    const cut = !Object.keys(data).length && text.includes(FORMAT);
    throw new Refusal(
      cut ? "This save is cut short or altered, so nothing was imported." : NOT_A_SAVE,
    );
  }
  if (count(data.version) > VERSION) {
    throw new Refusal("This save comes from a newer version of Pipcade. Update to import it.");
  }
  await step(0.3);
  const save = readSave(data);
  const games = [...new Set(Object.keys(save.games).map(gameOf))].sort();
  const strangers = games.filter((game) => !known.includes(game));
  const listed = strangers.join(", ").slice(0, 80);
  if (games.length && strangers.length === games.length) {
    throw new Refusal(`This save is for an unknown game: this arcade has no ${listed}.`);
  }
  await step(0.5);
  const whole = size(save) >= size([data.settings, data.games]);
  // Reading mends some changes, such as accents that were decomposed on the way.
  const same =
    [undefined, check(save)].includes(data.check as string) || data.check === check(data);
  await step(0.7);
  if (!saves.addWhole(save)) {
    throw new Refusal("Storage is blocked or has no room for this save, so nothing was imported.");
  }
  const notices = [
    "Imported: the scores in the file have joined yours.",
    !whole && "Parts of it could not be read, and were left out.",
    !same && "It differs from what was exported.",
    listed && `Those for games that this arcade lacks are kept too: ${listed}.`,
  ];
  return notices.filter(Boolean).join(" ");
}

/** A hash of the values alone, so that re-saving the file in another style keeps it valid. */
function check({ settings, games }: Partial<Record<keyof Save, unknown>>): string {
  return hash(canonical([settings, games]));
}

function canonical(value: unknown): string {
  if (typeof value === "string") return `"${value},`;
  if (typeof value !== "object" || !value) return `${Number(value)},`;
  const sorted = () => Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `(${(Array.isArray(value) ? value : sorted()).map(canonical).join("")})`;
}
