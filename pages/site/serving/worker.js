// The service worker, which opens the app with no connection. installing.py puts RELEASE in front.
// It keeps only files whose names hold their contents' hash. A page always comes from the server
// while there is one, so nobody runs old scripts against a new server.
const { scope } = registration;
const CACHE = `gameshow ${scope}`;
const [offline, ...files] = [RELEASE.offline, ...RELEASE.files].map((each) => new URL(each, scope).href);
const kept = new Set([offline, ...files]);
const pages = new Set(["", ...RELEASE.pages].map((page) => scope + page));

const cached = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

// All or none: until then, the last release's worker goes on with its own files.
async function install() {
  await (await caches.open(CACHE)).addAll(kept);
  await skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE);
  await Promise.all((await cache.keys()).map((each) => kept.has(each.url) || cache.delete(each)));
  await clients.claim();
}

// A proxy answers for a server that is down.
async function page(request) {
  const answer = await fetch(request).catch(Response.error);
  const isDown = [0, 502, 503, 504].includes(answer.status) && answer.type !== "opaqueredirect";
  return (isDown && (await cached(offline))) || answer;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (kept.has(request.url)) event.respondWith(cached(request).then((found) => found ?? fetch(request)));
  else if (request.destination === "document" && pages.has(request.url.split(/[?#]/)[0])) event.respondWith(page(request));
});
