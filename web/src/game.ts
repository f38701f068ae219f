// A game's page: connects the cabinet to the address, the buttons on the page and the devices.
import { Cabinet } from "./cabinet";
import { SAVE_KEY } from "./device";
import { using } from "./input/buttons";
import { Gamepads } from "./input/gamepad";
import { listenToKeyboard, type Player } from "./input/keyboard";
import { learnLayout } from "./input/keymap";
import { workMenu } from "./input/menus";
import { listenToPointers } from "./input/touch";
import { loop } from "./loop";
import { keepOffline } from "./offline";
import { BUTTONS, type ButtonName, type Command, type Facts } from "./protocol";
import { settings } from "./settings";
import { bindDialogs } from "./ui/dialogs";
import { all, byId, openDialog, setText, whenReady } from "./ui/dom";
import { readAnnouncements } from "./ui/notices";
import { focusPage, showPanel } from "./ui/screens";
import { bindSettings, showKeys, toggleFullScreen, toggleMute } from "./ui/settings-form";
import { editAddress, holdsRun, otherPage } from "./ui/sharing";
import { today } from "./ui/words";

const REPLAY_SPEEDS = [1, 2, 4, 0.5];

whenReady(async () => {
  const facts: Facts = JSON.parse(byId("facts").textContent as string);
  const cabinet = new Cabinet(facts);
  const others = facts.games.filter((name) => name !== facts.name);
  const open = (command: Command) => {
    const elsewhere = command[0] === "open" && otherPage(String(command[1]), others, "../");
    if (elsewhere) location.assign(elsewhere);
    else cabinet.send(command);
  };
  const elsewhere = otherPage(location.hash, others, "../");
  if (elsewhere) return location.replace(elsewhere);

  cabinet.queue(visit());
  const loaded = cabinet.load();
  Object.assign(window, { pipcade: Object.freeze({ snapshot: () => cabinet.snapshot() }) });
  settings.store = (key, value) => cabinet.send(["choose", key, value]);
  settings.watch(() => cabinet.queue(["calm", settings.calm]));
  bindSettings(facts);
  bindDialogs(facts, cabinet, open);
  bindButtons(cabinet);
  watchThePage(cabinet, open);
  run(facts, cabinet);
  if (holdsRun(location.hash)) showPanel("loading");
  focusPage();

  await loaded;
  offerExports(facts, cabinet);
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

function bindButtons(cabinet: Cabinet): void {
  for (const button of all("[data-command]")) {
    const name = button.dataset.command as string;
    button.onclick = () => {
      cabinet.send([name]);
      cabinet.speaker.click();
      if (cabinet.python) return;
      // The first two screens work before the runtime has loaded, which then catches up.
      if (name === "start") setText(byId("title-level"), "Starting...");
      else showPanel(name === "home" ? "title" : name);
      focusPage();
    };
  }
  byId("pause").onclick = byId("replay-pause").onclick = () => togglePause(cabinet);
  byId("next").onclick = () => cabinet.send(["play_level", cabinet.page.next]);
  byId("retry").onclick = () => location.reload();
  byId("recover").onclick = () => cabinet.open(false);
  const name = byId<HTMLInputElement>("name");
  name.oninput = () => cabinet.send(["rename", name.value]);
  // After a click in the bar the keys go back to the game or its menu.
  byId("bar").addEventListener("click", ({ detail }) => {
    if (detail > 0) focusPage();
  });
}

function togglePause(cabinet: Cabinet): void {
  cabinet.send([cabinet.page.screen === "paused" ? "resume" : "pause"]);
}

function watchThePage(cabinet: Cabinet, open: (command: Command) => void): void {
  const leave = () => {
    cabinet.buttons.letGo();
    if (cabinet.python) cabinet.send(["pause"]);
  };
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    leave();
    cabinet.speaker.hush();
  });
  addEventListener("storage", ({ key }) => {
    if (key === SAVE_KEY || key === null) cabinet.send(["refresh"]);
  });
  addEventListener("hashchange", () => {
    if (holdsRun(location.hash)) open(["open", location.hash]);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text") ?? "";
    if (holdsRun(text) && !(target instanceof HTMLInputElement)) open(["open", text]);
  });
}

/** Listen to every device, and start the clock. */
function run(facts: Facts, cabinet: Cabinet): void {
  const player: Player = {
    buttons: cabinet.buttons,
    inPlay: () => cabinet.inPlay(),
    shortcut(action) {
      const dialog = openDialog();
      if (action === "mute") toggleMute();
      else if (action === "full") toggleFullScreen();
      else if (dialog) dialog.close();
      else if (action === "back" && cabinet.page.screen === "instructions") cabinet.send(["home"]);
      else togglePause(cabinet);
    },
  };
  using(matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
  listenToKeyboard(player);
  listenToPointers(facts, player, (command) => cabinet.queue(command));
  const gamepads = new Gamepads((holder, action) => {
    if (!action) return cabinet.buttons.hold(holder);
    cabinet.speaker.wake();
    if (action in BUTTONS && cabinet.inPlay()) cabinet.buttons.hold(holder, action as ButtonName);
    else if (action in BUTTONS) workMenu(action as ButtonName);
    // In play, the button beside the action button is too easy to brush.
    else if (action !== "back" || !cabinet.inPlay()) player.shortcut(action as "back");
  });

  let replaySpeed = 0;
  byId("replay-speed").onclick = ({ currentTarget }) => {
    replaySpeed = (replaySpeed + 1) % REPLAY_SPEEDS.length;
    setText(currentTarget as Element, `Speed ${REPLAY_SPEEDS[replaySpeed]}x`);
  };
  const speed = () => {
    const { screen, watching } = cabinet.page;
    return screen !== "playing" ? 1 : watching ? REPLAY_SPEEDS[replaySpeed] : settings.speed;
  };
  loop(speed, (ticks) => {
    gamepads.poll();
    cabinet.advance(ticks);
    cabinet.speaker.work();
    readAnnouncements();
  });
}

function offerExports({ exports }: Facts, { python }: Cabinet): void {
  if (!exports || !python) return;
  const [name, functions] = exports;
  const entries = functions.map((key) => [key, (...values: unknown[]) => python.call(key, values)]);
  Object.assign(window, { [name]: Object.freeze(Object.fromEntries(entries)) });
}
