// Keeps a whole release in the browser, so that the game starts with no network.
//
// The build puts RELEASE before this. Every file has its release or its runtime in its address, so
// a page never gets a mixture. A new release is fetched behind the running one, and is used from the
// next start. Printed sets are not kept.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** @type {{name: string, page: string, files: string[]}} */
// @ts-expect-error The build defines it.
const { name, page, files } = RELEASE;
// Other sites can share this host, and so can other copies of this one.
const PREFIX = `labyrinthus-access ${scope} `;
const addresses = files.map((file) => scope + file);

async function keepRelease() {
  const cache = await caches.open(PREFIX + name);
  await Promise.all(
    addresses.map(async (address) => {
      const known = await caches.match(address);
      await (known ? cache.put(address, known) : cache.add(address));
    }),
  );
  await worker.skipWaiting();
}

/** The release before this one stays, since a page may still be loading it. */
async function dropOldReleases() {
  const others = (await caches.keys()).filter(
    (key) => key.startsWith(PREFIX) && key !== PREFIX + name,
  );
  await Promise.all(others.slice(0, -1).map((key) => caches.delete(key)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(scope.length);
  if (!request.url.startsWith(scope)) return;
  if (path === "" || path === "index.html") {
    event.respondWith(
      new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } }),
    );
  } else if (/^(game|runtime)-/.test(path)) {
    event.respondWith(
      caches.match(request.url, { ignoreVary: true }).then((known) => known ?? fetch(request)),
    );
  }
});
