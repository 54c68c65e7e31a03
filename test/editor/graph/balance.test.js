import { expect, test } from 'vitest';
import { balanced } from '../../../editor/graph/layout/balance.ts';
import { makeRoom } from '../../../editor/graph/layout/make-room.ts';
import { placeAdded } from '../../../editor/graph/layout/place-cards.ts';
import { stretchesBehind } from '../../../editor/graph/scene/behind.ts';
import { overlaps } from '../../../editor/graph/scene/box.ts';
import { legsOf } from '../../../editor/graph/scene/curve.ts';
import { facesOf } from '../../../editor/graph/scene/faces.ts';
import { buildScene, sceneBounds } from '../../../editor/graph/scene/scene.ts';
import { withWiresThreaded } from '../../../editor/graph/scene/threading.ts';
import { addNode, connect } from '../../../nodes/document/edits.ts';
import { moveCards } from '../../../nodes/document/presentation.ts';
import { EMPTY_RIG } from '../../../nodes/document/rig.ts';

const sceneOf = (rig) => withWiresThreaded(buildScene(rig, facesOf(rig)));

/** Adds a node as an edit does, short of balancing. */
function fitted(rig, [id, type, ...wires]) {
  const ends = wires.map((wire) => wire.split('>')).map(([from, to]) => ({ from, to }));
  const wired = ends.reduce((next, wire) => connect(next, wire), addNode(rig, { id, type }).rig);
  return placeAdded(makeRoom(rig, wired));
}
const added = (rig, step) => balanced(rig, fitted(rig, step));

const body = (id) => [id, 'body'];
const joint = (id, type, b, a) => [id, type, `${b}.body>${id}.b`, ...(a ? [`${a}.body>${id}.a`] : [])];
const drives = (to, ...types) => types.map((type) => [`${to}-${type}`, type, `${to}-${type}.${type}>${to}.${type}`]);
const keys = (motor) => [`${motor}-keys`, 'keyAxis', `${motor}-keys.value>${motor}.speed`];

const WORLD = ['world', 'world'];
const [RAIL, ROPE] = [joint('rail', 'slider', 'gate'), joint('rope', 'rope', 'gate')];
const SLING = joint('sling', 'rope', 'crate', 'gate');
const WINCH = [...drives('rail', 'limit'), ...drives('rope', 'motor', 'breakage', 'limit'), keys('rope-motor')];
const GATE = [WORLD, body('gate'), RAIL, ROPE, ...WINCH, body('crate'), SLING];
const RIGS = [
  ['a gate', GATE, 680],
  ['a gate whose bodies come first', [WORLD, body('gate'), body('crate'), RAIL, ROPE, SLING, ...WINCH], 680],
  [
    'a crane',
    [
      ...[WORLD, body('mast'), joint('slew', 'hinge', 'mast'), ...drives('slew', 'motor'), keys('slew-motor')],
      ...[body('jib'), joint('luff', 'hinge', 'jib', 'mast'), ...drives('luff', 'limit')],
      ...[body('load'), joint('rope', 'rope', 'load', 'jib'), ...drives('rope', 'motor', 'breakage')],
    ],
    720,
  ],
  [
    'a scissor lift',
    [
      ...[WORLD, body('left'), body('right'), body('deck'), joint('middle', 'hinge', 'right', 'left')],
      ...[joint('foot', 'hinge', 'left'), joint('head', 'hinge', 'deck', 'right'), joint('slot', 'pinSlot', 'right')],
      ...[joint('top', 'pinSlot', 'left', 'deck'), ...drives('slot', 'motor', 'limit')],
    ],
    780,
  ],
];

test.each(RIGS)('%s is built low, with cards apart and wires forwards and in sight', (_, steps, tallest) => {
  let rig = EMPTY_RIG;
  for (const step of steps) {
    const before = rig;
    rig = added(before, step);
    const clicked = rig.wires.find(({ from }) => from.startsWith(`${step[0]}.`))?.to.split('.')[0];
    expect(rig.layout.get(clicked)).toEqual(before.layout.get(clicked));
    const cards = [...sceneOf(rig).cards.values()];
    expect(cards.filter((card) => cards.some((other) => other !== card && overlaps(card, other)))).toEqual([]);
  }
  const scene = sceneOf(rig);
  expect(sceneBounds(scene).height).toBeLessThan(tallest);
  expect(sceneBounds(scene).width).toBe(770);
  for (const link of scene.links) {
    const passed = [...scene.cards.values()].filter(({ id }) => id !== link.source.node && id !== link.target.node);
    expect(link.end[0]).toBeGreaterThan(link.start[0]);
    expect(legsOf(link).flatMap((leg) => stretchesBehind(leg, passed))).toEqual([]);
    if (link.source.tint !== 'body') expect(link.end[0] - link.start[0]).toBeLessThan(120);
  }
});

test('a gate’s winch stays where it is as the other drives and its keys are added', () => {
  const winched = [WORLD, body('gate'), RAIL, ROPE, ...WINCH.slice(0, 2)].reduce(added, EMPTY_RIG);
  const done = WINCH.slice(2).reduce(added, winched);
  for (const id of ['rope', 'rope-motor']) expect(done.layout.get(id), id).toEqual(winched.layout.get(id));
});

test('a graph with a card that was dragged out of its column is left as it is', () => {
  const gate = GATE.slice(0, -1).reduce(fitted, EMPTY_RIG);
  const [x, y] = gate.layout.get('rail');
  const dragged = moveCards(gate, [['rail', [x + 30, y]]]);
  expect(added(gate, SLING).layout).not.toEqual(fitted(gate, SLING).layout);
  expect(added(dragged, SLING).layout).toEqual(fitted(dragged, SLING).layout);
});
