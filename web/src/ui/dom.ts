// Small helpers for the page's elements. Text always goes in as text, never as markup.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function all<Kind extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Kind[] {
  return [...within.querySelectorAll<Kind>(selector)];
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** Writing the same text again would still cost a layout, and this runs every frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent === text) return;
  const { firstChild, lastChild } = element;
  // Changing a text node, unlike replacing it, leaves the styles as they are.
  if (text && firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else element.textContent = text;
}

/** Show an element with this text, or hide it if there is none. */
export function showText(element: HTMLElement, text: string): void {
  setText(element, text);
  element.hidden = !text;
}

/** One of the page's pixel icons. Without a label it is decoration. */
export function icon(name: string, label = ""): Element {
  const holder = make("span", `icon ${name}`);
  const shape = ["bronze", "silver", "gold"].includes(name) ? "medal" : name;
  const svg = byId<HTMLTemplateElement>("icons").content.querySelector(`.${shape}`);
  if (svg) holder.append(svg.cloneNode(true));
  if (label) {
    holder.title = label;
    holder.setAttribute("role", "img");
    holder.setAttribute("aria-label", label);
  }
  return holder;
}

/** A live list, which is not searched for again on every frame. */
const dialogs = document.getElementsByTagName("dialog");

export const openDialog = (): HTMLDialogElement | undefined =>
  [...dialogs].filter((dialog) => dialog.open).pop();

export function whenReady(begin: () => void): void {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", begin);
  else begin();
}
