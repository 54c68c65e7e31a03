import vue from '@vitejs/plugin-vue';
import { defineConfig, type UserConfig } from 'vite';
import { FAST_CODE, isPackage } from './.tooling/bundling.ts';
import { shareWorkerCode } from './.tooling/shared-worker.ts';
import { threeByModule } from './.tooling/three-by-module.ts';

const editor: UserConfig = {
  root: 'editor',
  base: './',
  cacheDir: '../.cache/vite',
  plugins: [vue(), shareWorkerCode(), threeByModule()],
  // A dependency that only a worker imports would otherwise be found late, and reload the page.
  optimizeDeps: { entries: ['index.html', '**/*worker.ts'] },
  define: { __VUE_OPTIONS_API__: false },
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
      input: { index: 'nodes/index.ts', three: 'threejs/index.ts', cli: 'cli/main.ts' },
      external: isPackage,
      output: { ...FAST_CODE.output, chunkFileNames: 'shared-[name].js' },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'library' ? library : editor));
