// A cable of 500 particles against a chain of 500 rigid links: 25 m each, let fall from level with 20 kg on the end.
import { parseRig, simulate } from 'rigwright';

const STEPS = 240;

function measure(type, count) {
  const nodes = [
    { id: 'line', type, params: { start: [0, 30, 0], mass: 10, ...count } },
    { id: 'load', type: 'body', params: { shape: 'sphere', position: [25, 30, 0], mass: 20, collide: false } },
  ];
  const wires = [{ from: 'load.body', to: 'line.b' }];
  const simulation = simulate(parseRig(JSON.stringify({ format: 'rigwright', version: 1, nodes, wires })).rig);
  let milliseconds = Infinity;
  for (let round = 0; round < 3; round++) {
    simulation.restart();
    const before = process.cpuUsage();
    for (let i = 0; i < STEPS; i++) simulation.step();
    milliseconds = Math.min(milliseconds, process.cpuUsage(before).user / 1000 / STEPS);
  }
  return milliseconds;
}

const cable = measure('cable', { particles: 500 });
const chain = measure('chain', { links: 500 });
const share = cable / chain;
console.log(`500 particles    ${cable.toFixed(3)} ms a step`);
console.log(`500 rigid links  ${chain.toFixed(3)} ms a step`);
console.log(`The cable costs ${share.toFixed(3)} of the chain, and should cost under 0.2.`);
if (share >= 0.2) process.exitCode = 1;
