/** The first rig gets the connection and the processor to itself for this long. */
const HEAD_START_MS = 2000;

/** Has the browser keep a copy of the built site. The `rigwright` command is on the machine already, and wants none. */
export function keepSiteOffline(): void {
  if (import.meta.env.DEV || document.querySelector('meta[name="rigwright-local"]')) return;
  // Where the browser has no service workers, or forbids them, the site works online as ever.
  const register = async () => navigator.serviceWorker.register('service-worker.js');
  setTimeout(() => register().catch(() => undefined), HEAD_START_MS);
}
