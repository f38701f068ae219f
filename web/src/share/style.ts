// The dialog's style travels in its script, so that there is one download to wait for, or to fail.
const STYLE = `
  #share-ways, #share-ways > div { display: grid; gap: 8px; align-content: start; }
  #share-ways canvas { width: 100%; max-height: calc(100dvh - 100px); object-fit: contain; }
  #share-text { padding-block: 0; line-height: 1.3; }
  #share-code { image-rendering: pixelated; }
  @media (min-aspect-ratio: 5 / 4) and (min-width: 520px) {
    #share-dialog { width: min(100vw - 16px, 40em); }
    #share-ways { grid-template-columns: 5fr 4fr; gap: 0.7em; }
  }
`;

/** The pages' policy allows no style element, but it allows this. */
export function addStyle(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
