// Cuts out of MicroPython's loader what a page never runs. It is published as a debug build for
// every environment; this is nearer to Emscripten's release build for the web alone.

/** From the first text up to the second, and what takes its place. */
const CUTS = [
  // The user agent check, which takes Chrome on iOS asking for a desktop site for Safari 11.
  ["!function(){function humanReadableVersionToPacked", "var ENVIRONMENT_IS_WEB"],
  // Node, shells and workers, and fetching: the page brings the compiled module.
  ["var ENVIRONMENT_IS_WEB", "var out=", "var ENVIRONMENT_IS_NODE=!1;"],
  ["function findWasmBinary(", "assert(globalThis.Int32Array"],
  [":(wasmBinaryFile??=", "}(),await", ":0"],
  [",void 0===globalThis.crypto", ";var MP_JS_EPOCH"],
  // Assertions. Once undeclared, `assert` can be dropped by esbuild's `pure`.
  ["assert(!ENVIRONMENT_IS_SHELL", ",globalThis.WebAssembly", "0"],
  ["function assert(", "var isFileURI"],
  // Warnings to programmers who use a name that the module does not have, or not yet.
  ["function consumedModuleProp(", "h16=new Int16Array"],
  ['["writeI53ToI64"', "Module._free=makeInvalidEarlyAccess"],
  // Names for error numbers, which only JavaScript callers of the file system would read.
  ["ERRNO_CODES={", "},", "ERRNO_CODES={"],
  // Files that are fetched from a URL.
  ["FS.createPreloadedFile=", "FS.staticInit()"],
  [",preloadPlugins=", ",FS={root"],
  [",forceLoadFile(", "},SYSCALLS="],
];

/** Calls to these do nothing now. */
export const UNDECLARED = ["assert", "consumedModuleProp", "ignoredModuleProp"];

export function trimLoader(source) {
  let text = source;
  for (const [from, upTo, instead = ""] of CUTS) {
    const start = text.indexOf(from);
    const end = text.indexOf(upTo, start);
    if (start < 0 || end < 0) throw new Error(`The loader has changed: no "${from}...${upTo}"`);
    text = text.slice(0, start) + instead + text.slice(end);
  }
  return text.replace(/makeInvalidEarlyAccess\("\w+"\)/g, "void 0");
}
