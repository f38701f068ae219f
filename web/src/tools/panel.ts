// The author's panel under `pipcade play`: freeze the clock, step it, and see variables and output.
import type { PageController } from "../pages/controller";
import { make, setText } from "../ui/dom";

const REFRESH_MS = 150;
const MOST = { lines: 200, items: 30, letters: 80 };
const KEYS = { freeze: "Comma", step: "Period" };

export class Panel {
  private readonly freeze = make("button", "", "Freeze ", make("kbd", "", ","));
  private readonly step = make("button", "", "Step ", make("kbd", "", "."));
  private readonly show = make("button", "", "Variables");
  private readonly tick = make("span");
  private readonly variables = make("pre", "variables");
  private readonly output = make("pre", "output");
  private readonly warnings = make("pre", "warnings");
  private readonly root = make("section", "", this.warnings, this.variables, this.output);
  private controller?: PageController;
  private frozen = false;
  private stepping = false;
  private lines: string[] = [];

  constructor() {
    const { root } = this;
    root.id = "tools";
    root.setAttribute("aria-label", "Author's tools");
    root.append(make("div", "", this.freeze, this.step, this.show, this.tick));
    this.output.setAttribute("role", "log");
    this.freeze.onclick = () => this.setFrozen(!this.frozen);
    this.step.onclick = () => this.stepOnce();
    this.show.onclick = () => this.showVariables(this.variables.hidden === true);
    // The keys stay with the game, and a click here is no press in it.
    for (const button of [this.freeze, this.step, this.show]) {
      button.onmousedown = (event) => event.preventDefault();
    }
    for (const type of ["pointerdown", "mousedown", "touchstart"]) {
      root.addEventListener(type, (event) => event.stopPropagation());
    }
    addEventListener("keydown", ({ code, target }) => {
      if (target instanceof HTMLInputElement || document.querySelector("dialog[open]")) return;
      if (code === KEYS.freeze) this.setFrozen(!this.frozen);
      else if (code === KEYS.step) this.stepOnce();
    });
    this.showVariables(sessionStorage.getItem("pipcade.variables") === "true");
    this.setFrozen(false);
  }

  join(controller: PageController): void {
    this.controller = controller;
    const advance = controller.advance.bind(controller);
    controller.advance = (ticks) => {
      const held = this.frozen && !this.stepping && controller.page.screen === "playing";
      advance(held ? 0 : ticks);
    };
    document.body.append(this.root);
    setInterval(() => this.refresh(), REFRESH_MS);
  }

  print(line: string): void {
    if (this.lines.push(line) > 2 * MOST.lines) this.lines = this.lines.slice(-MOST.lines);
  }

  warn(warnings: string[]): void {
    setText(this.warnings, warnings.join("\n"));
  }

  private setFrozen(frozen: boolean): void {
    this.frozen = frozen;
    this.freeze.setAttribute("aria-pressed", String(frozen));
    if (frozen) this.showVariables(true);
  }

  private stepOnce(): void {
    const { controller } = this;
    this.setFrozen(true);
    if (controller?.page.screen === "paused") controller.send(["resume"]);
    this.stepping = true;
    controller?.advance(1);
    this.stepping = false;
    this.refresh();
  }

  private showVariables(shown: boolean): void {
    this.variables.hidden = !shown;
    this.show.setAttribute("aria-pressed", String(shown));
    sessionStorage.setItem("pipcade.variables", String(shown));
    this.refresh();
  }

  private refresh(): void {
    const { output } = this;
    const text = this.lines.slice(-MOST.lines).join("\n");
    if (output.textContent !== text) {
      setText(output, text);
      output.scrollTop = output.scrollHeight;
    }
    const { tick = 0, state = null } = this.variables.hidden ? {} : this.snapshot();
    setText(this.tick, state ? `Tick ${tick}` : "");
    const lines = state ? describe(state.variables ?? state) : ["Press Start to see them."];
    setText(this.variables, lines.join("\n"));
  }

  private snapshot(): { tick?: number; state?: Record<string, object> | null } {
    try {
      return this.controller?.python?.snapshot() ?? {};
    } catch {
      return {}; // a game that has failed may have no state
    }
  }
}

/** A line for each variable, and for each item of one that is too long for a line. */
function describe(variables: object): string[] {
  return inOrder(variables).flatMap(([name, value]) => {
    const line = `${name} = ${written(value)}`;
    if (line.length <= MOST.letters || !Array.isArray(value)) return [line];
    const items = value.slice(0, MOST.items).map((item, at) => `  [${at}] ${written(item)}`);
    return [`${name}: ${value.length} items`, ...items];
  });
}

/** MicroPython keeps no order, and a value that moved about would be hard to follow. */
const inOrder = (fields: object) =>
  Object.entries(fields).sort(([one], [other]) => (one < other ? -1 : 1));

/** As Python would write it, nearly. */
function written(value: unknown): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return String(Number(value.toFixed(4)));
  if (typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) {
    const more = value.length > MOST.items ? ", ..." : "";
    return `[${value.slice(0, MOST.items).map(written).join(", ")}${more}]`;
  }
  const fields = inOrder(value).map(([name, field]) => `${name}=${written(field)}`);
  return `(${fields.join(", ")})`;
}
