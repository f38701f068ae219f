// Runs in a game's page when that is one board of a party or of Versus. It has no clock of its own,
// and never touches the player's saves.
import { Buttons, using } from "../input/buttons";
import { Gamepads } from "../input/gamepad";
import { isButton, listenToKeyboard } from "../input/keyboard";
import { ACTIONS } from "../input/keymap";
import { listenToPointers } from "../input/touch";
import { Output } from "../pages/output";
import { loadFile } from "../runtime/downloads";
import {
  BUTTON_NAMES,
  BUTTONS,
  type Command,
  type Manifest,
  type Page,
  POINTER,
  type SeatCommand,
} from "../runtime/protocol";
import { Python } from "../runtime/python";
import { settings } from "../storage/settings";
import { nameControls, ownNames } from "../ui/control-names";
import { all, byId, make } from "../ui/dom";
import { readAnnouncements } from "../ui/notices";
import { figure } from "../ui/words";
import { seatDevice } from "./seat-device";
import type { RunCopy, SeatElement, Seating } from "./seating";

const TICKS = {
  /** Between copies of the run in play. A very long one goes less often. */
  copy: 30,
  /** On a result, before a press means another try, or a spectator moves on. */
  rest: 36,
};
const LETTERS_A_TICK = 100;
const MOST_CALLS = 40;

export class Seat {
  readonly buttons = new Buttons((command) => this.queue(command));
  readonly ownNames = ownNames;
  readonly output: Output;
  page: Pick<Page, "screen"> = { screen: "title" };
  audible = false;
  /** It is working through a run that began before it was shown. */
  behind = false;
  /** The milliseconds of each frame that this may take. */
  catchUp = 3;
  onRun: (copy: RunCopy, final: boolean) => void = () => {};
  onAgain = (): void => {};

  private commands: (Command | SeatCommand)[] = [];
  private gamepads?: Gamepads;
  private readonly verdict = make("div", "verdict");
  private frozen = false;
  private told = 0;
  private speed = 100;
  private copy?: RunCopy;
  private resumed = "";
  private sinceCopy = 0;
  private sinceEnd = -1;
  private whole = false;
  private broken = false;
  private waiting?: SeatCommand;

  constructor(
    private readonly seating: Seating,
    private readonly manifest: Manifest,
    private readonly python: Python,
  ) {
    const sound = (name: string, ...rest: number[]) => {
      if (this.audible) seating.speaker.sound(name, ...rest);
    };
    this.output = new Output(python.assets, manifest, { sound, hush() {} }, (steps) =>
      this.buttons.pickCard(steps),
    );
    byId("stage").append(this.verdict);
    if (seating.role === "phone") this.listen();
    this.open(true);
  }

  get assets() {
    return this.python.assets;
  }

  /** The run on show has ended, and its ending has been seen. */
  get rested(): boolean {
    return this.sinceEnd >= TICKS.rest;
  }

  /** The game's own words, with the names of this seat's controls. */
  words(line: string): string {
    return nameControls(line, this.manifest);
  }

  setSpeed(speed: number): void {
    if (speed !== this.speed) this.commands.push(["settings", settings.calm, speed]);
    this.speed = speed;
  }

  demo(): void {
    this.begin(["home"]);
  }

  enter(level: number, seed: number, ghost: string, score: number, counted: boolean): void {
    this.handIn();
    this.begin(["enter", level, seed, ghost, score, counted]);
    this.copy = { run: "", score: 0, tick: 0 };
  }

  /** Carry on with a run that a reload broke off. */
  takeUp(run: string): void {
    this.resumed = run;
    this.begin(["take_up", "run"]);
    this.copy = { run: "", score: 0, tick: 0 };
  }

  /** Pass on the run in play as it stands. With `final`, it goes no further. */
  report(final = false): void {
    if (!this.copy) return;
    this.commands.push(["refresh"]);
    this.advance(0);
    const { copy } = this;
    if (final) this.copy = undefined;
    if (copy?.tick) this.onRun(copy, final);
  }

  handIn(): void {
    this.report(true);
  }

  /** Stand still, and show nothing more until there is a run to follow. */
  standBy(): void {
    this.begin(["refresh"]);
    this.frozen = true;
  }

  /** Show another's run, which may be still growing. With `last`, only that many ticks of it. */
  follow(run: string, whole: boolean, last = 0): void {
    const command: SeatCommand = ["follow", run, whole, last];
    if (this.whole && !this.rested && !last) this.waiting = command;
    else {
      this.begin(command, Boolean(last));
      [this.whole, this.frozen] = [whole, false];
    }
  }

  /** A frozen seat takes no time and no press, but knows what is held when it thaws. */
  freeze(frozen: boolean): void {
    if (frozen === this.frozen) return;
    this.frozen = frozen;
    if (!frozen) this.catchUpWithButtons();
  }

  advance(ticks: number): void {
    const due = this.frozen ? 0 : ticks;
    if (ticks) this.gamepads?.poll();
    if (!this.broken && (due || this.commands.length || this.behind))
      this.guard(() => this.step(due));
    if (this.sinceEnd >= 0) this.sinceEnd += due;
    this.verdict.classList.toggle("rested", this.rested);
    if (this.waiting && this.rested) this.follow(...(this.waiting.slice(1) as [string, boolean]));
    this.sinceCopy += due;
    if (this.sinceCopy >= Math.max(TICKS.copy, (this.copy?.run.length ?? 0) / LETTERS_A_TICK)) {
      this.sinceCopy = 0;
      this.report();
    }
    if (this.seating.role === "phone") readAnnouncements();
  }

  focus(): void {
    byId("stage").focus({ preventScroll: true });
  }

  snapshot(): object {
    return this.python.snapshot();
  }

  private begin(command: Command | SeatCommand, anew = true): void {
    this.commands.push(command);
    [this.copy, this.waiting, this.whole, this.broken] = [undefined, undefined, false, false];
    if (!anew && this.sinceEnd < 0) return;
    [this.told, this.sinceEnd, this.sinceCopy] = [0, -1, 0];
    this.verdict.replaceChildren();
  }

  private step(ticks: number): void {
    const began = performance.now();
    let calls = 0;
    do {
      const commands = this.commands.splice(0);
      const pressed = commands.some(([name]) => name === "press" || name === "tap");
      const update = this.python.frame(this.behind ? 0 : ticks, commands);
      if (update.page) this.turnTo(update.page);
      this.behind = Boolean(update.behind) || this.page.screen === "loading";
      if (update.marks) this.output.show(update, ticks, pressed, this.page.screen === "title");
    } while (this.behind && performance.now() < began + this.catchUp && ++calls < MOST_CALLS);
    if (ticks && !this.behind) this.output.board.took(performance.now() - began);
  }

  private turnTo(page: Page): void {
    const { screen, result } = page;
    this.page = page;
    document.body.dataset.screen = screen;
    if (screen === "paused") this.commands.push(["resume"]);
    else if (screen === "title" && this.copy) this.end("That run could not be read.", "");
    else if (result && this.sinceEnd < 0)
      this.end(result.outcome && result.message, result.outcome && figure(result.score));
    else if (!result && !this.frozen && screen !== "title") this.catchUpWithButtons();
  }

  private end(message: string, score: string): void {
    [this.sinceEnd, this.copy] = [0, undefined];
    const { role } = this.seating;
    const again = make("button", "main", role === "phone" ? "Try again" : "Press to try again");
    again.onclick = () => this.queue(["tap", 0, 0]);
    this.verdict.replaceChildren(
      ...(message ? [make("p", "", make("b", "", score), message)] : []),
      ...(role === "spectator" ? [] : [again]),
    );
  }

  inPlay = (): boolean => true;

  queue(command: Command): void {
    const [name, bit] = command as [string, number];
    // The pointer is not among the buttons that are caught up with afterwards.
    if (
      (this.frozen && !(name === "release" && bit === POINTER)) ||
      this.seating.role === "spectator"
    )
      return;
    if (this.sinceEnd >= 0) {
      if (name !== "release" && this.rested) this.onAgain();
      return;
    }
    if (name !== "tap") this.told = name === "press" ? this.told | bit : this.told & ~bit;
    this.commands.push(command);
  }

  /** A direction takes hold again. The press that asked for another try must not. */
  private catchUpWithButtons(): void {
    for (const name of BUTTON_NAMES) {
      const [held, told] = [this.buttons.held.includes(name), (this.told & BUTTONS[name]) !== 0];
      if (told && !held) this.queue(["release", BUTTONS[name]]);
      else if (held && !told && name !== "action") this.queue(["press", BUTTONS[name]]);
    }
  }

  private listen(): void {
    if (this.manifest.buttons.second) ACTIONS.push("second");
    this.assets.more?.join(this);
    const player = {
      buttons: this.buttons,
      inPlay: this.inPlay,
      shortcut: (action: string) =>
        action === "mute" && parent.document.getElementById("mute")?.click(),
    };
    using(matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
    listenToKeyboard(player);
    listenToPointers(this.manifest, player, (command) => this.queue(command));
    this.gamepads = new Gamepads((holder, action) =>
      this.buttons.hold(
        holder,
        isButton(action) ? action : action === "back" ? "second" : undefined,
      ),
    );
    addEventListener("blur", () => this.buttons.forget());
    // The speaker is the outer page's, which hears no gesture made in here.
    for (const gesture of ["keydown", "pointerup", "touchend"])
      addEventListener(gesture, () => this.seating.speaker.wake(), true);
  }

  private open(withDemos: boolean): void {
    const note = (copy: RunCopy, final: boolean) => {
      if (!this.copy) return;
      this.copy = copy;
      if (final) this.onRun(copy, true);
    };
    const device = seatDevice(note, () => this.resumed);
    this.python.open(device, withDemos, "pipcade.rounds.seat");
    this.commands.unshift(["settings", settings.calm, this.speed]);
  }

  /** A game that fails costs its player that try, as it last stood, and nothing more. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (this.copy?.tick) this.onRun(this.copy, true);
      this.end(`The game's code failed. ${String(error).trim().split("\n").pop()}`, "");
      [this.behind, this.broken] = [false, true];
      this.open(false);
    }
  }
}

async function sit(seating: Seating): Promise<void> {
  const manifest = seating.manifest as Manifest;
  const [python] = await Promise.all([
    Python.load(manifest, seating.archive),
    loadFile("link", { rel: "stylesheet", href: seating.sheet }),
  ]);
  for (const part of all(".screen, #bar, aside, dialog, h1")) part.remove();
  document.body.classList.replace("decked", "in-run");
  document.body.classList.add("seat", seating.role);
  const seat = new Seat(seating, manifest, python);
  Object.assign(window, { pipcade: Object.freeze({ snapshot: () => seat.snapshot() }) });
  seating.ready(seat);
}

const { seating } = frameElement as SeatElement;
if (seating) sit(seating).catch(seating.failed);
