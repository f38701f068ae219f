// Fingers and the mouse: the pad, swipes, taps on the board, and "anywhere" for one-button games.
import type { ButtonName, Command, Manifest } from "../runtime/protocol";
import { byId } from "../ui/dom";
import { using } from "./buttons";
import { listenToPresses } from "./clicks";
import type { Player } from "./keyboard";

const SWIPE_PIXELS = 20;
const NOT_THE_GAME = "a, button:not([data-button]), input, dialog";

interface Finger {
  x: number;
  y: number;
  /** What it does from here on. */
  role: "pad" | "swipe" | "done";
}

export function listenToPointers(
  manifest: Manifest,
  player: Player,
  send: (command: Command) => void,
): void {
  const { buttons } = player;
  const placed = manifest.tap_grid || manifest.pointer;
  const oneButton = Object.keys(manifest.buttons).join() === "action" && !placed;
  const needsPad = !oneButton && Object.keys(manifest.buttons).length > 0;
  const fingers = new Map<number, Finger>();

  listenToPresses((event) => {
    const { clientX: x, clientY: y, pointerId } = event;
    const target = event.target as Element;
    const { classList } = document.documentElement;
    const mouse = event.pointerType === "mouse";
    classList.remove("steering");
    if (!mouse) using("touch");
    // A mouse is offered the pad until a key or a gamepad is used.
    else if (needsPad && !classList.contains("touched")) classList.add("mouse");
    if (event.button > 0 || !player.inPlay() || target.closest(NOT_THE_GAME)) return;
    // Without this, a click inside an iframe would leave the keyboard with the host page.
    byId("stage").focus({ preventScroll: true });
    // Otherwise a release outside an iframe goes to the host page.
    if (mouse) byId("stage").setPointerCapture(pointerId);
    const onPad = target.closest("#pad [data-button]");
    fingers.set(pointerId, { x, y, role: onPad ? "pad" : manifest.swipes ? "swipe" : "done" });
    if (onPad) buttons.hold(`finger ${pointerId}`, padButtonAt(x, y));
    else if (oneButton) buttons.hold(`finger ${pointerId}`, "action");
    else if (!manifest.tap_grid || target.id === "canvas")
      send(["tap", ...onBoard(manifest, x, y)]);
  });

  const lift = ({ pointerId }: PointerEvent) => {
    fingers.delete(pointerId);
    buttons.hold(`finger ${pointerId}`);
  };
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);

  addEventListener("pointermove", (event) => {
    const { clientX: x, clientY: y, pointerId } = event;
    if (event.pointerType === "mouse" && !event.buttons) lift(event);
    const finger = fingers.get(pointerId);
    if (!finger || !player.inPlay()) return;
    const [dx, dy] = [x - finger.x, y - finger.y];
    if (finger.role === "pad") buttons.hold(`finger ${pointerId}`, padButtonAt(x, y));
    else if (finger.role === "swipe" && Math.hypot(dx, dy) >= SWIPE_PIXELS) {
      const across = dx > 0 ? "right" : "left";
      buttons.flick(Math.abs(dx) > Math.abs(dy) ? across : dy > 0 ? "down" : "up");
      finger.role = "done";
    }
  });

  // Browsers make no click of a tap while another finger is down, as a thumb on the pad is.
  let tapped: Element | null = null;
  addEventListener("pointerdown", ({ target, pointerType, isPrimary }) => {
    const second = pointerType === "touch" && !isPrimary;
    tapped = second ? (target as Element).closest("button:not([data-button])") : null;
  });
  addEventListener("pointerup", ({ target }) => {
    if (tapped?.contains(target as Element)) (tapped as HTMLElement).click();
  });

  // A finger that was down for the game must not zoom the page, open a menu, or click a button
  // that appears under it.
  const forTheGame = (event: Event) => {
    const mine = player.inPlay() && !(event.target as Element).closest(NOT_THE_GAME);
    if (mine && event.cancelable) event.preventDefault();
  };
  addEventListener("touchstart", forTheGame, { passive: false });
  addEventListener("contextmenu", forTheGame);
  addEventListener("mousedown", forTheGame);

  // Screen readers and switches click without a pointer.
  byId("pad").addEventListener("click", ({ detail, target }) => {
    const name = (target as Element).closest<HTMLElement>("[data-button]")?.dataset.button;
    if (detail === 0 && name && player.inPlay()) buttons.flick(name as ButtonName);
  });
}

function padButtonAt(x: number, y: number): ButtonName | undefined {
  const button = document.elementFromPoint(x, y)?.closest<HTMLElement>("#pad [data-button]");
  return button?.dataset.button as ButtonName | undefined;
}

function onBoard({ size }: Manifest, x: number, y: number): [number, number] {
  const { left, top, width, height } = byId("canvas").getBoundingClientRect();
  return [Math.floor(((x - left) * size[0]) / width), Math.floor(((y - top) * size[1]) / height)];
}
