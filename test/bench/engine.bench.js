// How the engine's cost grows, what sleepers cost, how much garbage a step makes, and how large the engine is.
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { timeSteps } from './engines/measure.js';
import { start } from './engines/rigwright.js';
import { chain, crates, pendulums, SCENES } from './engines/scenes.js';

const best = (times, measure) => Math.min(...Array.from({ length: times }, measure));

/** At 3,840 steps a second each step is exactly one substep. */
function substepMs(scene) {
  const run = start(scene, { rate: 3840 });
  return best(8, () => timeSteps(run, 100_000 / scene.bodies.length));
}

for (const [name, make] of Object.entries({ 'links of a chain': (count) => chain(count, 1), pendulums })) {
  const [few, many] = [100, 1000].map((count) => substepMs(make(count)));
  console.log(`A substep of 1,000 ${name} takes ${(many / few).toFixed(1)} times as long as one of 100.`);
}

function megabytes() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

const empty = megabytes();
const sleepers = start(crates(10_000), { sleep: true });
const awake = best(4, () => timeSteps(sleepers, 5));
timeSteps(sleepers, 60);
const asleep = best(4, () => timeSteps(sleepers, 1000));
console.log(
  `10,000 crates asleep cost ${((100 * asleep) / awake).toPrecision(2)}% of the same awake, in ${(megabytes() - empty).toFixed(0)} MB.`,
);
sleepers.step();

for (const name of ['chain, 100 kg', 'bridge', 'beam', 'linkage']) {
  const run = start(SCENES[name]);
  timeSteps(run, 6000);
  const bytes = best(5, () => {
    globalThis.gc();
    const before = process.memoryUsage().heapUsed;
    for (let i = 0; i < 200; i++) run.step();
    return Math.max(0, process.memoryUsage().heapUsed - before) / 200;
  });
  console.log(`Garbage in a step of the ${name}: ${bytes.toFixed(0)} bytes.`);
}

const [{ output }] = await build({
  configFile: false,
  logLevel: 'silent',
  build: { write: false, lib: { entry: 'engine/index.ts', formats: ['iife'], name: 'engine' } },
});
console.log(`The engine alone, minified and gzipped: ${(gzipSync(output[0].code).length / 1000).toFixed(0)} kB.`);
