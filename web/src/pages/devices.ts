// Connects the keyboard, pointers, gamepads and the clock to a game's page.
import { using } from "../input/buttons";
import { Gamepads } from "../input/gamepad";
import { listenToKeyboard, type Player } from "../input/keyboard";
import { workMenu } from "../input/menus";
import { listenToPointers } from "../input/touch";
import { loop } from "../runtime/loop";
import { BUTTONS, type ButtonName, type Manifest } from "../runtime/protocol";
import { settings } from "../storage/settings";
import { byId, openDialog, setText } from "../ui/dom";
import { readAnnouncements } from "../ui/notices";
import { toggleFullScreen, toggleMute } from "../ui/settings-form";
import type { PageController } from "./controller";

const REPLAY_SPEEDS = [1, 2, 4, 0.5];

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
  const gamepads = new Gamepads((holder, action) => {
    if (!action) return controller.buttons.hold(holder);
    controller.speaker.wake();
    if (action in BUTTONS && controller.inPlay())
      controller.buttons.hold(holder, action as ButtonName);
    else if (action in BUTTONS) workMenu(action as ButtonName);
    // In play, the button beside the action button is too easy to brush.
    else if (action !== "back" || !controller.inPlay()) player.shortcut(action as "back");
  });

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
  loop(speed, (ticks) => {
    gamepads.poll();
    controller.advance(ticks);
    controller.speaker.work();
    readAnnouncements();
  });
}

export function togglePause(controller: PageController): void {
  controller.send([controller.page.screen === "paused" ? "resume" : "pause"]);
}

function pauseWhenAway(controller: PageController): void {
  const leave = () => {
    controller.buttons.letGo();
    if (controller.python) controller.send(["pause"]);
  };
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    leave();
    controller.speaker.hush();
  });
}
