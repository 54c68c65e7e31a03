// The programs that go into standalone HTML files. Each is the same source as the site, bundled again as one script with
// its styles, fonts, pictures, workers and on-demand modules inside, so a new one of those needs no mention here.
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import type { Plugin, UserConfig } from 'vite';
import { FAST_CODE } from './bundling.ts';

const ENTRIES = { editor: 'editor/main.ts', player: 'editor/player/main.ts' };
type ProgramName = keyof typeof ENTRIES;

export const PROGRAM_NAMES = Object.keys(ENTRIES) as ProgramName[];
export const programPath = (name: ProgramName): string => `standalone/${name}.json`;

const LICENSES = 'licenses.md';
const MODULE_WORKER = /new Worker\(\s*new URL\('([^']+)', import\.meta\.url\)\s*(?:,\s*\{[^}]*\}\s*)?,?\s*\)/g;

/** A page that was opened from disk may start a worker only from a blob, and only as a plain script. */
function inlineWorkers(): Plugin {
  return {
    name: 'inline-workers',
    enforce: 'pre',
    load: {
      filter: { id: /\.js\?url$/ },
      handler: (id) => `import code from ${JSON.stringify(id.replace(/url$/, 'raw'))};
        export default URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));`,
    },
    transform: {
      filter: { id: /\.(?:ts|vue)$/, code: 'new Worker(' },
      handler(code) {
        const imports: string[] = [];
        const changed = code.replace(MODULE_WORKER, (_, path: string) => {
          const name = `InlineWorker${imports.length}`;
          imports.push(`import ${name} from '${path}?worker&inline';`);
          return `new ${name}()`;
        });
        return { code: changed.replace(/^(?:<script[^>]*>)?/, (tag) => tag + imports.join('')), map: null };
      },
    },
  };
}

/** On the site, some pictures ask to stay files of their own. */
const inlineEveryAsset: Plugin = {
  name: 'inline-every-asset',
  enforce: 'pre',
  resolveId: {
    filter: { id: /[?&]no-inline/ },
    handler(id, importer) {
      return this.resolve(id.replace('no-inline', 'inline'), importer);
    },
  },
};

/** Turns the whole output into the JSON of a `Program`, as editor/sharing/html/page.ts takes it. */
function packProgram(name: ProgramName): Plugin {
  return {
    name: 'pack-program',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        let [code, styles, licenses] = ['', '', ''];
        for (const [path, file] of Object.entries(bundle)) {
          const text = file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
          if (file.type === 'chunk' && file.isEntry) code = text;
          else if (path === LICENSES) licenses = text;
          else if (path.endsWith('.css')) styles += text;
          else this.error(`${path} would be missing from a standalone ${name}. Load it with import().`);
          delete bundle[path];
        }
        const addStyles = `document.head.appendChild(document.createElement('style')).append(${JSON.stringify(styles)});`;
        const source = JSON.stringify({ code: gzipSync(addStyles + code).toString('base64'), licenses });
        this.emitFile({ type: 'asset', fileName: programPath(name), source });
      },
    },
  };
}

/** `app` has the plugins and definitions that the editor's source needs in any build. */
export function programConfig(name: ProgramName, app: UserConfig): UserConfig {
  const inOnePiece = { ...FAST_CODE, output: { ...FAST_CODE.output, codeSplitting: false } };
  return {
    ...app,
    plugins: [inlineWorkers(), inlineEveryAsset, app.plugins, packProgram(name)],
    worker: { format: 'iife', rolldownOptions: inOnePiece, plugins: () => [inlineWorkers()] },
    build: {
      outDir: 'dist/editor',
      emptyOutDir: false,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      license: { fileName: LICENSES },
      reportCompressedSize: false,
      rolldownOptions: { ...inOnePiece, input: ENTRIES[name] },
    },
  };
}

/** In a process of its own, since this one is set up for development. */
async function buildProgram(name: ProgramName): Promise<Buffer> {
  const outDir = '.cache/programs';
  const command = ['node_modules/vite/bin/vite.js', 'build', '--mode', `standalone-${name}`, '--outDir', outDir];
  await promisify(execFile)(process.execPath, command, { env: { ...process.env, NODE_ENV: 'production' } });
  return readFile(join(outDir, programPath(name)));
}

/** Under `npm start`, bundles a program whenever it is asked for, so that it has the latest edits. */
export function servePrograms(): Plugin {
  return {
    name: 'serve-programs',
    configureServer({ middlewares }) {
      for (const name of PROGRAM_NAMES) {
        middlewares.use(`/${programPath(name)}`, (_request, response, fail) => {
          buildProgram(name).then((json) => response.setHeader('content-type', 'application/json').end(json), fail);
        });
      }
    },
  };
}
