// A gate and a lift, as newcomers build them.
import { findNodeType } from '../../../nodes/catalog/node-types.ts';
import { addDrive } from '../../../nodes/building/join.ts';
import { keepFitted } from '../../../nodes/editing/keep-fitted.ts';
import { rigOf } from '../rigs.js';

const GROUND = { type: 'world', ground: true };

/** Adds a motor, a limit or a breakage to the rope for each type, with the editor's starting values. */
export const withDrives = (rig, ...types) =>
  types.reduce((next, type) => keepFitted(next, addDrive(next, 'rope', findNodeType(type)).rig), rig);

/** 100 kg that can slide up by 1.5 m, on a rope of 1.9 m. A crate on the ground is slung to it. */
export const bareGate = (nodes = {}) =>
  rigOf(
    {
      world: GROUND,
      gate: { type: 'body', size: [1.4, 1.4, 0.2], position: [0, 0.7, 0], mass: 100 },
      rail: { type: 'slider', axis: [0, 1, 0] },
      travel: { type: 'limit', min: 0, max: 1.5 },
      rope: { type: 'rope', anchorA: [0, 3.3, 0], anchorB: [0, 1.4, 0] },
      crate: { type: 'body', size: [0.5, 0.5, 0.5], position: [1.3, 0.25, 0] },
      sling: { type: 'rope', anchorA: [0.7, 0.7, 0], anchorB: [1.3, 0.5, 0], collide: true },
      ...nodes,
    },
    ...['gate.body > rail.b', 'travel.limit > rail.limit', 'gate.body > rope.b'],
    ...['gate.body > sling.a', 'crate.body > sling.b'],
  );

const bar = (turn, y = 0.5) => ({ type: 'body', size: [2.088, 0.1, 0.1], position: [0, y, 0], rotation: [0, 0, turn] });
const slot = (anchor) => ({ type: 'pinSlot', anchor, axis: [1, 0, 0], normal: [0, 0, 1] });

/** Two crossed bars under 50 kg. Nothing stops its foot before the bars stand upright, 2 m on. */
export const openLift = (motor) =>
  rigOf(
    {
      ...{ world: GROUND, rising: bar(16.699), falling: bar(-16.699) },
      deck: { type: 'body', size: [2.4, 0.1, 0.1], position: [0.2, 0.8, 0], mass: 50 },
      base: { type: 'hinge', anchor: [-1, 0.2, 0] },
      cross: { type: 'hinge', anchor: [0, 0.5, 0] },
      top: { type: 'hinge', anchor: [-1, 0.8, 0] },
      ...{ foot: slot([1, 0.2, 0]), roller: slot([1, 0.8, 0]) },
      motor: { type: 'motor', speed: -0.2, maxForce: 100, ...motor },
    },
    ...['rising.body > base.b', 'rising.body > cross.a', 'falling.body > cross.b', 'falling.body > top.a'],
    ...['deck.body > top.b', 'deck.body > roller.a', 'rising.body > roller.b', 'falling.body > foot.b'],
    'motor.motor > foot.motor',
  );

const hinge = (x, y) => ({ type: 'hinge', anchor: [x, y, 0] });

/** Two stages under a loose crate. Its bars meet each other when it lies flat, and just before they stand upright. */
export const tallLift = (motor) =>
  rigOf(
    {
      ...{ world: GROUND, a: bar(16.699), b: bar(-16.699), c: bar(16.699, 1.1), d: bar(-16.699, 1.1) },
      deck: { type: 'body', size: [2.6, 0.1, 0.6], position: [0.1, 1.4, 0] },
      crate: { type: 'body', size: [0.5, 0.5, 0.5], position: [-0.3, 1.7, 0], mass: 50 },
      ...{ base: hinge(-1, 0.2), ab: hinge(0, 0.5), bc: hinge(-1, 0.8), ad: hinge(1, 0.8), cd: hinge(0, 1.1) },
      ...{ top: hinge(-1, 1.4), foot: slot([1, 0.2, 0]), roller: slot([1, 1.4, 0]) },
      motor: { type: 'motor', speed: -0.25, maxForce: 4300, ...motor },
    },
    ...['ab', 'bc', 'ad', 'cd'].flatMap((id) => [`${id[0]}.body > ${id}.a`, `${id[1]}.body > ${id}.b`]),
    ...['a.body > base.b', 'd.body > top.a', 'deck.body > top.b', 'deck.body > roller.a', 'c.body > roller.b'],
    ...['b.body > foot.b', 'motor.motor > foot.motor'],
  );
