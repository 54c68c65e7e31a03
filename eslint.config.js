import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What IEEE 754 leaves open, so that browsers differ in the last bits. */
const INEXACT_MATH =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow random sin sinh tan tanh';
const SAME_BITS = 'A run must give the same bits everywhere. Use engine/math/, or plain multiplication.';

export default defineConfig(
  globalIgnores(['dist', '.cache', 'test-results', 'playwright-report']),
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended'],
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      // Prettier owns the layout.
      ...vue.configs['no-layout-rules'].rules,
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      // Users' text stays text.
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: typescript.parser } } },
  {
    files: ['engine/**', 'nodes/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({ object: 'Math', property, message: SAME_BITS })),
        { property: 'localeCompare', message: 'The order would depend on the locale. Compare with < instead.' },
      ],
      'no-restricted-syntax': ['error', { selector: '[operator="**"], [operator="**="]', message: SAME_BITS }],
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'fetch', 'process', 'Buffer', 'Date', 'performance'].map((name) => ({
          name,
          message: 'This code runs alike in Node, in a worker and in a page, with no clock and no network.',
        })),
      ],
    },
  },
);
