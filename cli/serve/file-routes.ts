// How the page reaches the served file. The other end is editor/files/served-file.ts.
//   GET  file/KEY          its bytes, with its version as the ETag; 204 if it has been deleted
//   PUT  file/KEY          saves over the version in If-Match; 412 if the file has moved on
//   GET  file/KEY/changes  server-sent events: the version now, and after each change on disk
import type { IncomingMessage, ServerResponse } from 'node:http';
import { parseRig } from '../../nodes/file/parse.ts';
import { readLimited } from '../rig-file.ts';
import { hashOf, type VersionedFile } from './versioned-file.ts';

/** The key keeps a page left open from an earlier run from reaching another file on the same port. */
export function routeOf(file: VersionedFile): string {
  return `file/${hashOf(file.path)}`;
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(text);
}

export async function answerFileRequest(
  file: VersionedFile | undefined,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeader('cache-control', 'no-store');
  if (file) {
    const route = `/${routeOf(file)}`;
    const asked = `${request.method} ${request.url}`;
    if (asked === `GET ${route}`) return sendFile(file, response);
    if (asked === `PUT ${route}`) return saveFile(file, request, response);
    if (asked === `GET ${route}/changes`) return sendChanges(file, response);
  }
  sendText(response, 404, 'the rigwright command is not serving that file');
}

async function sendFile(file: VersionedFile, response: ServerResponse): Promise<void> {
  const { bytes, version } = await file.read();
  response
    .writeHead(bytes ? 200 : 204, { 'content-type': 'application/octet-stream', etag: `"${version}"` })
    .end(bytes);
}

async function saveFile(file: VersionedFile, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const replaced = request.headers['if-match']?.replaceAll('"', '');
  if (!replaced) return sendText(response, 428, 'a save must name the version that it replaces');
  const bytes = await readLimited(request.iterator({ destroyOnReturn: false }));
  const { rig, problems } = parseRig(bytes);
  if (!rig) return sendText(response, 400, `it would not open again (${problems[0].message})`);
  const version = await file.replace(replaced, bytes);
  if (!version) return sendText(response, 412, 'it has changed on disk');
  response.writeHead(204, { etag: `"${version}"` }).end();
}

function sendChanges(file: VersionedFile, response: ServerResponse): void {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const announce = (): void =>
    void file.read().then(
      ({ version }) => response.write(`data: "${version}"\n\n`),
      // The page then asks for the file, and hears why it cannot be read.
      () => response.write('data: unreadable\n\n'),
    );
  response.on('close', file.watch(announce));
  announce();
}
