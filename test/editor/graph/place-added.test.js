import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeRoom } from '../../../editor/graph/layout/make-room.ts';
import { placeAdded, placeCards, placeNextTo } from '../../../editor/graph/layout/place-cards.ts';
import { overlaps } from '../../../editor/graph/scene/box.ts';
import { crossesCurve } from '../../../editor/graph/scene/curve.ts';
import { facesOf } from '../../../editor/graph/scene/faces.ts';
import { buildScene, obstacles, sceneBounds, withContents } from '../../../editor/graph/scene/scene.ts';
import { fitting } from '../../../editor/graph/surface/camera.ts';
import { addNode, connect } from '../../../nodes/document/edits.ts';
import { EMPTY_RIG } from '../../../nodes/document/rig.ts';
import { parseRig } from '../../../nodes/file/parse.ts';

const sceneOf = (rig) => buildScene(rig, facesOf(rig));

/** Adds nodes one at a time, as the viewport's tools do. Each is `[id, type, ...wires]`. */
const built = (steps, start = EMPTY_RIG) =>
  steps.reduce((rig, [id, type, ...wires]) => {
    const ends = wires.map((wire) => wire.split('>')).map(([from, to]) => ({ from, to }));
    return placeAdded(
      makeRoom(
        rig,
        ends.reduce((wired, wire) => connect(wired, wire), addNode(rig, { id, type }).rig),
      ),
    );
  }, start);
const drive = (type, joint, id = `${joint}-${type}`) => [id, type, `${id}.${type}>${joint}.${type}`];
const joint = (id, type, b, a) => [id, type, `${b}.body>${id}.b`, ...(a ? [`${a}.body>${id}.a`] : [])];

const LIFT = built([
  ['world', 'world'],
  ...['left', 'right', 'deck'].map((id) => [id, 'body']),
  joint('middle', 'hinge', 'right', 'left'),
  joint('foot', 'hinge', 'left'),
  joint('head', 'hinge', 'deck', 'right'),
  joint('slot', 'pinSlot', 'right'),
  joint('top-slot', 'pinSlot', 'left', 'deck'),
  ['crate', 'body'],
]);

function hiddenWires(rig) {
  const { cards, links } = sceneOf(rig);
  const meets = (link, { x, y, width, height }) =>
    [x, x + width].some((edge) => crossesCurve(link, [edge, y], [edge, y + height]));
  return links.flatMap((link) =>
    [...cards.values()]
      .filter((card) => card.id !== link.source.node && card.id !== link.target.node && meets(link, card))
      .map(({ id }) => `${link.key} behind ${id}`),
  );
}

function overlapping(boxes) {
  return boxes.flatMap((a, index) => boxes.slice(0, index).flatMap((b) => (overlaps(a, b) ? `${a.id} ${b.id}` : [])));
}

function isBeside({ links }, id) {
  const { start, end } = links.find(({ source }) => source.node === id);
  return end[0] > start[0] && end[0] - start[0] < 120 && Math.abs(end[1] - start[1]) <= 155;
}

test('a scissor lift is built with no wire behind a card', () => {
  expect(hiddenWires(LIFT)).toEqual([]);
});

const bodies = (ids) => [...ids].map((id) => [id, 'body']);
const hinges = (pairs) => pairs.split(' ').map((pair) => joint(`hinge-${pair}`, 'hinge', ...pair));
const wheels = (ids, chassis) => [...ids].flatMap((id) => [...bodies(id), ...hinges(id + chassis)]);

test.each([
  ['a lift of two stages', [...bodies('abcde'), ...hinges('ba dc cb ad a ed b ce'), drive('motor', 'hinge-ce')]],
  ['that lift, joined from the ground up', [...bodies('abcde'), ...hinges('a b ba cb da dc ed ec')]],
  [
    'a truck and trailer',
    [...bodies('t'), ...wheels('abcd', 't'), ...bodies('u'), ...wheels('ef', 'u'), ...hinges('ut')],
  ],
])('%s is built with wires that run forwards and in sight', (_, steps) => {
  let rig = built([['world', 'world']]);
  for (const step of steps) {
    const before = rig;
    rig = built([step], before);
    if (step[1] !== 'motor') for (const [id, place] of before.layout) expect(rig.layout.get(id)).toEqual(place);
  }
  const scene = sceneOf(rig);
  expect(overlapping(obstacles(scene))).toEqual([]);
  expect(scene.links.filter(({ start, end }) => end[0] <= start[0])).toEqual([]);
  expect(hiddenWires(rig)).toEqual([]);
});

test.each([
  ['four joints', [...bodies('abc'), ...hinges('ba cb a'), joint('slot', 'pinSlot', 'b')]],
  [
    'a winched gate and its load',
    [
      ...[...bodies('g'), joint('rail', 'slider', 'g'), drive('limit', 'rail'), joint('rope', 'rope', 'g')],
      ...['motor', 'limit', 'breakage'].map((type) => drive(type, 'rope')),
      ...[...bodies('c'), joint('sling', 'rope', 'c', 'g')],
    ],
  ],
])('a rig of %s fits half a window at over 60 per cent', (_, steps) => {
  const bounds = sceneBounds(sceneOf(built([['world', 'world'], ...steps])));
  expect(fitting(bounds, [760, 580]).k).toBeGreaterThan(0.6);
});

test('a body that is added under a crowded column stays in it, so that its wire will be in sight', () => {
  const gate = built([
    ['gate', 'body'],
    joint('rail', 'slider', 'gate'),
    joint('rope', 'rope', 'gate'),
    ...[drive('limit', 'rail'), drive('motor', 'rope'), drive('breakage', 'rope'), drive('limit', 'rope')],
    ['crate', 'body'],
    joint('sling', 'rope', 'gate', 'crate'),
  ]);
  expect(gate.layout.get('crate')[0]).toBe(gate.layout.get('gate')[0]);
  expect(hiddenWires(gate)).toEqual([]);
});

test.each(['middle', 'foot', 'head', 'slot', 'top-slot'])('a motor, a limit and a breakage land beside %s', (id) => {
  let rig = LIFT;
  for (const type of ['motor', 'limit', 'breakage']) {
    rig = built([drive(type, id)], rig);
    expect(isBeside(sceneOf(rig), `${id}-${type}`)).toBe(true);
  }
  expect(isBeside(sceneOf(rig), `${id}-motor`)).toBe(true);
  expect(rig.layout.get(id)).toEqual(LIFT.layout.get(id));
  expect(overlapping(obstacles(sceneOf(rig)))).toEqual([]);
  expect(hiddenWires(rig)).toEqual([]);
});

test('nothing gives way where there is room', () => {
  const rig = built([['arm', 'body'], joint('pivot', 'hinge', 'arm')]);
  const { layout } = built([drive('motor', 'pivot')], rig);
  for (const [id, place] of rig.layout) expect(layout.get(id)).toEqual(place);
});

test('a motor that is not wired yet lands beside the joint that it is meant for', () => {
  const { rig, id } = addNode(LIFT, { type: 'motor' });
  const placed = placeNextTo(rig, id, sceneOf(LIFT).cards.get('middle'), -1);
  const scene = sceneOf(makeRoom(placed, connect(placed, { from: 'motor.motor', to: 'middle.motor' })));
  expect(isBeside(scene, id)).toBe(true);
  expect(overlapping(obstacles(scene))).toEqual([]);
});

test('in every example a breakage lands beside its joint, and frames keep their cards and keep apart', () => {
  const framesOf = (scene) => scene.annotations.filter(({ kind }) => kind === 'frame');
  const contents = (scene) =>
    framesOf(scene)
      .flatMap(({ id }) =>
        [...withContents(scene, { nodes: new Set(), annotations: new Set([id]) }).nodes]
          .filter((node) => node !== 'added')
          .map((node) => `${id} ${node}`),
      )
      .sort();
  const files = readdirSync('examples', { recursive: true }).filter((file) => file.endsWith('.rig.json'));
  const faults = [];
  let tried = 0;
  for (const file of files) {
    const rig = placeCards(parseRig(readFileSync(`examples/${file}`)).rig);
    const before = sceneOf(rig);
    const isEmpty = ({ name, side, wired }) => name === 'breakage' && side === 'in' && !wired;
    for (const { id } of [...before.cards.values()].filter(({ face }) => face.sockets.some(isEmpty)).slice(0, 4)) {
      const after = sceneOf(built([drive('breakage', id, 'added')], rig));
      const checks = {
        beside: isBeside(after, 'added'),
        clear: overlapping(obstacles(after)).length === 0,
        kept: contents(after).join() === contents(before).join(),
        apart: overlapping(framesOf(after)).length === overlapping(framesOf(before)).length,
      };
      for (const [name, holds] of Object.entries(checks)) if (!holds) faults.push(`${file} ${id}: not ${name}`);
      tried++;
    }
  }
  expect(tried).toBeGreaterThan(50);
  expect(faults).toEqual([]);
});
