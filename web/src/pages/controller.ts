// Sends the engine commands and ticks, and passes each update on to the devices.
import { Speaker } from "../audio/speaker";
import { Buttons } from "../input/buttons";
import { HostError } from "../runtime/downloads";
import type { Command, Manifest, Page, Update } from "../runtime/protocol";
import { Python } from "../runtime/python";
import { makeDevice } from "../storage/device";
import { PLACE } from "../storage/parts";
import type { RunStore } from "../storage/runs";
import { settings } from "../storage/settings";
import { clock, keepStorage, notices, runsOf, saves } from "../storage/store";
import { ProgressBars } from "../ui/bars";
import { followControls } from "../ui/control-names";
import { byId, openDialog, setText } from "../ui/dom";
import { clearToasts, refuse, toast } from "../ui/notices";
import { ProgressView } from "../ui/progress";
import { focusPage, isLive, isMenu, showPage, showPanel } from "../ui/screens";
import { noteSender } from "../ui/sender";
import { showWaiting } from "../ui/waiting";
import { followPage, linkTo, openElsewhere } from "./address";
import { Output } from "./output";

/** Checking a run takes this much of each frame, or this many calls if the clock stands still. */
const CHECKING = { ms: 10, calls: 40 };

const FIRST_PAGE: Page = {
  screen: "title",
  watching: false,
  shut: false,
  id: "",
  level: 1,
  current_level: 1,
  at_stake: false,
  checkpoint: false,
  seed: null,
  date: "",
  rival: null,
  next: 0,
  result: null,
};

export class PageController {
  page = FIRST_PAGE;
  readonly buttons = new Buttons((command) => this.queue(command));
  readonly speaker = new Speaker();
  readonly progress: ProgressView;
  /** There once the runtime has loaded. */
  python?: Python;
  onCommand = (): void => {};
  private output?: Output;
  private commands: Command[] = [];
  private failed = false;
  private busy = false;
  /** Another page is loading, and a change to the address would stop it. */
  private leaving = false;
  private readonly bars = new ProgressBars();
  private readonly runs: RunStore;

  constructor(private readonly manifest: Manifest) {
    this.progress = new ProgressView(
      manifest,
      (command) => {
        openDialog()?.close();
        this.send(command);
      },
      (...asked) => this.python?.dailyLevel(...asked),
    );
    this.runs = runsOf(manifest.key);
    saves.watch(() => this.showSaved());
    const showWords = () => this.output?.showWords(isMenu(this.page));
    settings.watch(followControls(manifest, showWords));
  }

  async load(): Promise<void> {
    let python: Python;
    try {
      python = await Python.load(this.manifest);
    } catch (error) {
      const able = typeof WebAssembly === "object" && typeof DecompressionStream === "function";
      const remedy =
        error instanceof HostError
          ? "The site lacks a file, perhaps while it is updated. Try again in a minute."
          : "Check your connection.";
      const advice = able ? remedy : "It needs a recent browser, with WebAssembly.";
      byId("retry").hidden = !able;
      this.stop(`The game could not load. ${advice}`, String(error));
      return;
    }
    this.speaker.assets = python.assets;
    this.output = new Output(python.assets, this.manifest, this.speaker, (steps) => {
      if (this.inPlay()) this.buttons.pickCard(steps);
    });
    this.python = python;
    python.assets.more?.join(this);
    this.open(true);
    document.body.classList.add("ready");
  }

  /** Start the engine, or start it afresh after an error. */
  open(withDemos: boolean): void {
    this.failed = false;
    this.commands.unshift(["settings", settings.calm, settings.get("speed")]);
    const device = makeDevice(saves, this.runs, this.manifest.key, clock);
    this.guard(() => this.python?.open(device, withDemos));
    this.advance(0);
  }

  /** Give a command with the next frame. */
  queue(command: Command): void {
    noteSender(command);
    this.commands.push(command);
    this.onCommand();
  }

  /** Give a command now. Before the runtime has loaded it is remembered. */
  send(command: Command): void {
    this.queue(command);
    this.advance(0);
  }

  /** Whether the buttons belong to the game just now, rather than to a menu. */
  inPlay(): boolean {
    const { page } = this;
    return !this.failed && !openDialog() && (page.shut || (isLive(page) && !page.watching));
  }

  /** Whether time changes nothing on this screen. */
  isStill(): boolean {
    return this.page.screen === "paused" || (isMenu(this.page) && settings.calm);
  }

  advance(ticks: number): void {
    const { python } = this;
    const checking = this.page.screen === "loading";
    const due = (ticks > 0 && !this.isStill()) || this.commands.length > 0 || checking;
    if (!python || this.failed || this.busy || !due) return;
    const began = performance.now();
    this.busy = true;
    this.guard(() => {
      let calls = 0;
      do {
        const commands = this.commands.splice(0);
        const pressed = commands.some(([name]) => name === "press" || name === "tap");
        this.show(python.frame(checking ? 0 : ticks, commands), ticks, pressed);
      } while (
        this.page.screen === "loading" &&
        performance.now() < began + CHECKING.ms &&
        ++calls < CHECKING.calls
      );
    });
    this.busy = false;
    if (ticks && !checking) this.output?.board.took(performance.now() - began);
  }

  snapshot(): object {
    const { result } = this.page;
    const waiting = { screen: "loading", tick: 0, level: 1, score: 0, hash: null, state: null };
    const mode = this.manifest.mode || null;
    const run = this.python && !this.failed ? this.python.snapshot() : waiting;
    return {
      mode,
      ...run,
      held: this.buttons.held,
      link: result ? linkTo(this.manifest, result.run) : null,
    };
  }

  private show(update: Update, ticks: number, pressed: boolean): void {
    this.leaving = update.elsewhere !== undefined;
    if (update.elsewhere) openElsewhere(...update.elsewhere);
    if (update.page) this.turnTo(update.page);
    for (const notice of [...notices.splice(0), ...(update.notices ?? [])]) toast(notice);
    if (update.refusal) {
      this.queue(["pause"]);
      followPage(this.manifest, this.page);
      refuse(update.refusal);
    }
    if (update.progress !== undefined) this.bars.show(update.progress, this.page.screen);
    if (!update.marks || !this.output) return;
    this.output.show(update, ticks, pressed, isMenu(this.page));
    const silent = isMenu(this.page) || this.page.screen === "paused" || document.hidden;
    this.speaker.sustain(silent ? {} : this.output.extras);
  }

  private turnTo(page: Page): void {
    const before = this.page;
    this.page = page;
    if (!isLive(page)) this.buttons.letGo();
    else if (isMenu(before)) clearToasts();
    if (page.screen === "paused" || (isMenu(page) && !isMenu(before))) this.speaker.hush();
    if (!this.failed && !this.leaving) followPage(this.manifest, page);
    if (page.result?.rank) keepStorage();
    if (page.screen === "playing" && page.id) this.rememberMode();
    showPage(this.manifest, page, this.speaker);
    this.showSaved();
  }

  private showSaved(): void {
    this.progress.follow(this.page);
    if (!this.failed) showWaiting(this.manifest, this.page, (command) => this.send(command));
  }

  private rememberMode(): void {
    const { name, mode, modes } = this.manifest;
    if (modes.length > 1) saves.put(PLACE, name, { ...saves.get(PLACE, name), mode });
  }

  /** An error in the game's code stops with a message, never with a frozen canvas. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      const detail = (error instanceof Error ? error.message : String(error)).trim();
      // Taking up the same run unasked might only bring the same error.
      this.runs.fail(this.python?.runId() ?? "");
      byId("retry").hidden = true;
      byId("recover").hidden = false;
      this.commands = [];
      this.stop(`The game's code failed. ${detail.split("\n").pop()}`, detail);
      dispatchEvent(new CustomEvent("pipcade-error", { detail }));
    }
  }

  private stop(reason: string, detail: string): void {
    this.failed = true;
    this.speaker.hush();
    this.turnTo({ ...FIRST_PAGE, level: this.page.level, seed: this.page.seed });
    this.commands = [];
    setText(byId("error-reason"), reason);
    setText(byId("error-detail"), detail);
    showPanel("error");
    focusPage();
  }
}
