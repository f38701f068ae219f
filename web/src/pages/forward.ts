// The front page of an arcade with one game: it leads there, with whatever the address asked for.
const { game } = (document.currentScript as HTMLElement).dataset;
location.replace(`${game}/index.html${location.search}${location.hash || hashOfQuery()}`);

/** A host's redirect may drop the query, but never the fragment. */
function hashOfQuery(): string {
  return location.search && `#${location.search}`;
}

export {};
