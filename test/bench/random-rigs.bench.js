// Runs seeded random rigs, and fails if any throws, stops being finite, freezes or runs away.
// Flags: --first=0 --count=2000 --seconds=10
import { parseArgs } from 'node:util';
import { bundled } from '../engine/bundle.js';

const flag = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  strict: false,
  options: { first: flag('0'), count: flag('2000'), seconds: flag('10') },
});
const [first, count, seconds] = [values.first, values.count, values.seconds].map(Number);
const { randomRig, trial } = await import(await bundled('random-rigs.js'));

const results = Array.from({ length: count }, (_, i) => {
  const [seed, started] = [first + i, process.cpuUsage().user];
  const result = trial(randomRig(seed), seconds);
  if (result.fault) console.log(`Rig ${seed}, after ${result.time.toFixed(2)} s: ${result.fault}`);
  return { ...result, seed, cost: (process.cpuUsage().user - started) / 1e6 / result.time };
});

function spread(name, key) {
  const sorted = results.toSorted((a, b) => a[key] - b[key]);
  const [median, most, worst] = [0.5, 0.99, 1].map((share) => sorted[Math.ceil(share * count) - 1][key].toPrecision(2));
  console.log(`${name}: median ${median}, 99% under ${most}, worst ${worst} (rig ${sorted.at(-1).seed})`);
}

const faults = results.filter(({ fault }) => fault).length;
console.log(`${count} rigs for ${seconds} s each: ${faults} with a fault`);
spread('Kinetic energy over the energy given', 'spent');
spread('Processor seconds for a simulated one', 'cost');
process.exitCode = faults > 0 ? 1 : 0;
