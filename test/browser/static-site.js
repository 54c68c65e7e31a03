// The built editor on a plain web server, in a folder of it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

export const BUILT_SITE = join(import.meta.dirname, '../../dist/editor');
const FOLDER = '/class/rigs/';

/** `replaced` maps paths to what is served in their place, as after a deployment. */
export async function serveSite() {
  const replaced = new Map();
  const sendFile = sirv(BUILT_SITE);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(FOLDER)) return response.writeHead(404).end('Not found');
    const path = request.url.slice(FOLDER.length);
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
    if (replaced.has(path)) return response.writeHead(200, { 'content-type': type }).end(replaced.get(path));
    sendFile(Object.assign(request, { url: `/${path}` }), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    address: `http://127.0.0.1:${port}${FOLDER}`,
    replaced,
    start: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
