// The Share dialog's controls. They are made here so that a first visit does not download them.
import { byId, make } from "../ui/dom";
import { addStyle } from "./style";

function labelled<Kind extends HTMLElement>(element: Kind, label: string, more: object): Kind {
  element.setAttribute("aria-label", label);
  Object.assign(element, more);
  return element;
}

export function makeForm() {
  addStyle();
  const button = (label: string, className = "") => make("button", className, label);
  const form = {
    picture: labelled(make("canvas"), "A picture of the result", { id: "share-picture" }),
    code: labelled(make("canvas"), "A QR code of the link", { id: "share-code" }),
    how: Object.assign(make("small"), { id: "share-how" }),
    text: labelled(make("textarea"), "Text to send", { id: "share-text", rows: 3, readOnly: true }),
    signed: Object.assign(make("input"), { type: "checkbox" }),
    name: labelled(make("input"), "Your name", {
      type: "text",
      maxLength: 20,
      placeholder: "Your name",
      dir: "auto",
      spellcheck: false,
    }),
    signature: make("div"),
    copy: button("Copy", "main"),
    send: button("Send"),
    showCode: button("QR code"),
    savePicture: button("Save picture"),
    sendPicture: button("Send picture"),
    saveRun: button("Save as a file"),
  };
  for (const canvas of [form.picture, form.code]) canvas.setAttribute("role", "img");
  form.copy.autofocus = true;
  const choice = make("label", "setting", make("span", "", "Add my name"), form.signed);
  form.signature.append(choice, form.name);
  const ways = make(
    "div",
    "",
    make("div", "", form.picture, form.code, form.how),
    make(
      "div",
      "",
      make("div", "row", form.copy, form.send, form.showCode),
      make("div", "row", form.savePicture, form.sendPicture, form.saveRun),
      form.signature,
      form.text,
    ),
  );
  ways.id = "share-ways";
  byId("share-retry").after(ways);
  return form;
}
