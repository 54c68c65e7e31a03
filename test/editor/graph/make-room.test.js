import { expect, test } from 'vitest';
import { makeRoom } from '../../../editor/graph/layout/make-room.ts';
import { holdsBox, overlaps } from '../../../editor/graph/scene/box.ts';
import { facesOf } from '../../../editor/graph/scene/faces.ts';
import { buildScene } from '../../../editor/graph/scene/scene.ts';
import { addNode } from '../../../nodes/document/edits.ts';
import { addAnnotation, setCards } from '../../../nodes/document/presentation.ts';
import { EMPTY_RIG } from '../../../nodes/document/rig.ts';

const withBodies = (places) =>
  Object.entries(places).reduce((rig, [id, position]) => addNode(rig, { type: 'body', id, position }).rig, EMPTY_RIG);
const PITCH = facesOf(withBodies({ top: [0, 0] })).get('top').height + 20;
const withRow = (rig) => setCards(rig, ['top'], { inputs: ['friction'] });

test('a card that gains a row moves down those that it would touch, and no others', () => {
  const places = { top: [0, 0], second: [0, PITCH], third: [0, 2 * PITCH], far: [0, 900], beside: [280, PITCH] };
  const rig = withBodies(places);
  const { layout } = makeRoom(rig, withRow(rig));
  const faces = facesOf(withRow(rig));
  const gap = (upper, lower) => layout.get(lower)[1] - layout.get(upper)[1] - faces.get(upper).height;
  expect(gap('top', 'second')).toBeGreaterThanOrEqual(12);
  expect(gap('second', 'third')).toBeGreaterThanOrEqual(12);
  for (const id of ['top', 'far', 'beside']) expect(layout.get(id)).toEqual(places[id]);
});

test('cards that were on each other already stay', () => {
  const rig = withBodies({ top: [0, 0], second: [20, 40] });
  const grown = withRow(rig);
  expect(makeRoom(rig, grown)).toBe(grown);
});

test('a frame grows to keep the cards that move down in it', () => {
  const frame = { kind: 'frame', text: '', position: [-20, -50], size: [250, 2 * PITCH + 50] };
  const rig = addAnnotation(withBodies({ top: [0, 0], second: [0, PITCH] }), frame).rig;
  const after = makeRoom(rig, withRow(rig));
  const { cards, annotations } = buildScene(after, facesOf(after));
  expect(overlaps(...cards.values())).toBe(false);
  for (const card of cards.values()) expect(holdsBox(annotations[0], card)).toBe(true);
});
