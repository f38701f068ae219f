// Cuts out of MicroPython's loader what a page never runs. It is published as a debug build for
// every environment; this is nearer to Emscripten's release build for the web alone.

// A game has no files: its code is in the interpreter's own read-only file system. So every system
// call fails, but for writing to the console.
const FAILING = `chdir fstat64 getcwd getdents64 lstat64 mkdirat newfstatat openat poll
  poll_nonblocking renameat rmdir stat64 statfs64 unlinkat`.split(/\s+/);
const [NO_SUCH_FILE, BAD_DESCRIPTOR] = [44, 8];
const SYSTEM_CALLS = FAILING.map((name) => `__syscall_${name}:()=>-${NO_SUCH_FILE},`).join("");
const STREAMS = `
  ${["close", "read", "seek", "sync"].map((name) => `fd_${name}:()=>${BAD_DESCRIPTOR},`).join("")}
  fd_write(fd, parts, count, written) {
    const line = (unprinted[fd] ??= []);
    HEAPU32[written >> 2] = 0;
    for (let part = parts >> 2; count--; part += 2) {
      for (const byte of HEAPU8.subarray(HEAPU32[part], HEAPU32[part] + HEAPU32[part + 1])) {
        if (byte !== 10) line.push(byte);
        else (fd === 1 ? out : err)(UTF8Decoder.decode(Uint8Array.from(line.splice(0))));
      }
      HEAPU32[written >> 2] += HEAPU32[part + 1];
    }
    return 0;
  },`;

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
  // Emscripten's file system.
  ["PATH={isAbs", "UTF8Decoder=", "unprinted=[],"],
  [",intArrayFromString=", ",UTF8ToString="],
  [",ERRNO_CODES=", ";var stringToUTF8="],
  ["runDependencies&&await", ";var setStatus", "0"],
  ["var pollOne=", "var alignMemory="],
  ["FS.createPreloadedFile=", "var MP_JS_EPOCH"],
  ["Module.PATH=", "Module.UTF8ToString="],
  [",Module.FS=FS", ";"],
  ["__syscall_chdir:", "_abort_js:", SYSTEM_CALLS],
  ["fd_close:", "has_attr:", STREAMS],
  ["Module.noFSInit||", "wasmExports.__wasm_call_ctors"],
  ["FS.ignorePermissions=", "checkStackCookie"],
  // Other ways to take output, and the prompt.
  ["Module._textDecoder=", "Module=await"],
  [",runPythonAsync(code)", "}}if(globalThis.loadMicroPython"],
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
