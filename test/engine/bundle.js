// For benchmarks and browser tests, which cannot import the engine's TypeScript.
import { join } from 'node:path';
import { build } from 'vite';

/** A module of this folder with all that it imports, as an address that Node and browsers can `import`. */
export async function bundled(file) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: join(import.meta.dirname, file),
      write: false,
      copyPublicDir: false,
      rolldownOptions: { optimization: { inlineConst: { mode: 'all', pass: 3 } }, output: { topLevelVar: false } },
    },
  });
  return `data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`;
}
