// What the player has done: the best scores and other modes beside the stage, and the way into the
// Levels, Scores and Daily dialogs, whose code is fetched when one of them is first opened.

import type { MenuName, Menus, makeMenus } from "../menus";
import { addressOf, dailyMode } from "../pages/address";
import { download, loadFile } from "../runtime/downloads";
import type { Command, Manifest, Mode, Page } from "../runtime/protocol";
import { PLACE } from "../storage/parts";
import { saves } from "../storage/store";
import { all, byId, make } from "./dom";
import { modeClass, modeLabel, standings } from "./modes";
import { scoreOf, usualLog } from "./words";

declare const pipcadeMenus: typeof makeMenus;

const BESIDE_THE_STAGE = 5;
/** A result shares its row with Next and Share. */
const MODES_IN_A_ROW = { title: 2, result: 1 };

export class ProgressView {
  onNews = (): void => {};
  /** The log that Scores opens on, its newest entry, and the mode that Levels opens on. */
  private readonly place: { log: string; newest?: string; mode?: Mode } = { log: "1" };
  private menus?: Promise<Menus>;

  constructor(
    private readonly manifest: Manifest,
    private readonly play: (command: Command) => void,
    private readonly dailyLevel: (key: string, levels: number, date: string) => number | undefined,
  ) {
    saves.watch(() => this.onNews());
  }

  /** Follow the run on show. */
  follow(page: Page): void {
    const { level, result } = page;
    const { name, key } = this.manifest;
    const own = result?.log ?? usualLog(this.manifest, level);
    const log = saves.log(key, own);
    // A win moves the title on to a level with no scores, and the last one is what is wanted.
    this.place.log =
      log.length || result ? own : String(saves.get(PLACE, name)[`log ${key}`] ?? own);
    this.place.newest = result?.id;
    const rows = log.slice(0, BESIDE_THE_STAGE).map((entry) => {
      const who = make("bdi", "", entry.name || "Player");
      return make(
        "li",
        entry.id === result?.id ? "newest" : "",
        who,
        make("b", "", scoreOf(entry)),
      );
    });
    byId("best-list").replaceChildren(...rows);
    document.body.classList.toggle("scored", rows.length > 0);
    this.showModes(page);
    // If it was opened before the engine had loaded, it could not name the level.
    if (byId<HTMLDialogElement>("daily-dialog").open) this.showDays();
  }

  showLevels = () => this.show("levels");
  showScores = () => this.show("scores");
  showDays = () => this.show("daily");

  /** The title shows the other modes, and a result offers one that has opened. */
  private showModes({ screen, result, watching }: Page): void {
    const title = screen === "title";
    // Reading every log is not for the moment when a run starts.
    const known = title || (result && !watching) ? standings(saves, this.manifest) : [];
    const shown = known
      .filter(({ mode, fresh }) => mode.key !== this.manifest.key && (title || fresh))
      .slice(0, MODES_IN_A_ROW[title ? "title" : "result"]);
    const buttons = shown.map((standing) => {
      const { mode, open } = standing;
      const button = make("button", modeClass(standing), ...modeLabel(standing, true));
      button.onclick = () => {
        if (open) return location.assign(addressOf(mode.key, { mode: mode.mode }));
        this.place.mode = mode;
        all("[data-opens=levels]")[0].click();
      };
      return button;
    });
    const row = byId("modes");
    // Replacing the same buttons would drop the focus, and a click that has begun.
    if (row.textContent !== buttons.map((button) => button.textContent).join("")) {
      row.replaceChildren(...buttons);
    }
    row.hidden = !buttons.length;
  }

  /** Called just before a dialog opens, and again if the save changes while it is open. */
  private async show(name: MenuName) {
    const dialog = byId<HTMLDialogElement>(`${name}-dialog`);
    const [retry] = all(".fetch button", dialog);
    const first = !dialog.open || dialog.dataset.state !== "ready";
    if (first) dialog.dataset.state = "loading";
    this.menus ??= this.fetchMenus();
    const menus = await this.menus.catch(() => undefined);
    dialog.dataset.state = menus ? "ready" : "failed";
    if (menus) return dialog.open && menus[name](first);
    this.menus = undefined;
    retry.onclick = () => this.show(name);
    retry.focus();
  }

  private async fetchMenus(): Promise<Menus> {
    const { manifest, play, place, dailyLevel } = this;
    const { urls } = manifest;
    const [maps] = await Promise.all([
      download(urls.maps).then((response) => response.json()),
      loadFile("link", { rel: "stylesheet", href: urls.menus_sheet }),
      loadFile("script", { src: urls.menus }),
    ]);
    return pipcadeMenus({ manifest, maps, saves, place, play, addressOf, dailyMode, dailyLevel });
  }
}
