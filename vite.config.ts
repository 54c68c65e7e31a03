import vue from '@vitejs/plugin-vue';
import { defineConfig, type UserConfig } from 'vite';
import { FAST_CODE, isPackage } from './.tooling/bundling.ts';
import { serviceWorkerConfig } from './.tooling/offline.ts';
import { releasePopups } from './.tooling/release-popups.ts';
import { shareWorkerCode } from './.tooling/shared-worker.ts';
import { programConfig, servePrograms } from './.tooling/standalone.ts';
import { threeByModule } from './.tooling/three-by-module.ts';
import { trimIcons } from './.tooling/trim-icons.ts';
import { trimThree } from './.tooling/trim-three.ts';

/** What the editor's source needs, in the site and in a standalone file alike. */
const app: UserConfig = {
  plugins: [vue(), threeByModule(), trimThree(), trimIcons(), releasePopups()],
  define: { __VUE_OPTIONS_API__: false },
};

const editor: UserConfig = {
  ...app,
  root: 'editor',
  base: './',
  cacheDir: '../.cache/vite',
  plugins: [app.plugins, shareWorkerCode(), servePrograms()],
  // A dependency that only a worker imports would otherwise be found late, and reload the page.
  optimizeDeps: { entries: ['index.html', '**/*worker.ts'] },
  worker: { format: 'es' },
  build: {
    outDir: '../dist/editor',
    rolldownOptions: FAST_CODE,
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
};

/** The library and the command, unminified. */
const library: UserConfig = {
  build: {
    ssr: true,
    target: 'es2023',
    outDir: 'dist/lib',
    rolldownOptions: {
      ...FAST_CODE,
      input: {
        index: 'nodes/index.ts',
        three: 'threejs/index.ts',
        engine: 'engine/public/index.ts',
        cli: 'cli/main.ts',
      },
      external: isPackage,
      output: { ...FAST_CODE.output, chunkFileNames: 'shared-[name].js' },
    },
  },
};

export default defineConfig(({ mode }) => {
  if (mode === 'library') return library;
  if (mode === 'standalone-editor') return programConfig('editor', app);
  if (mode === 'standalone-player') return programConfig('player', app);
  return mode === 'service-worker' ? serviceWorkerConfig : editor;
});
