// Starts MicroPython with the engine and one game in it.
import { device, toPython } from "./device";
import type { Command, Facts, Frame, Kit } from "./protocol";
import { romfs } from "./romfs";

interface Runtime {
  runPython(source: string): void;
  pyimport(name: string): { Host(game: string, device: object, facts: string): Host };
}

interface Host {
  frame(ticks: number, commands: string): string;
  snapshot(): string;
  export(): string;
  call(name: string, values: string): string;
}

declare function loadMicroPython(options: object): Promise<Runtime>;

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

  private constructor(
    private readonly runtime: Runtime,
    private readonly games: string[],
    readonly kit: Kit,
  ) {}

  static async load({ urls, games }: Facts): Promise<Python> {
    const [module, engine, game] = await Promise.all([
      compile(urls.wasm),
      download(urls.engine).then(unpack),
      download(urls.game).then(unpack),
      runScript(urls.runtime),
    ]);
    const runtime = await new Promise<Runtime>((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, done: (made: object) => void) => {
        WebAssembly.instantiate(module, imports).then(done, reject);
      };
      const files = romfs([...engine, ...game]);
      loadMicroPython({ pystack: PYSTACK, romfs: files, instantiateWasm }).then(resolve, reject);
    });
    runtime.runPython(PREPARE);
    return new Python(runtime, games, JSON.parse(new TextDecoder().decode(game.get("kit.json"))));
  }

  /** Begin at the title page. One runtime serves the page's whole life: a second would break it. */
  open(withDemos: boolean): void {
    const facts = JSON.stringify({ games: this.games, demos: withDemos ? this.kit.demos : [] });
    const host = this.runtime
      .pyimport("pipcade.engine._host")
      .Host(this.kit.package, device, facts);
    this.host = {
      frame: host.frame,
      snapshot: host.snapshot,
      export: host.export,
      call: host.call,
    };
  }

  frame(ticks: number, commands: Command[]): Frame {
    return JSON.parse(this.host.frame(ticks, commands.length ? toPython(commands) : ""));
  }

  snapshot(): object {
    return JSON.parse(this.host.snapshot());
  }

  export(): object {
    return JSON.parse(this.host.export());
  }

  /** Call one of the game's exports. Values cross as JSON text, so huge numbers stay whole. */
  call(name: string, values: unknown[]): unknown {
    const spelt = values.map((value) => {
      const whole = typeof value === "bigint" || Number.isInteger(value);
      if (whole) return String(BigInt(value as number));
      return JSON.stringify(value) === undefined ? "null" : toPython(value);
    });
    return JSON.parse(this.host.call(name, `[${spelt}]`));
  }
}

export async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await download(url);
  const streams = response.headers.get("content-type") === "application/wasm";
  return streams
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

function runScript(src: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${src} did not arrive`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** The other half of `pack` in src/pipcade/site/bundle.py. */
async function unpack(response: Response): Promise<Map<string, Uint8Array>> {
  const bytes = new Uint8Array(await response.arrayBuffer());
  const files = new Map<string, Uint8Array>();
  let at = bytes.indexOf(10) + 1;
  for (const entry of new TextDecoder().decode(bytes.subarray(0, at - 1)).split(" ")) {
    const [path, size] = entry.split(":");
    files.set(path, bytes.subarray(at, at + Number(size)));
    at += Number(size);
  }
  if (at !== bytes.length) throw new Error(`${response.url} is damaged`);
  return files;
}
