// Runs the built command, so `npm run build` must come first.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export const COMMAND = join(import.meta.dirname, '../../dist/lib/cli.js');

export function rigwright(args, options) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', timeout: 100_000, ...options });
}

/** Starts the server, on a free port unless the arguments name one, and waits for its address. */
export async function serve(args, command = COMMAND) {
  const child = spawn(process.execPath, [command, '--no-open', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const address = await new Promise((resolve, reject) => {
    let printed = '';
    child.stdout.on('data', (data) => {
      const found = /http:\S+\//.exec((printed += data));
      if (found) resolve(found[0]);
    });
    exited.then(([status]) => reject(new Error(`The server stopped with status ${status}.`)));
  });
  return {
    address,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
