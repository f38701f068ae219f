// Keeps the runtime's calls to itself inside WebAssembly.
//
// MicroPython raises exceptions with longjmp. To catch those, it was compiled to take nearly every
// step of the interpreter through an imported JavaScript function, `invoke_...`. This replaces each
// of those imports with a function that does the same with WebAssembly's own exceptions.
import wabt from "wabt";

const IMPORT = /\(import "env" "(invoke_[iv]i*|_emscripten_throw_longjmp)" .*/g;
const FEATURES = { exceptions: true };

export async function patchLongjmp(runtime) {
  const { readWasm, parseWat } = await wabt();
  const module = readWasm(runtime, FEATURES);
  module.generateNames();
  module.applyNames();
  const functions = [];
  const text = module.toText({}).replace(IMPORT, (_, name) => {
    functions.push(name.startsWith("invoke") ? invoke(name) : `(func $env.${name} (throw $jump))`);
    return "";
  });
  if (functions.length < 2)
    throw new Error("The runtime has changed: look at tools/longjmp-patch.mjs");
  const whole = `${text.trimEnd().slice(0, -1)} (tag $jump) ${functions.join("")})`;
  const patched = parseWat("runtime.wat", whole, FEATURES);
  patched.validate(FEATURES);
  return patched.toBinary({}).buffer;
}

/** `invoke_vii` takes a function's index and two integers, and returns nothing. */
function invoke(name) {
  const [returned, ...taken] = name.slice("invoke_".length);
  const type = `(param ${"i32 ".repeat(taken.length)}) (result ${returned === "i" ? "i32" : ""})`;
  const values = taken.map((_, at) => `(local.get ${at + 1})`).join(" ");
  const restore = "(call $_emscripten_stack_restore (local.get $stack))";
  return `
    (func $env.${name} (param $index i32) ${type} (local $stack i32)
      (local.set $stack (call $emscripten_stack_get_current))
      (try
        (do (return (call_indirect ${type} ${values} (local.get $index))))
        (catch $jump ${restore} (call $setThrew (i32.const 1) (i32.const 0)))
        (catch_all ${restore} (rethrow 0)))
      ${returned === "i" ? "(i32.const 0)" : ""})`;
}
