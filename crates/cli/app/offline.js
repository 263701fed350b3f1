const FILES = ["LICENSES.txt","app.css","app.js","icon.png","icon.svg","./","manifest.webmanifest","tactica_bg.wasm","worker.js"];
const VERSION = "65be86302da3ca8a";
// The service worker. It keeps a copy of the app, and serves that whenever the network does not answer.
// The build puts FILES and VERSION before it, so that a new app is a new worker.

/* global self, caches, fetch, AbortSignal, Response, URL, FILES, VERSION */

const { scope } = self.registration;
const PREFIX = `tactica ${scope} `;
const CACHE = PREFIX + VERSION;

/** These may not be there. One that hangs must not hold up the rest for long. */
const ENGINE = ["stockfish/stockfish.js", "stockfish/stockfish.wasm"];
const ENGINE_MS = 60_000;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new self.Request(file, { cache: "no-cache" })));
  const signal = AbortSignal.timeout(ENGINE_MS);
  await cache.addAll(ENGINE.map((file) => new self.Request(file, { signal }))).catch(() => undefined);
  await self.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(event, file) {
  const cache = await caches.open(CACHE);
  try {
    const response = await fetch(event.request);
    // Stockfish may be put beside the app after it was installed.
    const isEngine = ENGINE.includes(file) && response.ok && event.request.method === "GET";
    if (isEngine) event.waitUntil(cache.put(file, response.clone()));
    return response;
  } catch {
    return (await cache.match(file || "./", { ignoreVary: true })) ?? new Response(null, { status: 404 });
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const file = address.slice(scope.length).replace(/^index\.html$/, "");
  if (address.startsWith(scope) && ["", ...FILES, ...ENGINE].includes(file)) event.respondWith(answer(event, file));
});
