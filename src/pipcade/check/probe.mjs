// Runs probe.py on the browser's MicroPython. parity.py writes the orders and reads the answer.
import { readFileSync } from "node:fs";

const orders = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(orders.runtime);
const python = await loadMicroPython({ pystack: 16384, stdout() {}, stderr() {} });
for (const [path, content] of Object.entries(orders.files)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, Buffer.from(content, "base64"));
}

// Garbage is collected only between calls, so each call is short.
function call(expression) {
  python.runPython(`answer = ${expression}`);
  return python.globals.get("answer");
}

const results = [];
for (const job of orders.jobs) {
  const result = { states: [], error: "" };
  results.push(result);
  try {
    python.runPython("from probe import Probe");
    python.runPython(`probe = Probe("${orders.package}", "${job.link}")`);
    for (const [ticks, whole] of job.steps) {
      result.states.push(JSON.parse(call(`probe.advance(${ticks}, ${whole ? 1 : 0})`)));
    }
    for (let tick = 0; tick < job.intro && call(`probe.introduce(${tick})`); tick += 7);
  } catch (error) {
    result.error = String(error.message);
  }
}
process.stdout.write(JSON.stringify(results));
