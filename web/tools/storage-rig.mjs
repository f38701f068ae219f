// Runs the page's own storage under Node for the tests, with any number of profiles and tabs.
// Each line in is [tab, method, ...values], and each line out is the answer. No page loads this.
import { createInterface } from "node:readline";
import { makeDevice } from "../src/storage/device";
import { Disk } from "../src/storage/disk";
import { exportText, importText, Refusal } from "../src/storage/file";
import * as format from "../src/storage/format";
import { OldStore } from "../src/storage/old-store";
import { SETTINGS } from "../src/storage/parts";
import { RunStore } from "../src/storage/runs";
import { SaveStore } from "../src/storage/saves";

const made = [];

function profile() {
  const state = { time: "2031-03-09T12:00:00", quota: 5 * 1024 * 1024 };
  const used = (key) => (key in storage ? key.length + storage[key].length : 0);
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      // As in a browser, a full store still takes a value that is no longer than the last.
      const growth = key.length + text.length - used(key);
      const total = Object.keys(storage).reduce((sum, one) => sum + used(one), growth);
      if (growth > 0 && total > state.quota) throw new Error("full");
      storage[key] = text;
    },
  });
  return {
    stored: () => storage,
    store: (values) => Object.assign(storage, values),
    remove: storage.removeItem,
    set: (values) => Object.assign(state, values),
    tab: (key) => made.push(tab(storage, key, () => new Date(state.time))) - 1,
  };
}

function tab(storage, key, clock) {
  const notices = [];
  const saves = new SaveStore(new Disk(() => storage), (notice) => notices.push(notice));
  const [runs, old] = [new RunStore(saves, key, clock), new OldStore(saves)];
  old.migrate();
  return {
    ...makeDevice(saves, runs, key, clock),
    notices: () => notices.splice(0),
    whole: () => saves.whole(),
    unfinished: () => runs.waiting(),
    migrate: () => old.migrate(),
    retry: () => saves.retry(),
    choose: (name, value) => saves.put(SETTINGS, "", { ...saves.get(SETTINGS), [name]: value }),
    rename: (...values) => saves.rename(key, ...values),
    clear: () => [old.clear(key), saves.clear(key)],
    export: () => exportText(saves.whole()),
    load: (text, known) =>
      importText(saves, text, known, () => {}).catch((error) => {
        if (error instanceof Refusal) return error.message;
        throw error;
      }),
  };
}

made.push({ ...format, profile: () => made.push(profile()) - 1 });

for await (const line of createInterface(process.stdin)) {
  const [target, method, ...values] = JSON.parse(line);
  console.log(JSON.stringify((await made[target][method](...values)) ?? null));
}
