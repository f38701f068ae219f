// Live reload, for `pipcade play PATH` only. The other end is src/pipcade/serve/live.py.
import { Panel } from "../tools/panel";
import { explainErrors, forwardOutput } from "../tools/reports";

const root = new URL("..", (document.currentScript as HTMLScriptElement).src);

/** Load the new build, with the same seed and level, following the game if it was renamed. */
function reload(name: string): void {
  const address = new URL(location.href);
  if (new URL(".", address).href !== root.href) address.pathname = `${root.pathname}${name}/`;
  for (const key of ["seed", "level"]) {
    const value = document.body.dataset[key];
    if (value) address.searchParams.set(key, value);
  }
  history.replaceState(null, "", address);
  location.reload();
}

function follow(build: string, panel: Panel): void {
  let builds: EventSource | undefined;

  // A browser has six connections to a server, so tabs in the background give theirs up.
  function listenIfVisible(): void {
    builds?.close();
    if (document.hidden) return;
    builds = new EventSource(new URL("_live/builds", root));
    builds.onmessage = (event) => {
      const latest: { build: string; name: string; warnings?: string[] } = JSON.parse(event.data);
      if (latest.build !== build) reload(latest.name);
      else panel.warn(latest.warnings ?? []);
    };
  }

  listenIfVisible();
  document.addEventListener("visibilitychange", listenIfVisible);
}

/** Only the pages that show the watched game are marked with their build. */
function ownBuild(): string | undefined {
  return document.querySelector<HTMLMetaElement>('meta[name="pipcade-build"]')?.content;
}

addEventListener("DOMContentLoaded", () => {
  const build = ownBuild();
  if (!build) return;
  const panel = new Panel();
  follow(build, panel);
  explainErrors(
    root,
    forwardOutput(root, (line) => panel.print(line)),
  );
  addEventListener("pipcade-controller", (event) => panel.join((event as CustomEvent).detail));
});
