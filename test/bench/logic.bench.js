// What 1,000 logic nodes add to a step, in time and in garbage. All of them work at every step.
import { parseRig, simulate } from 'rigwright';

const STEPS = 5000;

/** Twenty nodes of many types, each fed by others of them. The group before feeds the first. */
const GROUP = [
  ['wave', 'wave', { frequency: 0.7 }, { phase: 'before' }],
  ['sum', 'math', {}, { a: 'wave.value', b: 'clock.time' }],
  ['product', 'math', { operation: 'multiply' }, { a: 'sum.value', b: 'wave.value' }],
  ['sine', 'math', { operation: 'sin' }, { a: 'product.value' }],
  ['range', 'remap', { fromMin: -1, toMax: 3 }, { value: 'sine.value' }],
  ['smooth', 'smooth', {}, { value: 'range.value' }],
  ['above', 'compare', {}, { a: 'wave.value', b: 'sine.value' }],
  ['below', 'not', {}, { a: 'above.result' }],
  ['toggle', 'toggle', {}, { flip: 'above.result' }],
  ['both', 'and', {}, { a: 'toggle.on', b: 'below.result' }],
  ['timer', 'timer', { duration: 0.3 }, { start: 'both.result' }],
  ['either', 'or', {}, { a: 'timer.done', b: 'above.result' }],
  ['count', 'counter', { max: 9, wrap: true, min: 0 }, { up: 'either.result' }],
  ['dice', 'random', {}, { next: 'either.result' }],
  ['pick', 'select', {}, { condition: 'toggle.on', ifTrue: 'count.count', ifFalse: 'dice.value' }],
  ['curve', 'keyframes', {}, { time: 'smooth.value' }],
  ['point', 'vector', {}, { x: 'pick.value', y: 'curve.value' }],
  ['way', 'vectorMath', { operation: 'normalize' }, { a: 'point.vector' }],
  ['parts', 'splitVector', {}, { vector: 'way.vector' }],
  ['late', 'delay', { duration: 0.1 }, { value: 'parts.x' }],
];

function logic(groups) {
  const [nodes, wires] = [[{ id: 'clock', type: 'time' }], []];
  for (let i = 0; i < groups; i++) {
    const before = i === 0 ? 'clock.time' : `g${i - 1}-parts.y`;
    const source = (from) => (from === 'before' ? before : from === 'clock.time' ? from : `g${i}-${from}`);
    for (const [id, type, params, inputs] of GROUP) {
      nodes.push({ id: `g${i}-${id}`, type, params });
      for (const [input, from] of Object.entries(inputs))
        wires.push({ from: source(from), to: `g${i}-${id}.${input}` });
    }
  }
  const sim = simulate(parseRig(JSON.stringify({ format: 'rigwright', version: 1, nodes, wires })).rig);
  if (sim.problems.length > 0) throw new Error(sim.problems[0].message);
  return sim;
}

function run(sim, steps) {
  for (let i = 0; i < steps; i++) sim.step();
}

function millisecondsOf(sim) {
  const start = process.cpuUsage();
  run(sim, STEPS);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / STEPS;
}

/** Over so few steps that the collector does not run among them. The median leaves out the times when it did. */
function bytesOf(sim) {
  const tries = Array.from({ length: 21 }, () => {
    const before = process.memoryUsage().heapUsed;
    run(sim, 50);
    return (process.memoryUsage().heapUsed - before) / 50;
  });
  return tries.sort((a, b) => a - b)[10];
}

const [bare, full] = [logic(0), logic(1000 / GROUP.length)].map((sim) => ({
  ms: Math.min(...Array.from({ length: 8 }, () => millisecondsOf(sim))),
  bytes: bytesOf(sim),
}));
console.log(`1,000 logic nodes add ${(full.ms - bare.ms).toFixed(3)} ms a step, of the 0.2 allowed,`);
console.log(`and ${Math.max(0, full.bytes - bare.bytes).toFixed(0)} bytes of garbage.`);
