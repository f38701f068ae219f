// The mouse or a finger, in a game that follows it. src/pipcade/runtime/pointer.py takes it from here.
import { type Controller, type Manifest, POINTER } from "../runtime/protocol";

const NOT_THE_GAME = "a, button, input, dialog, #tools";

export function listenToPointer({ size }: Manifest, controller: Controller): void {
  const canvas = document.getElementById("canvas") as HTMLElement;
  let holder: number | undefined;
  let last: PointerEvent | undefined;

  // On any other screen a tap is a press, which would skip the intro or hold the result shut.
  const playing = () => controller.inPlay() && controller.page.screen === "playing";
  const move = () => {
    if (!last || !playing()) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [x, y] = [((last.x - left) * size[0]) / width, ((last.y - top) * size[1]) / height];
    controller.queue(["tap", Math.floor(x), Math.floor(y)]);
  };

  addEventListener("pointerdown", (event) => {
    const elsewhere = (event.target as Element).closest(NOT_THE_GAME);
    if (event.button > 0 || elsewhere || holder !== undefined || !playing()) return;
    [holder, last] = [event.pointerId, event];
    move();
    controller.queue(["press", POINTER]);
  });
  const lift = ({ pointerId }: PointerEvent) => {
    if (pointerId !== holder) return;
    holder = undefined;
    controller.queue(["release", POINTER]);
  };
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  addEventListener("pointermove", (event) => {
    const mouse = event.pointerType === "mouse";
    if (mouse && !event.buttons) lift(event);
    if (!mouse && event.pointerId !== holder) return;
    last = event;
    move();
  });
  // A mouse that has not moved since Start is still somewhere.
  new MutationObserver(() => last?.pointerType === "mouse" && move()).observe(document.body, {
    attributeFilter: ["data-screen"],
  });
}
