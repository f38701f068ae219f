// Opens and closes the bar's dialogs.
import type { PageController } from "../pages/controller";
import type { Manifest } from "../runtime/protocol";
import { all, byId, openDialog } from "./dom";
import { focusPage } from "./screens";
import { showShare } from "./sharing";

export function bindDialogs(manifest: Manifest, controller: PageController) {
  const { progress } = controller;
  const fill: Record<string, (() => void) | undefined> = {
    levels: () => progress.showLevels(),
    scores: () => progress.showScores(),
    daily: () => progress.showDays(),
    share: () =>
      controller.page.result && showShare(manifest, controller.page, controller.page.result),
  };
  for (const button of all("[data-opens]")) {
    const name = button.dataset.opens as string;
    button.onclick = () => {
      controller.send(["pause"]);
      fill[name]?.();
      byId<HTMLDialogElement>(`${name}-dialog`).showModal();
    };
  }
  // One that was opened before the save had been read is filled again.
  progress.onNews = () => fill[openDialog()?.id.replace("-dialog", "") ?? ""]?.();

  for (const dialog of all<HTMLDialogElement>("dialog")) {
    // A drag between the inside and the backdrop also makes a click on the dialog itself.
    let dragged = false;
    dialog.onpointerdown = ({ target }) => {
      dragged = target !== dialog;
    };
    dialog.onpointerup = ({ target }) => {
      dragged ||= target !== dialog;
    };
    dialog.onclick = ({ target }) => {
      if ((target === dialog && !dragged) || (target as Element).closest("[data-closes]"))
        dialog.close();
    };
    // The browser gives the focus back to the opener, which may be gone or not have had it. This
    // event comes a frame late, so the player may be in the name box already.
    dialog.onclose = () => {
      const chosen = "[data-opens]:focus-visible, .steering [data-opens], #name";
      if (!document.activeElement?.matches(chosen)) focusPage();
    };
  }
}
