import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const WORKER_URL = /new URL\('(\.\/[\w-]+-worker\.ts)', import\.meta\.url\)/;

/**
 * Vite bundles a worker by itself, so a visitor would download the engine and the catalogue twice. This makes each
 * worker one more entry of the page's own build, where they all share a chunk.
 */
export function shareWorkerCode(): Plugin {
  return {
    name: 'share-worker-code',
    apply: 'build',
    enforce: 'pre',
    // Vite preloads what a dynamic import needs by adding links to the document, and a worker has none.
    config: () => ({
      build: {
        modulePreload: {
          resolveDependencies: (_file, needed, { hostId }) => (hostId.includes('-worker') ? [] : needed),
        },
      },
    }),
    transform(code, id) {
      const found = WORKER_URL.exec(code);
      if (!found) return null;
      const chunk = this.emitFile({ type: 'chunk', id: resolve(dirname(id), found[1]) });
      return { code: code.replace(found[0], `import.meta.ROLLUP_FILE_URL_${chunk}`), map: null };
    },
  };
}
