// The package as a user gets it: the published files, beside the declared dependencies and no others.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const root = join(import.meta.dirname, '../..');
export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** A new project with the last build installed, and with `others` of this repository's packages. */
export function install(...others) {
  const folder = mkdtempSync(join(tmpdir(), 'rigwright-'));
  const installed = join(folder, 'node_modules/rigwright');
  const filter = (path) => !manifest.files.some((name) => name.startsWith('!') && path === join(root, name.slice(1)));
  for (const name of ['package.json', ...manifest.files.filter((each) => !each.startsWith('!'))])
    cpSync(join(root, name), join(installed, name), { recursive: true, filter });
  for (const name of [...Object.keys(manifest.dependencies), ...others]) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(root, 'node_modules', name)), link, 'junction');
  }
  const node = (...args) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  return {
    folder,
    installed,
    node,
    /** Returns what the compiler complains of. */
    tsc: (...args) =>
      node(join(root, 'node_modules/typescript/bin/tsc'), '--strict', '--target', 'es2022', ...args).stdout,
    remove: () => rmSync(folder, { recursive: true }),
  };
}

/** The TypeScript examples of a page of the manual, as one program. */
export function examplesOf(page) {
  const text = readFileSync(join(root, 'docs', page), 'utf8');
  return [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code).join('\n');
}
