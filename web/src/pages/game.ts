// A game's page: connects the controller to the address, the buttons on the page and the devices.

import { ACTIONS, learnLayout } from "../input/keymap";
import type { SeatElement } from "../rounds/seating";
import { runScript } from "../runtime/downloads";
import type { GameManifest, Manifest, PlainCommand } from "../runtime/protocol";
import { settings } from "../storage/settings";
import { saves } from "../storage/store";
import { bindDialogs } from "../ui/dialogs";
import { all, byId, setText, whenReady } from "../ui/dom";
import { bindFiles } from "../ui/files";
import { refuse } from "../ui/notices";
import { focusPage, showPanel } from "../ui/screens";
import { bindSettings, showKeys } from "../ui/settings-form";
import { chooseMode, holdsRun, visit } from "./address";
import { PageController } from "./controller";
import { listenToDevices, togglePause } from "./devices";
import { keepOffline } from "./offline";

whenReady(async () => {
  const game: GameManifest = JSON.parse(byId("manifest").textContent as string);
  const [mode, unknownMode] = chooseMode(game);
  const manifest = { ...game, ...mode };
  if (mode !== game.modes[0]) showMode(mode.mode);
  // In a party or Versus, the page around this one runs it.
  const seat = location.search.includes("&seat") && (frameElement as SeatElement | null)?.seating;
  if (seat) return seat.take(manifest, runScript);
  if (mode.buttons.second) ACTIONS.push("second");
  const controller = new PageController(manifest);
  controller.queue(visit());
  const loaded = controller.load();
  Object.assign(window, { pipcade: Object.freeze({ snapshot: () => controller.snapshot() }) });
  settings.watch(() => controller.queue(["settings", settings.calm, settings.get("speed")]));
  bindSettings(manifest);
  bindDialogs(manifest, controller);
  bindFiles(manifest, controller);
  bindButtons(manifest, controller);
  watchThePage(controller);
  listenToDevices(manifest, controller);
  if (holdsRun(location.hash)) showPanel("loading");
  focusPage();
  if (unknownMode) {
    const known = game.modes.map((one) => one.mode).join(", ");
    refuse(`${game.title} has no mode "${unknownMode.slice(0, 40)}". It has ${known || "none"}.`);
  }

  await loaded;
  offerExports(manifest, controller);
  learnLayout().then(showKeys);
  keepOffline();
});

/** Put a later mode's screens and controls in the place of the first's. */
function showMode(mode: string): void {
  const { content, className } = byId<HTMLTemplateElement>(`mode-${mode}`);
  document.body.replaceChildren(content, ...all("body > :is(template, script)"));
  document.body.className = className;
}

function bindButtons({ key }: Manifest, controller: PageController): void {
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
  name.oninput = () => {
    const { log = "", id = "" } = controller.page.result ?? {};
    saves.rename(key, log, id, name.value);
  };
  byId("reset").onclick = () => {
    const { id } = controller.page;
    controller.send(["pause"]);
    // Pausing may find that the run has gone on in another tab.
    if (controller.page.id !== id || controller.page.screen !== "paused") return;
    if (controller.page.at_stake) byId<HTMLDialogElement>("reset-dialog").showModal();
    else controller.send(["again"]);
  };
  // After a click in the bar the keys go back to the game or its menu.
  byId("bar").addEventListener("click", ({ detail }) => {
    if (detail > 0) focusPage();
  });
}

function watchThePage(controller: PageController): void {
  for (const event of ["pageshow", "focus"]) {
    addEventListener(event, () => controller.python && controller.send(["refresh"]));
  }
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
