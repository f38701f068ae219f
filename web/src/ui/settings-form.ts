// The settings dialog, and the bar's own switches.
import { ACTIONS, keyNames, rebind, resetKeys } from "../input/keymap";
import type { Manifest } from "../runtime/protocol";
import { settings } from "../storage/settings";
import { all, byId, setText } from "./dom";
import { toast } from "./notices";

type Known = Parameters<typeof settings.get>[0];

export function bindSettings({ key: mode, options }: Manifest): void {
  for (const field of all<HTMLInputElement>("[data-setting]")) {
    const key = field.dataset.setting as string;
    const option = options.find((option) => key === `${mode}.${option.name}`);
    field.addEventListener("input", () => {
      const number = field.type === "range" ? Number(field.value) : field.value;
      settings.set(key, field.type === "checkbox" ? field.checked : number);
    });
    settings.watch(() => {
      const value = option ? settings.or(key, option.default) : settings.get(key as Known);
      if (typeof value === "boolean") field.checked = value;
      else field.value = String(value);
      if (field.type === "range") setText(field.nextElementSibling as Element, `${field.value}%`);
    });
  }

  byId("mute").onclick = toggleMute;
  byId("full").onclick = toggleFullScreen;
  byId("full").hidden = !document.fullscreenEnabled;
  document.addEventListener("fullscreenchange", () => {
    byId("full").setAttribute("aria-pressed", String(document.fullscreenElement !== null));
  });
  byId("reset-keys").onclick = resetKeys;
  for (const button of all("[data-rebind]")) button.onclick = () => listenForKey(button);
  settings.watch(() => {
    byId("mute").setAttribute("aria-pressed", String(settings.get("muted")));
    showKeys();
  });
}

export function toggleMute(): void {
  settings.set("muted", !settings.get("muted"));
}

export function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => {});
}

export function showKeys(): void {
  for (const action of ACTIONS) {
    for (const label of all(`[data-keys=${action}]`)) setText(label, keyNames(action).join(" / "));
  }
}

function listenForKey(button: HTMLElement): void {
  const waiting = new AbortController();
  const { signal } = waiting;
  signal.onabort = showKeys;
  setText(button.querySelector("[data-keys]") as Element, "Press a key");
  button.focus();
  button.addEventListener("blur", () => waiting.abort(), { signal });
  const take = (event: KeyboardEvent) => {
    const { code } = event;
    if (event.repeat) return;
    if (!code || /^(Tab|F\d+)$/.test(code) || event.ctrlKey || event.metaKey || event.altKey) {
      waiting.abort();
      return toast("The browser needs that key. Choose another.");
    }
    event.preventDefault();
    event.stopPropagation();
    waiting.abort();
    const robbed = code !== "Escape" && rebind(button.dataset.rebind as string, code);
    if (!robbed) return;
    const name = all(`[data-rebind=${robbed}] span`)[0].textContent;
    toast(`That is the only key for ${name}. Give ${name} another first.`);
  };
  addEventListener("keydown", take, { capture: true, signal });
}
