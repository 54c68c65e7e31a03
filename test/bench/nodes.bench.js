// What the node graph adds to the engine's step. Each figure is a ratio within this run.
import { parseRig, simulate } from 'rigwright';

/** Wheels side by side, each with its own hinge and motor, whose speed may come from a key. */
function wheels(count, speed, keyed) {
  const [nodes, wires] = [[{ id: 'keys', type: 'keyAxis', params: { rest: speed } }], []];
  for (let i = 0; i < count; i++) {
    nodes.push(
      { id: `wheel-${i}`, type: 'body', params: { position: [2 * i, 0, 0] } },
      { id: `axle-${i}`, type: 'hinge' },
      { id: `drive-${i}`, type: 'motor', params: { speed } },
    );
    wires.push({ from: `wheel-${i}.body`, to: `axle-${i}.b` }, { from: `drive-${i}.motor`, to: `axle-${i}.motor` });
    if (keyed && i === 0) wires.push({ from: 'keys.value', to: `drive-${i}.speed` });
  }
  return simulate(parseRig(JSON.stringify({ format: 'rigwright', version: 1, nodes, wires })).rig);
}

/** The CPU time of a step, in microseconds. */
function timeOf(stepper, steps) {
  const start = process.cpuUsage();
  for (let i = 0; i < steps; i++) stepper.step();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / steps;
}

const CASES = {
  'one turning wheel': [wheels(1, 90, false), 3000],
  'one turning wheel, on a key axis': [wheels(1, 90, true), 3000],
  '10,000 sleeping wheels': [wheels(10_000, 0, true), 100_000],
};

for (const [name, [sim, steps]] of Object.entries(CASES)) {
  const tries = Array.from({ length: 30 }, () => [timeOf(sim, steps), timeOf(sim.run.world, steps)]);
  const [whole, engine] = [0, 1].map((which) => Math.min(...tries.map((times) => times[which])));
  console.log(`${name}: ${whole.toFixed(2)} µs a step, ${(whole / engine).toFixed(2)} × the engine's own`);
}
