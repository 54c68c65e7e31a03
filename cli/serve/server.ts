// Serves the built editor, and at most one rig file, to this machine alone.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { basename, join } from 'node:path';
import sirv from 'sirv';
import { causeOf } from '../system-errors.ts';
import { answerFileRequest, routeOf, sendText } from './file-routes.ts';
import type { VersionedFile } from './versioned-file.ts';

export const LOOPBACK = '127.0.0.1';

/** Any port will do, as a tunnel may change it. */
const LOCAL_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

export interface ServerOptions {
  readonly editorFolder: string;
  readonly port: number;
  readonly file?: VersionedFile;
}

export async function startServer({ editorFolder, port, file }: ServerOptions): Promise<Server> {
  const page = withFileTag(asLocal(await readFile(join(editorFolder, 'index.html'), 'utf8')), file);
  // Lists the folder once, and serves only what is on that list.
  const sendAsset = sirv(editorFolder, { etag: true });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('cross-origin-resource-policy', 'same-origin');
    response.setHeader('content-security-policy', "frame-ancestors 'self'");
    if (!isFromOwnPage(request)) return sendText(response, 403, 'Only the editor on this machine may use this server.');
    const path = request.url?.split('?')[0] ?? '';
    if (path.startsWith('/file/')) return answerFileRequest(file, request, response);
    if (request.method !== 'GET' && request.method !== 'HEAD') return sendText(response, 405, 'Method not allowed.');
    if (path !== '/' && path !== '/index.html') return sendAsset(request, response);
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' }).end(page);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendText(response, 500, causeOf(error));
      request.resume();
    });
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return server;
}

/** Host stops a site that points its own name at this machine, and Origin one that calls the address directly. */
function isFromOwnPage({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return LOCAL_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** Tells the page to keep no offline copy, which would outlive this server and stand in for the next one on its port. */
function asLocal(page: string): string {
  return page.replace('</head>', '<meta name="rigwright-local" /></head>');
}

/** Tells the page about the file. Without this tag, as on a static site, the editor asks no server for anything. */
function withFileTag(page: string, file: VersionedFile | undefined): string {
  if (!file) return page;
  const name = encodeURIComponent(basename(file.path));
  return page.replace(
    '</head>',
    `<meta name="rigwright-file" content="${routeOf(file)}" data-name="${name}" /></head>`,
  );
}
