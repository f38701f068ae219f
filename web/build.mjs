// Bundles the browser code into the Python package, with the runtime, fonts and their licences.
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { patchLongjmp } from "./tools/longjmp-patch.mjs";
import { trimLoader, UNDECLARED } from "./tools/trim-loader.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const OUT = process.argv[2] ?? "../src/pipcade/_web/";
const MICROPYTHON = "node_modules/@micropython/micropython-webassembly-pyscript/";
// With this set, the interpreter is left as its makers built it, to rule the patch out of a fault.
const STOCK = Boolean(process.env.PIPCADE_STOCK_RUNTIME);
const FONTS = { "text.woff": "jersey-15", "small.woff": "tiny5" };

// The loader has no way to take a module that is compiled already, and the page wants to compile
// it while this script is still on its way. Emscripten, underneath, has one.
const BEFORE = "let Module={locateFile";
const AFTER = "let Module={instantiateWasm:options.instantiateWasm,locateFile";

const patchRuntime = {
  name: "patch-runtime",
  setup(plugin) {
    plugin.onLoad({ filter: /micropython\.mjs$/ }, async ({ path }) => {
      const contents = await readFile(path, "utf8");
      if (!contents.includes(BEFORE)) throw new Error(`${path} has changed: look at build.mjs`);
      return { contents: trimLoader(contents.replace(BEFORE, AFTER)) };
    });
  },
};

await mkdir(here(OUT), { recursive: true });
await build({
  absWorkingDir: here("."),
  entryPoints: {
    game: "src/pages/game.ts",
    catalogue: "src/pages/catalogue.ts",
    plain: "src/pages/plain.ts",
    forward: "src/pages/forward.ts",
    extras: "src/extras/index.ts",
    sw: "src/pages/sw.ts",
    live: "src/pages/live.ts",
    "live-sheet": "css/live.css",
    decoder: "src/storage/decoder.ts",
    menus: "src/menus/index.ts",
    "menus-sheet": "css/menus.css",
    share: "src/share/dialog.ts",
    seat: "src/rounds/seat.ts",
    versus: "src/rounds/versus.ts",
    host: "src/party/host.ts",
    phone: "src/party/phone.ts",
    "seat-page": "css/rounds/seat.css",
    "show-page": "css/rounds/show.css",
    "phone-page": "css/rounds/phone.css",
    soundcheck: "tools/soundcheck.ts",
    runtime: `${MICROPYTHON}micropython.mjs`,
    "game-page": "css/game.css",
    "catalogue-page": "css/catalogue.css",
  },
  outdir: here(OUT),
  bundle: true,
  minify: true,
  legalComments: "none", // they are in licences.txt, whole
  // Classic scripts, unlike modules, still run when a host sends them as text/plain.
  format: "iife",
  target: ["chrome108", "firefox115", "safari16.4", "ios16.4"],
  define: { process: "undefined", "import.meta.url": "location.href" },
  pure: UNDECLARED,
  external: ["node:*", "*.woff", "*.png"],
  plugins: [patchRuntime],
  logLevel: "error",
});

const loader = await readFile(here(`${OUT}runtime.js`), "utf8");
const left = UNDECLARED.find((name) => loader.includes(`${name}(`));
if (left) throw new Error(`The loader still calls ${left}: look at tools/trim-loader.mjs`);

const runtime = await readFile(here(`${MICROPYTHON}micropython.wasm`));
await writeFile(here(`${OUT}micropython.wasm`), STOCK ? runtime : await patchLongjmp(runtime));
await copyFile(here(`${MICROPYTHON}micropython.mjs`), here(`${OUT}micropython.mjs`));

// The runtime's package has no licence file, so its notice is put on the standard text.
const mit = await readFile(here("../LICENSE"), "utf8");
const notices = [
  `Pipcade\n\n${mit}`,
  `MicroPython\n\n${mit.replace(/^Copyright .*/m, "Copyright (c) 2013-2026 Damien P. George")}`,
  `crc-32\n\n${await readFile(here("node_modules/crc-32/LICENSE"), "utf8")}`,
  `lean-qr\n\n${await readFile(here("node_modules/lean-qr/LICENSE"), "utf8")}`,
  `jschardet\n\n${await readFile(here("node_modules/jschardet/LICENSE"), "utf8")}`,
];
for (const [name, font] of Object.entries(FONTS)) {
  const folder = `node_modules/@fontsource/${font}/`;
  await copyFile(here(`${folder}files/${font}-latin-400-normal.woff`), here(OUT + name));
  notices.push(`The font ${font}\n\n${await readFile(here(`${folder}LICENSE`), "utf8")}`);
}
await writeFile(here(`${OUT}licences.txt`), notices.join(`\n${"=".repeat(72)}\n\n`));
