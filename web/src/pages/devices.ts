// Connects the keyboard, pointers, gamepads and the clock to a game's page.
import { using } from "../input/buttons";
import { Gamepads } from "../input/gamepad";
import { isButton, listenToKeyboard, type Player } from "../input/keyboard";
import { ACTIONS } from "../input/keymap";
import { isShown, workMenu } from "../input/menus";
import { listenToPointers } from "../input/touch";
import { loop } from "../runtime/loop";
import type { Manifest } from "../runtime/protocol";
import { keepAwake } from "../runtime/wake-lock";
import { settings } from "../storage/settings";
import { all, byId, openDialog, setText } from "../ui/dom";
import { readAnnouncements } from "../ui/notices";
import { isLive } from "../ui/screens";
import { toggleFullScreen, toggleMute } from "../ui/settings-form";
import type { PageController } from "./controller";

const REPLAY_SPEEDS = [1, 2, 4, 0.5];
/** What a gamepad's Start and B press outside a run: the first of these that is on show. */
const PAD_PRESSES = {
  pause: ["#next", "#stage .screen .main"],
  back: ["[data-command=stop]", "#stage [data-command=home]", "#recover", "#bar a"],
};

/** Listen to every device, and start the clock. */
export function listenToDevices(manifest: Manifest, controller: PageController): void {
  const player: Player = {
    buttons: controller.buttons,
    inPlay: () => controller.inPlay(),
    shortcut(action) {
      const dialog = openDialog();
      if (action === "mute") toggleMute();
      else if (action === "full") toggleFullScreen();
      else if (dialog) dialog.close();
      else if (action === "back" && controller.page.screen === "instructions")
        controller.send(["home"]);
      else togglePause(controller);
    },
  };
  using(matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
  listenToKeyboard(player);
  listenToPointers(manifest, player, (command) => controller.queue(command));
  const gamepads = listenToGamepads(controller, player);
  pauseWhenAway(controller);

  let replaySpeed = 0;
  byId("replay-speed").onclick = ({ currentTarget }) => {
    replaySpeed = (replaySpeed + 1) % REPLAY_SPEEDS.length;
    setText(currentTarget as Element, `Speed ${REPLAY_SPEEDS[replaySpeed]}x`);
  };
  const speed = () => {
    const { screen, watching } = controller.page;
    return screen !== "playing" ? 1 : watching ? REPLAY_SPEEDS[replaySpeed] : settings.speed;
  };
  const frame = (ticks: number) => {
    gamepads.poll();
    if (controller.inPlay()) controller.buttons.takeHold();
    controller.advance(ticks);
    keepAwake(isLive(controller.page));
    controller.speaker.work();
    readAnnouncements();
  };
  // A gamepad has no events for its buttons, so it must be asked on every frame.
  controller.onCommand = loop(speed, frame, () => controller.isStill() && !gamepads.pads);
  addEventListener("gamepadconnected", controller.onCommand);
}

function listenToGamepads(controller: PageController, player: Player): Gamepads {
  const { buttons } = controller;
  // Only a direction that went down in a menu repeats there.
  let steering = false;
  return new Gamepads(
    (holder, action, repeat) => {
      if (!action) return buttons.hold(holder);
      controller.speaker.wake();
      const inPlay = controller.inPlay();
      if (!repeat) steering = !inPlay;
      if (!isButton(action)) {
        const { screen, watching } = controller.page;
        const inRun = isLive(controller.page) || screen === "paused";
        if (action === "mute" || action === "full" || openDialog()) player.shortcut(action);
        // In play, the button beside the action button is too easy to brush for it to pause.
        else if (inPlay && action === "back")
          buttons.hold(holder, ACTIONS.includes("second") ? "second" : undefined);
        else if (inPlay || (inRun && !(watching && action === "back"))) togglePause(controller);
        else
          PAD_PRESSES[action]
            .flatMap((control) => all(control))
            .find(isShown)
            ?.click();
      } else if (inPlay) buttons.hold(holder, action);
      else if (steering) {
        buttons.lean(holder, action);
        workMenu(action);
      }
    },
    () => pause(controller),
  );
}

function pause(controller: PageController): void {
  if (controller.python) controller.send(["pause"]);
}

export function togglePause(controller: PageController): void {
  controller.send([controller.page.screen === "paused" ? "resume" : "pause"]);
}

function pauseWhenAway(controller: PageController): void {
  const leave = () => {
    controller.buttons.forget();
    pause(controller);
  };
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  // The browser keeps the Esc that ends full screen to itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
}
