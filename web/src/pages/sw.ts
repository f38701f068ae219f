// The service worker. Pages come from the network when it answers, so a new build shows as soon as
// all of it is there. Everything else has its content's hash in its name, so builds cannot mix.

/** The site's builder writes this above the bundle. */
declare const BUILD: { id: string; files: string[] };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(answer: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const TIMEOUT_MS = 2500;
const { scope } = worker.registration;
/** Other apps, and other copies of the arcade, may share this origin's caches. */
const OURS = `pipcade ${scope} `;
const CACHE = OURS + BUILD.id;
const FILES = new Set(BUILD.files.map((file) => new URL(file, scope).href));
const isStamped = (url: string) => /\.[0-9a-f]{8}\.\w+$/.test(url);
/** Some hosts answer for a missing file with a page, and call it a success. */
const isAsset = ({ ok, headers }: Response) => ok && !headers.get("content-type")?.includes("html");

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  // Hosts with "clean URLs" leave off a page's ending, and its folder's slash too.
  const endings = ["index.html", "/index.html", ".html"];
  const url = endings.map((ending) => path + ending).find((page) => FILES.has(page)) ?? path;
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  if (isStamped(url)) event.respondWith(keptOrFetched(url));
  else if (FILES.has(url)) event.respondWith(freshest(request, url));
});

async function install(): Promise<void> {
  const keep = async (url: string): Promise<[string, Response]> => {
    const stamped = isStamped(url);
    const known = stamped ? await caches.match(url) : undefined;
    const response = known ?? (await fetch(url, { cache: stamped ? "default" : "reload" }));
    const body = await response.blob();
    // A host caught between two builds may give a page that is not this one's.
    const stranger = url.endsWith(".html") && !(await body.text()).includes(BUILD.id);
    if (stranger || !(stamped ? isAsset(response) : response.ok))
      throw new Error(`${url} is not from this build`);
    // A copy, because browsers refuse a page that remembers having been redirected.
    return [url, new Response(body, { headers: { "content-type": body.type } })];
  };
  const files = await Promise.all([...FILES].map(keep));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([url, response]) => cache.put(url, response)));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  // The build before this one stays, for a page of it that is still loading.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** What the build left out of its list, for being large and seldom needed, is kept once used. */
async function keptOrFetched(url: string): Promise<Response> {
  const kept = await caches.match(url);
  const response = kept ?? (await fetch(url));
  if (!kept && isAsset(response)) await (await caches.open(CACHE)).put(url, response.clone());
  return response;
}

async function freshest(request: Request, url: string): Promise<Response> {
  const kept = await caches.match(url, { cacheName: CACHE });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  if (!kept) return fresh;
  const answered = fresh
    .then(async (response) => ((await isUsable(response, url)) ? response : kept))
    .catch(() => kept);
  return Promise.race([
    answered,
    new Promise<Response>((give) => setTimeout(give, TIMEOUT_MS, kept)),
  ]);
}

/** A page of another build is of use only once all of that build has been uploaded. */
async function isUsable(response: Response, url: string): Promise<boolean> {
  if (!response.ok || !url.endsWith(".html")) return response.status < 400;
  const text = await response.clone().text();
  // With no mark, it is a page that has taken the arcade's place, unless it is still empty.
  if (text.includes(BUILD.id) || !text.includes("pipcade-site")) return text !== "";
  const { registration } = worker;
  await registration.update();
  const { installing } = registration;
  if (!installing) return registration.waiting !== null;
  await new Promise((done) => installing.addEventListener("statechange", done));
  return installing.state !== "redundant";
}

export {};
