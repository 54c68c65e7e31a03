import { expect, test } from 'vitest';
import { newCheck } from '../../../editor/lessons/teacher/check-forms.ts';
import { bead, rigOf } from '../../nodes/rigs.js';

const RIG = rigOf({ ball: bead([0, -1, 0]), spring: { type: 'spring' } }, 'ball.body > spring.b');

test.each([
  ['value', 'Change the **Stiffness** until this mass rests at an extension of 0.1 m.', 'spring', 'stiffness'],
  ['reading', 'Change the mass until the extension is 0.1 m.', 'spring', 'extension'],
  ['reading', 'Make it go faster.', 'ball', 'speed'],
  ['value', 'Make it massive.', 'ball', 'mass'],
])('a new %s check for “%s” is about %s.%s', (kind, task, node, socket) => {
  expect(newCheck(RIG, kind, task)).toMatchObject({ node, socket });
});
