// Every signal node, wired at random among the others and to bodies, joints and motors.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whyNotConnect } from '../../../nodes/analysis/why-not-connect.ts';
import { findNodeType } from '../../../nodes/catalog/node-types.ts';
import { SIGNAL_TOPICS } from '../../../nodes/catalog/signals/signal-types.ts';
import { connect, removeNodes, setParams } from '../../../nodes/document/edits.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { bead, rigOf } from '../rigs.js';

const TYPES = [...Object.values(SIGNAL_TOPICS).flat(), ...['character', 'spawn'].map(findNodeType)];
const VALUES = {
  number: [0, 1, -1, 0.02, 3, 1e-9, 1e15, -1e15],
  flag: [true, false],
  vector: [0, 1, -2, 1e15].map((size) => [size, size / 2, 0]),
};

const pick = (list, n) => list[n % list.length];

function paramsOf({ inputs }, next) {
  const given = Object.entries(inputs).flatMap(
    ([name, { kind, choices, min = -Infinity, max = Infinity, integer }]) => {
      const isValid = (part) => part >= min && part <= max && (!integer || (Number.isInteger(part) && part < 10));
      const values = choices?.map(({ value }) => value) ?? VALUES[kind]?.filter((each) => [each].flat().every(isValid));
      return values?.length > 0 && next() % 3 === 0 ? [[name, pick(values, next())]] : [];
    },
  );
  return Object.fromEntries(given);
}

function randomRig(next) {
  const signals = Array.from({ length: 9 }, () => pick(TYPES, next()));
  let rig = rigOf(
    {
      ...Object.fromEntries(signals.map((type, i) => [`n${i}`, { type: type.type, ...paramsOf(type, next) }])),
      ...{ world: { type: 'world', ground: true }, ball: bead([0, 0.1, 0], { collide: true }), arm: bead([1, 1, 0]) },
      ...{ rope: { type: 'rope' }, pivot: { type: 'hinge' }, drive: { type: 'motor', maxForce: 10 } },
    },
    ...['arm.body > pivot.b', 'drive.motor > pivot.motor', 'ball.body > rope.b'],
  );
  const sockets = (side, nodes) =>
    nodes.flatMap(({ id, type }) =>
      Object.entries(findNodeType(type)[side]).map(([name, { kind }]) => ({ address: `${id}.${name}`, kind })),
    );
  const outputs = sockets('outputs', rig.nodes);
  const wanted = /^(n\d\.|rope\.(a|anchorA|attach|release)$|drive\.speed|ball\.present)/;
  for (const input of sockets('inputs', rig.nodes).filter(({ address }) => wanted.test(address))) {
    const from = pick(
      outputs.filter(({ kind }) => kind === input.kind),
      next(),
    )?.address;
    if (from && next() % 2 === 0 && !whyNotConnect(rig, from, input.address))
      rig = connect(rig, { from, to: input.address });
  }
  return rig;
}

const numbersIn = (value) =>
  typeof value === 'number' ? value : Object.values(typeof value === 'object' && value ? value : {}).flatMap(numbersIn);

test('nothing throws, no reading or mark fails to be finite, and a snapshot replays, through edits too', () => {
  const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat(9999))), (stream) => {
    const next = () => stream.next().value;
    let rig = randomRig(next);
    const sim = new Simulation(rig);
    const play = () =>
      Array.from({ length: 4 }, (_, i) => {
        sim.setKey('Space', i % 2 === 0);
        sim.step();
        return [[...sim.readings(rig.nodes.map(({ id }) => id)).values()], sim.bodies(), sim.frame().marks];
      });
    for (let round = 0; round < 3; round++) {
      const snapshot = structuredClone(sim.snapshot());
      const seen = play();
      expect(numbersIn(seen).filter((each) => !Number.isFinite(each))).toEqual([]);
      expect(sim.frame().poses).toHaveLength(7 * sim.scene().bodies.length);
      sim.restore(snapshot);
      expect(play()).toEqual(seen);
      const { id, type } = pick(
        rig.nodes.filter((node) => node.id !== 'world'),
        next(),
      );
      const isEdited = /^n\d/.test(id) && next() % 3 > 0;
      rig = isEdited ? setParams(rig, [id], paramsOf(findNodeType(type), next)) : removeNodes(rig, [id]);
      sim.update(rig);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 80, endOnFailure: true });
});
