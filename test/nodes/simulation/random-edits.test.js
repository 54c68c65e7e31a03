import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { whyNotConnect } from '../../../nodes/analysis/why-not-connect.ts';
import { findNodeType, NODE_TYPES } from '../../../nodes/catalog/node-types.ts';
import { addNode, connect, removeNodes, setMuted, setParams } from '../../../nodes/document/edits.ts';
import { changeJointType } from '../../../nodes/editing/change-joint-type.ts';
import { fitToWire } from '../../../nodes/editing/fit-to-wire.ts';
import { keepFitted } from '../../../nodes/editing/keep-fitted.ts';
import { startingParams } from '../../../nodes/editing/starting-values.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';

const RIGS = ['first-rig', 'four-bar', 'joints/rack', 'joints/ball', 'joints/pulley'].map(
  (name) => parseRig(readFileSync(new URL(`../../../examples/${name}.rig.json`, import.meta.url), 'utf8')).rig,
);
const VALUES = [0, 1, -1, 30, true, false, null, 'servo', 'static', 'kinematic', 'ry', [0, 0, 0], [1, 2, 3], {}];

const pick = (list, n) => list[n % list.length];
const socketsOf = (node, side) => Object.keys(findNodeType(node.type)[side]);

function wireInto(rig, node, n) {
  const outputs = rig.nodes.flatMap((each) => socketsOf(each, 'outputs').map((name) => `${each.id}.${name}`));
  if (socketsOf(node, 'inputs').length === 0) return rig;
  const to = `${node.id}.${pick(socketsOf(node, 'inputs'), n)}`;
  const from =
    pick(
      outputs.filter((output) => !whyNotConnect(rig, output, to)),
      n,
    ) ?? pick(outputs, n);
  return fitToWire(connect(rig, { from, to }), { from, to });
}

const EDITS = [
  (rig, node, n, m) => setParams(rig, [node.id], { [pick(socketsOf(node, 'inputs'), n)]: pick(VALUES, m) }),
  (rig, node, n) =>
    addNode(rig, { type: pick(NODE_TYPES, n).type, params: startingParams(rig, pick(NODE_TYPES, n).type) }).rig,
  (rig, node, n) => changeJointType(rig, [node.id], pick(NODE_TYPES, n).type).rig,
  (rig, node) => setMuted(rig, [node.id], !node.muted),
  (rig, node) => (rig.nodes.length > 3 ? removeNodes(rig, [node.id]) : rig),
  wireInto,
];

test('whatever is edited in a run, nothing throws, every reading is finite, and a snapshot replays', () => {
  const whole = fc.noBias(fc.nat(9999));
  const edits = fc.array(fc.tuple(fc.constantFrom(...EDITS), whole, whole, whole), { minLength: 8, maxLength: 8 });
  const property = fc.property(fc.constantFrom(...RIGS), edits, (rig, steps) => {
    const sim = new Simulation(rig);
    for (const [edit, which, n, m] of steps) {
      rig = keepFitted(rig, edit(rig, pick(rig.nodes, which), n, m));
      const ids = rig.nodes.map(({ id }) => viewRig(rig).node(id).id);
      sim.update(rig);
      const snapshot = sim.snapshot();
      sim.step();
      const readings = sim.readings(ids);
      expect([...readings.values()].flatMap(Object.values).flat().map(Number).every(Number.isFinite)).toBe(true);
      expect(sim.frame().poses).toHaveLength(7 * sim.scene().bodies.length);
      sim.restore(snapshot);
      sim.step();
      expect(sim.readings(ids)).toEqual(readings);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
