// The Share dialog: a link, a QR code, a picture or a file. It is fetched when first opened.
import { correction, generate } from "lean-qr";
import { setText } from "../ui/dom";
import { paintCard } from "./card";
import { makeForm } from "./form";
import type { PageTools, SharedRun } from "./run";

const HOW = {
  link: "The link holds the whole run. Whoever opens it can watch it and race your ghost.",
  local: "This link opens on this computer only. A friend can paste it into their own arcade.",
  near: "This link opens on this network only. A friend elsewhere can paste it into their arcade.",
  long: "This run is too long for a link or a QR code. Send the file: it opens under Scores.",
};
const NO_CODE = " It is too long for a QR code.";
/** The largest QR code holds this many bytes. */
const LONGEST_CODE = 2953;

const PRIVATE_HOST = /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|\.local$/;

type Form = ReturnType<typeof makeForm>;
let made: Form | undefined;

export function fillShare(run: SharedRun, tools: PageTools): void {
  const first = !made;
  made ??= makeForm();
  const form = made;
  // A change to the save fills the dialog again, and must not undo what is being typed.
  if (!form.name.closest("dialog")?.open || first) {
    form.name.value = run.name;
    showCode(form, false);
  }
  const refresh = () => {
    form.name.hidden = !form.signed.checked;
    const own = form.signed.checked ? tools.cleanName(form.name.value) : "";
    const name = run.watching ? run.name : own;
    offerLink(form, run, name, tools);
    offerPicture(form, run, name, tools);
  };
  form.signature.hidden = run.watching;
  form.signed.onchange = form.name.oninput = refresh;
  form.showCode.onclick = () => showCode(form, Boolean(form.code.hidden));
  refresh();
  if (first) (form.copy.hidden ? form.saveRun : form.copy).focus();
}

function offerLink(form: Form, run: SharedRun, name: string, tools: PageTools): void {
  const { manifest, result } = run;
  const link = run.link + signature(name);
  const tooLong = link.length > result.longest_link;
  const speed = result.speed < 100 ? ` at ${result.speed}% speed` : "";
  const who = run.watching ? name || "Someone" : "I";
  const boast = `${who} scored ${run.score} in ${manifest.title} (${run.place})${speed}. Can you beat it?`;
  const text = tooLong ? boast : `${boast}\n${link}`;
  form.text.value = text;

  const fits = link.length <= LONGEST_CODE;
  form.showCode.hidden = !fits;
  if (fits) {
    const code = generate(link, { minCorrectionLevel: correction.L });
    code.toCanvas(form.code, { on: [0, 0, 0], off: [255, 255, 255] });
  } else showCode(form, false);

  const local = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const reach = local ? "local" : PRIVATE_HOST.test(location.hostname) ? "near" : "link";
  setText(form.how, tooLong ? HOW.long : HOW[reach] + (fits ? "" : NO_CODE));
  form.copy.hidden = tooLong;
  form.copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      tools.toast("Copied.");
    } catch {
      // Pages on plain HTTP have no clipboard, only this older way.
      form.text.select();
      const copied = document.execCommand("copy");
      tools.toast(copied ? "Copied." : "The text is selected: copy it from there.");
    }
  };
  offerToSend(form.send, tooLong ? undefined : { text }, tools);
  form.saveRun.onclick = () => tools.saveFile(fileName(run, "txt"), `${link}\n`);
}

function offerPicture(form: Form, run: SharedRun, name: string, tools: PageTools): void {
  // Made ahead of the press, since a share sheet opens only straight after one.
  const file = paintCard(form.picture, run, name).then(
    (blob) => new File([blob], fileName(run, "png"), { type: "image/png" }),
  );
  form.savePicture.onclick = async () => tools.saveFile(fileName(run, "png"), await file);
  const { value: text } = form.text;
  file.then((picture) => {
    if (text === form.text.value) offerToSend(form.sendPicture, { files: [picture], text }, tools);
  });
  if (!form.sendPicture.onclick) form.sendPicture.hidden = true;
}

/** A page inside another site's frame may have `navigator.share` and still be forbidden it. */
function offerToSend(button: HTMLElement, data: ShareData | undefined, { toast }: PageTools): void {
  button.hidden = !(data && navigator.canShare?.(data));
  button.onclick = () =>
    navigator.share(data).catch(({ name }) => {
      if (name !== "AbortError") toast("That could not be sent. Copy or save it instead.");
    });
}

function showCode(form: Form, shown: boolean): void {
  form.code.hidden = !shown;
  form.picture.hidden = shown;
  setText(form.showCode, shown ? "Picture" : "QR code");
  if (shown) form.code.scrollIntoView({ block: "nearest" });
}

/** Chat apps leave punctuation off the end of a link, so none is left unescaped. */
function signature(name: string): string {
  const hex = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return name && `&${new URLSearchParams({ by: name })}`.replace(/[-_.*]/g, hex);
}

const fileName = ({ manifest, result }: SharedRun, ending: string): string =>
  `${manifest.name}-${result.score}.${ending}`;

Object.assign(window, { fillShare });
