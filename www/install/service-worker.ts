/** Serves one version of the site, whole, with or without a network. The engine keeps the packs itself. */
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** Every file of the site but the packs' contents, from scripts/lib/site.ts. */
declare const SITE_FILES: PrecacheEntry[];

/** The little of a service worker's scope that is used here; its own typings cannot be loaded beside the DOM's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: MessageEvent & { waitUntil(work: unknown): void }) => void): void;
};

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

// The first visit's page loads parts of itself later, perhaps after the network has gone.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Takes over only if the asking tab is the site's only one: another may be in the middle of marking. */
async function takeOver(asker: MessagePort | undefined): Promise<void> {
  const folder = new URL(self.registration.scope).pathname;
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => [folder, `${folder}index.html`].includes(new URL(url).pathname));
  if (tabs.length <= 1) await self.skipWaiting();
  else asker?.postMessage("other-tabs");
}

self.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
