// The memory that the timeline keeps, as the garbage collector sees it. A large rig runs twice for two minutes, since
// the run before is kept too. A body is dragged at every step, and a value is edited every five seconds.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseRig } from 'rigwright';
import { build } from 'vite';

const BUDGET_MB = 200;
const { values } = parseArgs({
  options: { arms: { type: 'string', default: '500' }, seconds: { type: 'string', default: '120' } },
  strict: false,
});
const [arms, seconds] = [Number(values.arms), Number(values.seconds)];

// The timeline is no part of the package.
const { output } = await build({
  configFile: false,
  logLevel: 'error',
  build: {
    ssr: join(import.meta.dirname, '../../nodes/timeline/timeline.ts'),
    write: false,
    rolldownOptions: { optimization: { inlineConst: { mode: 'all' } } },
  },
});
const { Timeline } = await import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`);

/** Arms that swing on hinges of their own, and a crate on the ground for each five of them. */
function swingingArms() {
  const nodes = [
    { id: 'world', type: 'world', params: { ground: true } },
    { id: 'stop', type: 'limit', params: { min: -170, max: 170 } },
  ];
  const wires = [];
  for (let i = 0; i < arms; i++) {
    nodes.push(
      { id: `arm-${i}`, type: 'body', params: { position: [1, 4, 2 * i] } },
      { id: `pin-${i}`, type: 'hinge', params: { anchor: [0, 4, 2 * i] } },
    );
    if (i % 5 === 0) nodes.push({ id: `crate-${i}`, type: 'body', params: { position: [0, 0.5, 2 * i] } });
    wires.push({ from: `arm-${i}.body`, to: `pin-${i}.b` }, { from: 'stop.limit', to: `pin-${i}.limit` });
  }
  return parseRig(JSON.stringify({ format: 'rigwright', version: 1, nodes, wires })).rig;
}

function megabytesInUse() {
  // The first collection only marks the typed arrays' memory as free.
  for (let i = 0; i < 2; i++) globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

let rig = swingingArms();
const timeline = new Timeline();
timeline.open(rig);
timeline.step();
const atStart = megabytesInUse();
console.log(`${timeline.playhead.simulation.bodies().length} bodies and ${arms} joints\n`);
console.log('run   time   measured  estimated  longest way from a snapshot');

let most = 0;
for (const run of [1, 2]) {
  timeline.restart();
  timeline.act({ type: 'grab', body: 'crate-0', point: [0, 0, 0] });
  for (let step = 1; step <= 60 * seconds; step++) {
    timeline.act({ type: 'move', point: [5 + Math.sin(step / 60), 1, 0] });
    if (step % 300 === 0) {
      rig = { ...rig, nodes: rig.nodes.with(1, { ...rig.nodes[1], params: { min: -170, max: 100 + step / 300 } }) };
      timeline.edit(rig);
    }
    timeline.step();
    if (step % 1800 !== 0) continue;

    const { tape } = timeline.playhead;
    const measured = megabytesInUse() - atStart;
    const estimated = (tape.bytes + (run > 1 ? timeline.before.bytes : 0)) / 1e6;
    const way = Math.max(...Array.from({ length: step }, (_, i) => i / 60 - tape.checkpointAt(i / 60).time));
    const cells = [
      `${step / 60} s`.padStart(9),
      ...[measured, estimated].map((mb) => `${mb.toFixed(0)} MB`.padStart(11)),
    ];
    console.log(`${run}${cells.join('')}  ${way.toFixed(1)} s, from ${tape.start} s on`);
    most = Math.max(most, measured);
  }
}
console.log(`\nAt most ${most.toFixed(0)} MB, of a budget of ${BUDGET_MB} MB.`);
if (most > BUDGET_MB) process.exitCode = 1;
