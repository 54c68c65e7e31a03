import { EMPTY_RIG } from '../../../nodes/document/rig.ts';

/** `nodes` maps ids to `[type, params]`, and wires are written `from>to`. */
export const rigOf = (nodes, wires = []) => ({
  ...EMPTY_RIG,
  nodes: Object.entries(nodes).map(([id, [type, params = {}]]) => ({ id, type, params })),
  wires: wires.map((wire) => ({ from: wire.split('>')[0], to: wire.split('>')[1] })),
});

export const paramsOf = (rig, id) => rig.nodes.find((node) => node.id === id).params;

export function run(simulation, seconds) {
  for (let i = 0; i < seconds * simulation.rate; i++) simulation.step();
  return simulation;
}
