import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { isLink } from '../../nodes/link/target.ts';
import { CannotStart } from '../exit.ts';
import { loadRigFile, printable } from '../rig-file.ts';
import { LOOPBACK, startServer } from './server.ts';
import { VersionedFile } from './versioned-file.ts';
import { causeOf, errorCode } from '../system-errors.ts';

/** The browser keeps its recent rigs by port, so the same one is used whenever it is free. */
export const USUAL_PORT = 4747;
const PORTS_TO_TRY = 20;

/** From dist/lib/, where this is built. */
const editorFolder = join(import.meta.dirname, '../editor');

export interface ServeOptions {
  readonly port?: number;
  readonly open: boolean;
}

export async function serve(path: string | undefined, { port, open }: ServeOptions): Promise<void> {
  const file = path === undefined ? undefined : await fileToServe(path);
  if (!existsSync(join(editorFolder, 'index.html'))) {
    throw new CannotStart('The editor has not been built. Run "npm run build" first.');
  }
  const ports = port === undefined ? [...Array.from({ length: PORTS_TO_TRY }, (_, i) => USUAL_PORT + i), 0] : [port];
  const listening = (await listenOnFirstFree(ports, file)).address();
  const address = `http://${LOOPBACK}:${typeof listening === 'object' ? listening?.port : port}/`;
  console.log(printable(`${path === undefined ? 'The editor is' : `Editing ${path}`} at ${address}`));
  console.log('Press Ctrl+C to stop.');
  if (open) await openBrowser(address);
}

async function fileToServe(path: string): Promise<VersionedFile> {
  if (isLink(path))
    throw new CannotStart('A link cannot be saved to. Run "rigwright convert LINK NAME.rig.json" first.');
  const found = await stat(path).catch(() => undefined);
  if (path === '-' || found?.isFile() === false) {
    throw new CannotStart(`${path} is not a file that the editor can save to. Name a .rig.json file.`);
  }
  if (!existsSync(path)) {
    throw new CannotStart(
      `There is no file ${path}. To start a new rig, run "rigwright" with no file, and save from there.`,
    );
  }
  await loadRigFile(path);
  return new VersionedFile(await realpath(path));
}

async function listenOnFirstFree([port, ...others]: readonly number[], file?: VersionedFile): Promise<Server> {
  try {
    return await startServer({ editorFolder, port, file });
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE' && others.length > 0) return listenOnFirstFree(others, file);
    throw new CannotStart(`Port ${port} cannot be used: ${causeOf(error)}. Choose another with --port.`);
  }
}

async function openBrowser(address: string): Promise<void> {
  const apologize = () => console.error('No browser could be started. Open that address in one.');
  try {
    const { default: open } = await import('open');
    (await open(address)).on('error', apologize);
  } catch {
    apologize();
  }
}
