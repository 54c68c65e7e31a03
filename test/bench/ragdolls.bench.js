// The CPU time of a step with one ragdoll, and how soon a pile of twenty sleeps.
import { readFileSync } from 'node:fs';
import { parseRig, simulate } from 'rigwright';

function one(params) {
  const nodes = [
    { id: 'world', type: 'world', params: { ground: true } },
    { id: 'figure', type: 'ragdoll', params: { clip: 'run', ...params } },
  ];
  return simulate(parseRig(JSON.stringify({ format: 'rigwright', version: 1, nodes })).rig);
}

/** In milliseconds a step, until `isDone`. */
function timeOf(sim, isDone) {
  const [start, from] = [process.cpuUsage(), sim.time];
  do for (let i = 0; i < 10; i++) sim.step();
  while (!isDone());
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / ((sim.time - from) * sim.rate);
}

/** CPU time includes the compiler's threads, which stay busy through the first dozen runs or so. */
const TRIES = 30;

const CASES = {
  animated: {},
  powered: { mode: 'powered' },
  'falling, until asleep': { mode: 'limp', velocity: [0, 0, 3.5] },
  'falling, 11 segments': { mode: 'limp', velocity: [0, 0, 3.5], hands: false, feet: false },
  'falling, with joint friction': { mode: 'limp', velocity: [0, 0, 3.5], jointFriction: 2 },
};

function leastTimeOf(params) {
  const tries = Array.from({ length: TRIES }, () => {
    const sim = one(params);
    return timeOf(sim, () => sim.time > 5 || sim.read('figure.asleep'));
  });
  return Math.min(...tries);
}

for (const [name, params] of Object.entries(CASES))
  console.log(`one ragdoll, ${name}: ${leastTimeOf(params).toFixed(3)} ms a step`);

// How a figure lands decides how often its contacts change sides.
const falls = Array.from({ length: 9 }, (_, i) => {
  const heading = (2 * Math.PI * i) / 9;
  return leastTimeOf({ mode: 'limp', velocity: [3 * Math.sin(heading), 0, 3 * Math.cos(heading)] });
}).sort((a, b) => a - b);
const [least, median, most] = [0, 4, 8].map((i) => falls[i].toFixed(3));
console.log(`one ragdoll, thrown in nine directions: ${median} ms a step in the median, from ${least} to ${most}`);

const { rig } = parseRig(readFileSync(new URL('../../examples/ragdolls/pile.rig.json', import.meta.url)));
const pile = simulate(rig);
const isAsleep = () => rig.nodes.every(({ id, type }) => type !== 'ragdoll' || pile.read(`${id}.asleep`));
const falling = timeOf(pile, () => isAsleep() || pile.time > 30);
console.log(
  `a pile of twenty: ${falling.toFixed(1)} ms a step, ${isAsleep() ? 'asleep after' : 'still awake at'} ${pile.time.toFixed(1)} s`,
);
if (isAsleep()) {
  const until = pile.time + 60;
  console.log(`the pile asleep: ${timeOf(pile, () => pile.time > until).toFixed(3)} ms a step`);
}
