import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: 'editor',
  base: './',
  cacheDir: '../.cache/vite',
  plugins: [vue()],
  build: { outDir: '../dist/editor', emptyOutDir: true },
  test: { root: '.', include: ['test/**/*.test.{js,ts}'] },
});
