import { beforeEach, expect, test } from 'vitest';
import * as history from '../../../editor/state/document.ts';
import { dismissPassingNotices, notices } from '../../../editor/state/notices.ts';
import { select, selection } from '../../../editor/state/selection.ts';
import { addNode, removeNodes, setParams } from '../../../nodes/document/edits.ts';
import { setDetails } from '../../../nodes/document/presentation.ts';
import { EMPTY_RIG } from '../../../nodes/document/rig.ts';
import { bareGate, withDrives } from '../../nodes/diagnosis/machines.js';

const { amend, beginGesture, edit, redo, redoLabel, replaceDocument, revision, rig, undo, undoLabel } = history;
const withMass = (mass) => (current) => setParams(current, ['body'], { mass });
const mass = () => rig.value.nodes[0].params.mass;

beforeEach(() => replaceDocument(addNode(EMPTY_RIG, { type: 'body', params: { mass: 1 }, position: [0, 0] }).rig));

test('an edit that changes nothing makes no step', () => {
  edit('Set mass', withMass(1));
  expect(undoLabel.value).toBeUndefined();
});

test('undo brings back the revision and the selection, and a new edit ends redo', () => {
  const saved = revision.value;
  select(['body']);
  edit('Delete', (current) => removeNodes(current, ['body']));
  expect([...selection.value]).toEqual([]);
  undo();
  expect([revision.value, [...selection.value], redoLabel.value]).toEqual([saved, ['body'], 'Delete']);
  edit('Set mass', withMass(2));
  expect(redoLabel.value).toBeUndefined();
});

test('a gesture is one step, with the edits made during it', () => {
  const drag = beginGesture('Drag');
  drag.update(withMass(2));
  edit('Set mass', withMass(3));
  drag.commit();
  expect([mass(), undoLabel.value]).toEqual([3, 'Drag']);
  undo();
  expect([mass(), undoLabel.value]).toEqual([1, undefined]);
  redo();
  expect(mass()).toBe(3);
});

test('a cancelled gesture leaves no trace, and ignores what comes after', () => {
  const before = rig.value;
  const drag = beginGesture('Drag');
  drag.update(withMass(2));
  history.cancelGesture();
  drag.update(withMass(3));
  drag.commit();
  expect(rig.value).toBe(before);
  expect(undoLabel.value).toBeUndefined();
});

test('a gesture cannot reach into a rig that was opened under it', () => {
  const drag = beginGesture('Drag');
  replaceDocument(EMPTY_RIG);
  drag.update(withMass(2));
  expect(rig.value.nodes).toEqual([]);
});

test('nudges share a step until something else happens', () => {
  edit('Set mass', withMass(2), 'mass');
  edit('Set mass', withMass(3), 'mass');
  edit('Set mass', withMass(4));
  edit('Set mass', withMass(5), 'mass');
  expect([1, 2, 3].map(() => (undo(), mass()))).toEqual([4, 3, 1]);
});

test('moving the camera is not an edit', () => {
  const saved = revision.value;
  amend((current) => setDetails(current, { camera: { position: [1, 2, 3], target: [0, 0, 0] } }));
  expect([rig.value.camera.position, revision.value, undoLabel.value]).toEqual([[1, 2, 3], saved, undefined]);
});

test('a limit that follows an edit or a drag shares its step, and is told of once', () => {
  const travelTo = (max) => (current) => setParams(current, ['travel'], { max });
  const halt = () => rig.value.nodes.find(({ id }) => id === 'rope-limit').params.min;
  const told = () => notices.value.map(({ message }) => message.replace(/\s/g, ' '));
  replaceDocument(withDrives(bareGate(), 'motor', 'breakage'));
  dismissPassingNotices();
  edit('Set max', travelTo(1));
  expect([halt(), told()]).toEqual([0.92, ['To suit the travel, “rope-limit” now has min 0.92 m.']]);
  const drag = beginGesture('Move the max stop');
  for (const max of [1.1, 1.2]) drag.update(travelTo(max));
  expect([halt(), told()]).toEqual([0.72, [expect.stringContaining('0.92')]]);
  drag.commit();
  expect(told()).toEqual([expect.stringContaining('0.72')]);
  undo();
  undo();
  expect([halt(), undoLabel.value]).toEqual([0.42, undefined]);
});
