// Starts MicroPython with the engine and one game in it.
import { type Device, toPython } from "../storage/device";
import { assetsOf, compile, runScript, unpack } from "./downloads";
import type { Assets, Command, Extension, Manifest, Mark, Update } from "./protocol";
import { romfs } from "./romfs";

interface Runtime {
  runPython(source: string): void;
  pyimport(name: "pipcade.replay.daily"): Daily;
  pyimport(name: string): { Host(game: string, device: Device, arcade: string): Host };
}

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

declare function loadMicroPython(options: object): Promise<Runtime>;
declare function pipcadeExtend(assets: Assets, manifest: Manifest): Extension;

// The usual stack is too small for a long literal or for deep calls.
const PYSTACK = 16384;
// As it comes, the runtime collects after every 16 kB, which is nearly every frame and half of it.
// And each place on the path that is searched in vain slows every import.
const PREPARE = `
import gc, sys
gc.threshold(256 * 1024)
sys.path[:] = ["/rom", ".frozen"]
`;

export class Python {
  // Each look-up on a Python object leaves a proxy behind, so the methods are looked up once.
  private host!: Host;
  private parts: Mark[] = [];

  private constructor(
    private readonly runtime: Runtime,
    private readonly manifest: Manifest,
    readonly assets: Assets,
  ) {}

  static async load(manifest: Manifest): Promise<Python> {
    const { urls, archive } = manifest;
    const [module, archives] = await Promise.all([
      compile(urls.wasm),
      Promise.all([...new Set([urls.engine, urls.game, archive])].map(unpack)),
      runScript(urls.runtime),
      urls.extras && runScript(urls.extras),
    ]);
    const runtime = await new Promise<Runtime>((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, done: (made: object) => void) => {
        WebAssembly.instantiate(module, imports).then(done, reject);
      };
      const files = romfs(
        archives.flatMap((one) => [...one]).filter(([path]) => path.endsWith(".mpy")),
      );
      loadMicroPython({ pystack: PYSTACK, romfs: files, instantiateWasm }).then(resolve, reject);
    });
    const assets = assetsOf(archives);
    if (urls.extras) assets.more = pipcadeExtend(assets, manifest);
    runtime.runPython(PREPARE + (assets.more?.prepare ?? ""));
    return new Python(runtime, manifest, assets);
  }

  /** Begin at the title page. One runtime serves the page's whole life: a second would break it. */
  open(device: Device, withDemos: boolean): void {
    const modes = this.manifest.modes.map(({ mode }) => mode);
    const demos = withDemos ? this.assets.demos : [];
    const { key, keys, daily_modes } = this.manifest;
    const arcade = JSON.stringify({ key, keys, modes, daily_modes, demos });
    const host = this.runtime
      .pyimport("pipcade.runtime.host")
      .Host(this.assets.package, device, arcade);
    this.host = {
      frame: host.frame,
      snapshot: host.snapshot,
      run_id: host.run_id,
      call: host.call,
    };
  }

  frame(ticks: number, commands: Command[]): Update {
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
    const daily = this.runtime.pyimport("pipcade.replay.daily");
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
