import { expect, test } from 'vitest';
import { keyHint } from '../../../editor/viewport/playing/key-hints.ts';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { describeScene } from '../../../nodes/scene/describe-scene.ts';
import { rigOf } from '../../nodes/building/rigs.js';

function hintOf(joint, nodes, wires, forward = [0, 0, -1]) {
  const rig = rigOf({ load: ['body', { position: [0, -2, 0] }], joint, motor: ['motor'], ...nodes }, [
    ...['load.body>joint.b', 'motor.motor>joint.motor'],
    ...wires.split(' '),
  ]);
  const scene = describeScene(rig);
  return keyHint(scene.controls[0], analyze(rig), scene, forward);
}

test.each([
  ['rope', {}, { scale: -1 }, 'hold ↑ to wind in, ↓ to pay out'],
  ['rope', {}, { scale: 1 }, 'hold ↑ to pay out, ↓ to wind in'],
  ['rope', {}, { scale: 1, rest: 2 }, 'while held'],
  ['rope', {}, { positive: 'KeyS', negative: 'KeyW' }, 'hold W to wind in, S to pay out'],
  ['rod', {}, {}, 'hold ↑ to extend, ↓ to retract'],
  ['slider', { axis: [0, -1, 0] }, {}, 'hold ↑ to lower, ↓ to raise'],
  ['slider', { axis: [1, 0, 0] }, {}, 'hold ↑ to go right, ↓ to go left'],
  ['slider', { axis: [0, 0, 1] }, {}, 'while held'],
  ['hinge', { axis: [0, 0, 1] }, {}, 'hold ↑ to turn anticlockwise, ↓ to turn clockwise'],
])('a %s %o driven by a key axis %o: %s', (type, params, keys, hint) => {
  expect(hintOf([type, params], { keys: ['keyAxis', keys] }, 'keys.value>motor.speed')).toBe(hint);
});

test('a turn is told as the camera sees it', () => {
  const hinge = ['hinge', { axis: [0, 0, 1] }];
  expect(hintOf(hinge, { keys: ['keyAxis'] }, 'keys.value>motor.speed', [0, 0, 1])).toContain('↑ to turn clockwise');
});

test.each([
  [{ motor: ['motor', { speed: -1 }] }, 'key.down>motor.enabled', 'hold Space to wind in'],
  [{ pick: ['select', { ifTrue: -1 }] }, 'key.down>pick.condition pick.value>motor.speed', 'hold Space to wind in'],
  [{ ease: ['smooth'] }, 'key.down>ease.value ease.value>motor.speed', 'hold Space to pay out'],
  [{ sum: ['math'] }, 'key.down>sum.a sum.value>motor.speed', 'while held'],
  [{}, 'key.down>joint.release', undefined],
  [{ both: ['and'] }, 'key.down>both.a both.result>joint.release', undefined],
])('a key with %o wired %s: %s', (nodes, wires, hint) => {
  expect(hintOf(['rope'], { key: ['key'], ...nodes }, wires)).toBe(hint);
});
