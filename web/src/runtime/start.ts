// Starts MicroPython, with the code of some archives in its file system.
import { type Archive, compile, runScript, unpack } from "./downloads";
import { romfs } from "./romfs";

export interface Runtime {
  runPython(source: string): void;
  pyimport<Module>(name: string): Module;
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

export async function startRuntime(
  urls: Record<"wasm" | "runtime", string>,
  archiveUrls: string[],
): Promise<[Runtime, Archive[]]> {
  const [module, archives] = await Promise.all([
    compile(urls.wasm),
    Promise.all([...new Set(archiveUrls)].map(unpack)),
    runScript(urls.runtime),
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
  runtime.runPython(PREPARE);
  return [runtime, archives];
}
