import { dirname, isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';

/** The engine's inner loops index typed arrays by named offsets, which V8 folds only if they are literals or `const`. */
export const FAST_CODE = {
  optimization: { inlineConst: { mode: 'all', pass: 3 } },
  output: { topLevelVar: false },
} satisfies Rolldown.RolldownOptions;

export function isPackage(specifier: string): boolean {
  return !specifier.startsWith('.') && !specifier.startsWith('\0') && !isAbsolute(specifier);
}

/**
 * Hands Vitest each matching test file already bundled with the source that it imports. Vitest's own module runner turns
 * every use of an import into a getter call, which makes the engine several times slower than it is when built.
 */
export function bundleTests(testFiles: RegExp): Plugin {
  return {
    name: 'bundle-tests',
    apply: 'serve',
    async load(id) {
      if (!testFiles.test(id)) return null;
      const result = await build({
        configFile: false,
        logLevel: 'error',
        plugins: [keepModuleLocations],
        build: {
          ssr: id,
          write: false,
          sourcemap: 'hidden',
          outDir: dirname(id),
          emptyOutDir: false,
          copyPublicDir: false,
          rolldownOptions: { ...FAST_CODE, external: isPackage, output: { ...FAST_CODE.output, codeSplitting: false } },
        },
      });
      if (!('output' in result)) throw new Error(`Bundling ${id} gave no output.`);
      const [{ code, map, moduleIds }] = result.output;
      for (const source of moduleIds.filter(isAbsolute)) this.addWatchFile(source);
      return { code, map: map?.toString() };
    },
  };
}

/** In a bundle, every module would otherwise take the test file's place for its own. */
const keepModuleLocations: Plugin = {
  name: 'keep-module-locations',
  transform: {
    filter: { code: /import\.meta\.(?:url|dirname)/ },
    handler: (code, id) => ({
      code: code
        .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id)))
        .replaceAll('import.meta.dirname', JSON.stringify(dirname(id))),
      map: null,
    }),
  },
};
