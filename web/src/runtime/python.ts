// The engine and one game, in MicroPython.
import { type Device, toPython } from "../storage/device";
import { assetsOf, runScript } from "./downloads";
import type { Assets, Command, Extension, Manifest, Mark, SeatCommand, Update } from "./protocol";
import { type Runtime, startRuntime } from "./start";

interface Daily {
  day_of(date: string): number;
  daily_level(key: string, levels: number, day: number): number;
}

interface Host {
  frame(ticks: number, commands: string): string;
  snapshot(): string;
  run_id(): string;
  call(name: string, values: string): string;
}

declare function pipcadeExtend(assets: Assets, manifest: Manifest): Extension;

export class Python {
  // Each look-up on a Python object leaves a proxy behind, so the methods are looked up once.
  private host!: Host;
  private parts: Mark[] = [];

  private constructor(
    private readonly runtime: Runtime,
    private readonly manifest: Manifest,
    readonly assets: Assets,
  ) {}

  /** `more` names archives of the arcade's own to load beside the engine's. */
  static async load(manifest: Manifest, ...more: string[]): Promise<Python> {
    const { urls, archive } = manifest;
    const [[runtime, archives]] = await Promise.all([
      startRuntime(urls, [urls.engine, ...more, urls.game, archive]),
      urls.extras && runScript(urls.extras),
    ]);
    const assets = assetsOf(archives);
    if (urls.extras) assets.more = pipcadeExtend(assets, manifest);
    if (assets.more?.prepare) runtime.runPython(assets.more.prepare);
    return new Python(runtime, manifest, assets);
  }

  /** Begin at the title page. One runtime serves the page's whole life: a second would break it. */
  open(device: Device, withDemos: boolean, module = "pipcade.runtime.host"): void {
    const modes = this.manifest.modes.map(({ mode }) => mode);
    const demos = withDemos ? this.assets.demos : [];
    const { key, keys, daily_modes } = this.manifest;
    const arcade = JSON.stringify({ key, keys, modes, daily_modes, demos });
    const host = this.runtime
      .pyimport<{ Host(game: string, device: Device, arcade: string): Host }>(module)
      .Host(this.assets.package, device, arcade);
    this.host = {
      frame: host.frame,
      snapshot: host.snapshot,
      run_id: host.run_id,
      call: host.call,
    };
  }

  frame(ticks: number, commands: (Command | SeatCommand)[]): Update {
    const update = JSON.parse(this.host.frame(ticks, commands.length ? toPython(commands) : ""));
    update.marks = update.marks?.map((mark: Mark | number) => this.recall(mark));
    return update;
  }

  /** A steady part comes once, as ["steady", marks, slot], and from then on as its slot alone. */
  private recall(mark: Mark | number): Mark {
    if (typeof mark === "number") return this.parts[mark];
    if (mark[0] === "steady") this.parts[mark[2] as number] = mark;
    return mark;
  }

  snapshot(): object {
    return JSON.parse(this.host.snapshot());
  }

  /** Of the player's own run, if one is in hand. */
  runId(): string {
    return this.host?.run_id() ?? "";
  }

  dailyLevel(key: string, levels: number, date: string): number {
    const daily = this.runtime.pyimport<Daily>("pipcade.replay.daily");
    return daily.daily_level(key, levels, daily.day_of(date));
  }

  /** Call one of the game's exports. Values cross as JSON text, so huge numbers stay whole. */
  call(name: string, values: unknown[]): unknown {
    const texts = values.map((value) => {
      const whole = typeof value === "bigint" || Number.isInteger(value);
      if (whole) return String(BigInt(value as number));
      return JSON.stringify(value) === undefined ? "null" : toPython(value);
    });
    return JSON.parse(this.host.call(name, `[${texts}]`));
  }
}
