import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';
import { bundleTests } from './.tooling/bundling.ts';

export default defineConfig({
  cacheDir: '.cache/vitest',
  plugins: [vue(), bundleTests(/\/test\/(?:engine|nodes|threejs|examples)\b.*\.test\.js$/)],
  test: {
    include: ['test/**/*.test.js'],
    // By default one core is left idle, which on two cores is half the machine.
    maxWorkers: '100%',
    // No test asserts a time, so the limit only has to catch a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
