// The file that `rigwright FILE` serves along with the editor. The other end is cli/serve/file-routes.ts.

/** Which served file a rig came from, and the version of it that the rig has caught up with. */
export interface ServedVersion {
  readonly route: string;
  readonly version: string;
}

const tag = document.querySelector<HTMLMetaElement>('meta[name="rigwright-file"]');

/** Undefined unless the command was given a file. */
export const servedFile = tag ? { route: tag.content, name: decodeURIComponent(tag.dataset.name ?? '') } : undefined;

/** Fails with the cause, in words that follow a colon. */
async function ask(route: string, request?: RequestInit): Promise<Response> {
  const response = await fetch(route, request).catch(() => {
    throw new Error('the rigwright command is no longer running');
  });
  if (!response.ok && response.status !== 412) throw new Error(await response.text());
  return response;
}

const versionOf = (response: Response): string => response.headers.get('etag') ?? '';

/** A file that has been deleted has a version, but no bytes. */
export async function readServed(route: string): Promise<{ version: string; bytes?: ArrayBuffer }> {
  const response = await ask(route);
  return { version: versionOf(response), bytes: response.status === 204 ? undefined : await response.arrayBuffer() };
}

/** Returns the new version, or undefined if the file has moved on from the one given. */
export async function writeServed({ route, version }: ServedVersion, text: string): Promise<string | undefined> {
  const response = await ask(route, { method: 'PUT', headers: { 'if-match': version }, body: text });
  return response.ok ? versionOf(response) : undefined;
}

/** Calls back when the file may have changed. A hidden tab hangs up, as a browser keeps only six lines to a server. */
export function onServedChange(route: string, onChange: () => void): void {
  let changes: EventSource | undefined;
  const listenWhileVisible = (): void => {
    changes?.close();
    changes = document.hidden ? undefined : new EventSource(`${route}/changes`);
    changes?.addEventListener('message', onChange);
  };
  document.addEventListener('visibilitychange', listenWhileVisible);
  listenWhileVisible();
}
