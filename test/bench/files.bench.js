// Is the time to read, save and compile a rig linear in its size? Each figure is a ratio within this run.
import { parseRig, simulate, stringifyRig } from 'rigwright';

const SIZES = [10_000, 100_000];

/** Pendulums side by side: a body, a hinge and a wire each. */
function rigText(nodeCount) {
  const file = { format: 'rigwright', version: 1, nodes: [], wires: [], layout: {} };
  for (let i = 0; i < nodeCount / 2; i++) {
    file.nodes.push(
      { id: `bob-${i}`, type: 'body', params: { position: [3 * i, -1, 0], mass: 2 } },
      { id: `pin-${i}`, type: 'hinge', params: { anchor: [3 * i, 0, 0] } },
    );
    file.wires.push({ from: `bob-${i}.body`, to: `pin-${i}.b` });
    Object.assign(file.layout, { [`bob-${i}`]: [0, 200 * i], [`pin-${i}`]: [300, 200 * i] });
  }
  return JSON.stringify(file, null, 2);
}

/** The least CPU time of three tries, in milliseconds. */
function timeOf(work) {
  const times = [0, 1, 2].map(() => {
    globalThis.gc();
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

const [small, large] = SIZES.map((size) => {
  const text = rigText(size);
  const { rig } = parseRig(text);
  const allOneId = text.replace(/"id": "[^"]+"/g, '"id": "same"');
  return {
    'JSON.parse, for scale': timeOf(() => JSON.parse(text)),
    parseRig: timeOf(() => parseRig(text)),
    'parseRig, every id the same': timeOf(() => parseRig(allOneId)),
    stringifyRig: timeOf(() => stringifyRig(rig)),
    simulate: timeOf(() => simulate(rig)),
  };
});

console.table(
  Object.keys(small).map((task) => ({
    task,
    '10,000 nodes, ms': Math.round(small[task]),
    '100,000 nodes, ms': Math.round(large[task]),
    'ratio (linear: 10)': Number((large[task] / small[task]).toFixed(1)),
  })),
);
