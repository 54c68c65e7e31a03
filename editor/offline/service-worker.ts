// Keeps the site for use offline. A new build's worker waits until the last tab of the old one has closed, so an open
// tab can always load the rest of its own build, and is never reloaded under its user.
import { SiteCopy } from './site-copy.ts';
import type { Site } from './site.ts';

/** Filled in by the build. */
declare const SITE: Site;

// TypeScript's library for workers cannot be used beside the DOM's.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const copy = new SiteCopy(SITE, self.registration.scope);

self.addEventListener('install', (event) => event.waitUntil(copy.download()));
self.addEventListener('activate', (event) => event.waitUntil(copy.dropOtherBuilds().then(() => self.clients.claim())));
self.addEventListener('fetch', (event) => {
  const answer = copy.answer(event.request);
  if (answer) event.respondWith(answer);
});
