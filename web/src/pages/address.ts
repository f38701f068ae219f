// What a game page's address asks for, and the addresses of other pages.
import type { Command, GameManifest, Mode, Page } from "../runtime/protocol";
import { PLACE } from "../storage/parts";
import { saves } from "../storage/store";
import { signatureOf } from "../ui/sender";
import { today } from "../ui/words";

const query = () => new URLSearchParams(location.search);

/** Only the engine reads a link. This says whether to give it one. */
export const holdsRun = (text: string): boolean => /(#|%23)run(=|%3D)/.test(text);

export const dailyMode = ({ modes, daily_modes }: GameManifest, date: string): Mode => {
  const named = daily_modes.filter(([since]) => since <= date).pop()?.[1];
  return modes.find(({ mode }) => mode === named) ?? modes[0];
};

/** The mode that this page plays, and the name in its address if the game has no such mode. */
export function chooseMode(game: GameManifest): [Mode, unknown?: string] {
  const named = (name: unknown) => game.modes.find(({ mode }) => mode === name);
  const asked = query().get("mode")?.trim().toLowerCase();
  if (dateAsked()) return [dailyMode(game, dateAsked())];
  if (asked) return named(asked) ? [named(asked) as Mode] : [game.modes[0], asked];
  // An address that asks for anything at all means the first mode, as it always has.
  const bare = !(query().has("level") || query().has("seed") || holdsRun(location.hash));
  return [(bare && named(saves.get(PLACE, game.name).mode)) || game.modes[0]];
}

/** A bookmarked `?daily` is always today's, but a tab that is reloaded keeps the day that it had. */
const dateAsked = (): string =>
  query().has("daily") ? query().get("daily") || history.state?.date || today() : "";

/** Anything else in the address, such as a tracking query, is ignored. */
export function visit(): Command {
  const whole = (name: string) => /^\s*(-?\d{1,400})[\s.]*$/.exec(query().get(name) ?? "")?.[1];
  const [seed, level] = [whole("seed"), whole("level")];
  return [
    "visit",
    seed ? Number(BigInt.asUintN(30, BigInt(seed))) : -1,
    Math.max(0, Math.min(Number(level ?? 0), 1e6)),
    dateAsked(),
    holdsRun(location.hash) ? location.hash : "",
    query().get("resume") ?? String(history.state?.run ?? ""),
  ];
}

/** Keep the address and its history entry true to the page, so that a reload comes back to it. */
export function followPage({ name, key, mode, modes }: GameManifest & Mode, page: Page): void {
  const address = new URL(location.href);
  const { searchParams } = address;
  if (!page.watching && holdsRun(address.hash)) address.hash = "";
  if (!page.date) searchParams.delete("daily");
  searchParams.delete("resume");
  if (key !== name || (modes.length > 1 && searchParams.has("mode")))
    searchParams.set("mode", mode);
  const state = page.id ? { run: page.id, date: page.date } : null;
  const same = address.href === location.href && state?.run === history.state?.run;
  if (!same) history.replaceState(state, "", address);
}

/** The page of a mode of any game here, from a game's page. */
export function addressOf(key: string, asked: Record<string, string> = {}): string {
  const [name, mode] = key.split(":");
  const search = String(new URLSearchParams({ ...(mode && { mode }), ...asked }));
  // A host that serves folders may drop the query as it redirects from index.html.
  const file = location.pathname.endsWith("/") ? "" : "index.html";
  return `../${name}/${file}${search && "?"}${search}`;
}

/** Go to the page that a run is for. Back must not return to a link that led there. */
export function openElsewhere(key: string, run: string): void {
  location[holdsRun(location.hash) ? "replace" : "assign"](
    `${addressOf(key)}#run=${run}${signatureOf(run)}`,
  );
}

export function linkTo({ name, key, mode }: GameManifest & Mode, run: string): string {
  return `${location.href.split(/[?#]/)[0]}${key === name ? "" : `?mode=${mode}`}#run=${run}`;
}
