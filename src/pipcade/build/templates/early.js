// Some hosts redirect /toro/index.html to /toro, from where relative addresses miss. Redirecting
// back would loop on those that take the slash off again.
if (!/\/(index(\.html)?)?$/.test(location.pathname))
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
// That redirect may drop the query but never the fragment, so our links carry theirs in both.
if (location.hash[1] === "?") history.replaceState(null, "", location.hash.slice(1));
addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (link?.search && link.pathname !== location.pathname) link.hash ||= link.search;
});
// Safari downloads a preloaded fetch twice. web/src/runtime/downloads.ts takes these up.
window.earlyDownloads = {};
{
  const { fetch: always, modes } = document.currentScript.dataset;
  const asked = new URLSearchParams(modes).get(new URLSearchParams(location.search).get("mode"));
  for (const url of `${always} ${asked ?? ""}`.match(/\S+/g) ?? [])
    (earlyDownloads[url] = fetch(url, { priority: "low" })).catch(() => {});
}
