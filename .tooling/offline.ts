// The last step of building the site: a service worker that knows every file of it.
import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { UserConfig } from 'vite';
import type { Site } from '../editor/offline/site.ts';
import { PROGRAM_NAMES, programPath } from './standalone.ts';

const SITE = 'dist/editor';

const hashOf = (bytes: Buffer | string): string => createHash('sha256').update(bytes).digest('base64');

async function describeSite(): Promise<Site> {
  const hashOfFile = async (path: string) => [path, `sha256-${hashOf(await readFile(join(SITE, path)))}`];
  const assets = (await readdir(join(SITE, 'assets'))).map((name) => `assets/${name}`);
  const files = Object.fromEntries(await Promise.all([...assets, ...PROGRAM_NAMES.map(programPath)].map(hashOfFile)));
  const page = await readFile(join(SITE, 'index.html'), 'utf8');
  const entry = /<script[^>]* src="\.\/([^"]+)"/.exec(page)?.[1];
  if (!entry) throw new Error(`${SITE}/index.html loads no script.`);
  return { version: hashOf(page + JSON.stringify(files)), entry, files };
}

export const serviceWorkerConfig: UserConfig = {
  build: {
    outDir: SITE,
    emptyOutDir: false,
    rolldownOptions: {
      input: 'editor/offline/service-worker.ts',
      output: {
        format: 'iife',
        entryFileNames: 'service-worker.js',
        intro: async () => `const SITE = ${JSON.stringify(await describeSite())};`,
      },
    },
  },
};
