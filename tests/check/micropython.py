"""Runs snippets on the browser's own MicroPython, with the stand-ins that the page has."""

import base64
import json
import subprocess

from pipcade.build import bytecode
from pipcade.check import parity

_SCRIPT = """
import { readFileSync } from "node:fs";
const { runtime, files, snippets } = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(runtime);
const python = await loadMicroPython({ pystack: 16384 });
for (const [path, content] of Object.entries(files)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, Buffer.from(content, "base64"));
}
const answers = snippets.map((snippet) => {
  python.globals.set("snippet", snippet);
  try {
    python.runPython("scope = {'answer': None}; exec(snippet, scope)");
    python.runPython("text = repr(scope['answer'])");
    return python.globals.get("text");
  } catch (error) {
    return `raised ${error.message.trim().split("\\n").pop()}`;
  }
});
console.log(JSON.stringify(answers));
"""


def answers_there(snippets):
    """For each snippet, the repr of the `answer` that it sets, or "raised ..."."""
    files = bytecode.engine_files()
    orders = {
        "runtime": parity.RUNTIME.as_uri(),
        "files": {path: base64.b64encode(content).decode() for path, content in files.items()},
        "snippets": [bytecode.translate(snippet) for snippet in snippets],
    }
    command = [parity.find_node(), "--input-type=module", "-e", _SCRIPT]
    done = subprocess.run(command, input=json.dumps(orders), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return dict(zip(snippets, json.loads(done.stdout), strict=True))


def answer_here(snippet):
    scope = {"answer": None, "__name__": __name__}
    exec(snippet, scope)
    return repr(scope["answer"])
