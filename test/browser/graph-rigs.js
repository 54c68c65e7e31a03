// Rigs for the graph's tests and its benchmark.
const file = (name, nodes, wires, rest) => ({
  format: 'rigwright',
  version: 1,
  name,
  nodes,
  wires: wires.map(([from, to]) => ({ from, to })),
  ...rest,
});

/** An arm on a driven hinge, and some loose nodes to wire up. */
export const WORKBENCH = file(
  'Workbench',
  [
    { id: 'arm', type: 'body', label: 'Arm', params: { size: [0.1, 1, 0.1], position: [0, 1.5, 0], mass: 2 } },
    { id: 'crate', type: 'body', label: 'Crate', params: { position: [2, 0.5, 0] } },
    { id: 'drive', type: 'motor', label: 'Drive', params: { speed: 30 } },
    { id: 'keys', type: 'keyAxis', label: 'Keys', params: { positive: 'KeyI', negative: 'KeyK' } },
    { id: 'pivot', type: 'hinge', label: 'Pivot', params: { anchor: [0, 2, 0] } },
  ],
  [
    ['arm.body', 'pivot.b'],
    ['drive.motor', 'pivot.motor'],
  ],
  { layout: { arm: [300, 0], crate: [0, 0], drive: [300, 230], keys: [0, 260], pivot: [620, 40] } },
);

/** Links hung from one another, with a hinge for each: about as many wires as nodes. It has no layout. */
export function chainRig(nodeCount) {
  const links = Array.from({ length: nodeCount / 2 }, (_, index) => index);
  return file(
    `Chain of ${nodeCount}`,
    links.flatMap((i) => [
      { id: `link-${i}`, type: 'body', params: { size: [0.05, 0.2, 0.05], position: [0, -0.1 - 0.25 * i, 0] } },
      { id: `pin-${i}`, type: 'hinge', params: { anchor: [0, -0.25 * i, 0] } },
    ]),
    links.flatMap((i) => [...(i > 0 ? [[`link-${i - 1}.body`, `pin-${i}.a`]] : []), [`link-${i}.body`, `pin-${i}.b`]]),
  );
}

/** A deck that rises at 1 m/s, with a loose crate on it. */
export const LOADED_LIFT = file(
  'Loaded lift',
  [
    { id: 'deck', type: 'body', params: { size: [2, 0.1, 1], position: [0, 0.55, 0] } },
    { id: 'crate', type: 'body', params: { size: [0.6, 1, 0.6], position: [0, 1.1, 0], color: '#aa3311' } },
    { id: 'rail', type: 'slider', params: { axis: [0, 1, 0] } },
    { id: 'hoist', type: 'motor', params: { speed: 1, maxForce: 60 } },
  ],
  [
    ['deck.body', 'rail.b'],
    ['hoist.motor', 'rail.motor'],
  ],
  { camera: { position: [0, 1, 6], target: [0, 1, 0] } },
);

/** A gate on a slider, with its cards where they land when it is built from the menu. */
export const SLIDING_GATE = file(
  'Sliding gate',
  [
    { id: 'world', type: 'world' },
    { id: 'gate', type: 'body' },
    { id: 'slider', type: 'slider', params: { axis: [0, 1, 0] } },
    { id: 'limit', type: 'limit', params: { min: 0, max: 2 } },
  ],
  [
    ['gate.body', 'slider.b'],
    ['limit.limit', 'slider.limit'],
  ],
  { layout: { world: [0, 0], gate: [200, 120], slider: [480, 120], limit: [200, 270] } },
);
