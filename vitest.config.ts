import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';
import { bundleTests } from './.tooling/bundling.ts';

export default defineConfig({
  cacheDir: '.cache/vitest',
  plugins: [vue(), bundleTests(/\/test\/(?:engine|nodes|threejs|examples)\b.*\.test\.js$/)],
  // No test asserts a time, so the limit only has to catch a hang.
  test: { include: ['test/**/*.test.js'], testTimeout: 120_000, hookTimeout: 120_000 },
});
