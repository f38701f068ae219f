// Fetches the runtime, and the archives that hold the engine and the game.
import type { Assets } from "./protocol";

/** Files by path. */
export type Archive = Map<string, Uint8Array>;

/** The host answered, so the connection is not at fault. */
export class HostError extends Error {}

/** Begun by the page's inline script, unless a host has altered it and so broken its hash. */
const { earlyDownloads } = window as { earlyDownloads?: Record<string, Promise<Response>> };

export async function download(url: string): Promise<Response> {
  const response = await (earlyDownloads?.[url] ?? fetch(url));
  if (!response.ok) throw new HostError(`${url} answered ${response.status}`);
  return response;
}

export async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await download(url);
  const streams = response.headers.get("content-type") === "application/wasm";
  return streams
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Add a script or a style sheet to the page. */
export function loadFile(tag: "script" | "link", where: Record<string, string>): Promise<unknown> {
  return new Promise((onload, reject) => {
    const url = where.src ?? where.href;
    // An element's error event gives no reason, and a fetch does.
    const onerror = () =>
      download(url).then(() => reject(new Error(`${url} did not arrive`)), reject);
    document.head.append(Object.assign(document.createElement(tag), { ...where, onload, onerror }));
  });
}

export const runScript = (src: string): Promise<unknown> => loadFile("script", { src });

/** The other half of `pack` in src/pipcade/build/archive.py. */
export async function unpack(url: string): Promise<Archive> {
  const inflated = (await download(url)).body?.pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  const files: Archive = new Map();
  let at = bytes.indexOf(10) + 1;
  for (const entry of new TextDecoder().decode(bytes.subarray(0, at - 1)).split(" ")) {
    const [path, size] = entry.split(":");
    files.set(path, bytes.subarray(at, at + Number(size)));
    at += Number(size);
  }
  return files;
}

/** The arcade's palette, letters and sounds, with the game's and then a mode's laid over them. */
export function assetsOf(archives: Archive[]): Assets {
  const assets = { sounds: {}, tunes: {}, atlases: [] } as unknown as Assets;
  for (const files of archives) {
    const text = new TextDecoder().decode(files.get("assets.json"));
    const { sounds, tunes, sprites, ...rest } = JSON.parse(text);
    Object.assign(assets, rest);
    Object.assign(assets.sounds, sounds);
    Object.assign(assets.tunes, tunes);
    assets.atlases.push({ sprites, pixels: files.get("pixels") as Uint8Array });
  }
  return assets;
}
