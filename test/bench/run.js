// `npm run bench [NAME...] [-- --flag=value]` runs the named benchmarks, or all of them, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

const SUFFIX = '.bench.js';
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => basename(file, SUFFIX));
const flags = process.argv.slice(2).filter((argument) => argument.startsWith('-'));
const named = process.argv
  .slice(2)
  .filter((argument) => !flags.includes(argument))
  .map((name) => basename(name, SUFFIX));

const unknown = named.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${all.join(', ')}.`);
  process.exit(2);
}

for (const name of named.length > 0 ? named : all) {
  console.log(`\n# ${name}\n`);
  const file = join(import.meta.dirname, name + SUFFIX);
  if (spawnSync(process.execPath, ['--expose-gc', file, ...flags], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
