// A game's page: connects the controller to the address, the buttons on the page and the devices.

import { learnLayout } from "../input/keymap";
import { SAVE_KEY } from "../runtime/device";
import type { Command, Manifest, PlainCommand } from "../runtime/protocol";
import { settings } from "../storage/settings";
import { bindDialogs } from "../ui/dialogs";
import { all, byId, setText, whenReady } from "../ui/dom";
import { bindFiles } from "../ui/files";
import { focusPage, showPanel } from "../ui/screens";
import { bindSettings, showKeys } from "../ui/settings-form";
import { editAddress, holdsRun } from "../ui/sharing";
import { today } from "../ui/words";
import { PageController } from "./controller";
import { listenToDevices, togglePause } from "./devices";
import { keepOffline } from "./offline";

whenReady(async () => {
  const manifest: Manifest = JSON.parse(byId("manifest").textContent as string);
  const controller = new PageController(manifest);
  controller.queue(visit());
  const loaded = controller.load();
  Object.assign(window, { pipcade: Object.freeze({ snapshot: () => controller.snapshot() }) });
  settings.store = (key, value) => controller.send(["choose", key, value]);
  settings.watch(() => controller.queue(["calm", settings.calm]));
  bindSettings(manifest);
  bindDialogs(manifest, controller);
  bindFiles(manifest, controller);
  bindButtons(controller);
  watchThePage(controller);
  listenToDevices(manifest, controller);
  if (holdsRun(location.hash)) showPanel("loading");
  focusPage();

  await loaded;
  offerExports(manifest, controller);
  learnLayout().then(showKeys);
  keepOffline();
});

/** What the address asks for. Anything else in it, such as a tracking query, is ignored. */
function visit(): Command {
  const query = new URLSearchParams(location.search);
  const whole = (name: string) => /^\s*(-?\d{1,400})[\s.]*$/.exec(query.get(name) ?? "")?.[1];
  const [seed, level] = [whole("seed"), whole("level")];
  // With its date in the address, a reload after midnight still finds the run.
  const date = query.has("daily") ? query.get("daily") || today() : "";
  if (date) editAddress((address) => address.searchParams.set("daily", date));
  return [
    "visit",
    seed ? Number(BigInt.asUintN(30, BigInt(seed))) : -1,
    Math.max(0, Math.min(Number(level ?? 0), 1e6)),
    date,
    holdsRun(location.hash) ? location.hash : "",
  ];
}

function bindButtons(controller: PageController): void {
  for (const button of all("[data-command]")) {
    const name = button.dataset.command as PlainCommand;
    button.onclick = () => {
      controller.send([name]);
      controller.speaker.click();
      if (controller.python) return;
      // The first two screens work before the runtime has loaded, which then catches up.
      if (name === "start") setText(byId("title-level"), "Starting...");
      else showPanel(name === "home" ? "title" : name);
      focusPage();
    };
  }
  byId("pause").onclick = byId("replay-pause").onclick = () => togglePause(controller);
  byId("next").onclick = () => controller.send(["play_level", controller.page.next]);
  byId("retry").onclick = () => location.reload();
  byId("recover").onclick = () => controller.open(false);
  const name = byId<HTMLInputElement>("name");
  name.oninput = () => controller.send(["rename", name.value]);
  // After a click in the bar the keys go back to the game or its menu.
  byId("bar").addEventListener("click", ({ detail }) => {
    if (detail > 0) focusPage();
  });
}

function watchThePage(controller: PageController): void {
  addEventListener("storage", ({ key }) => {
    if (key === SAVE_KEY || key === null) controller.send(["refresh"]);
  });
  addEventListener("hashchange", () => {
    if (holdsRun(location.hash)) controller.send(["open", location.hash]);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text") ?? "";
    if (holdsRun(text) && !(target instanceof HTMLInputElement)) controller.send(["open", text]);
  });
}

function offerExports({ exports }: Manifest, { python }: PageController): void {
  if (!exports || !python) return;
  const [name, functions] = exports;
  const entries = functions.map((key) => [key, (...values: unknown[]) => python.call(key, values)]);
  Object.assign(window, { [name]: Object.freeze(Object.fromEntries(entries)) });
}
