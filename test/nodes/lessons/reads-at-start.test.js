import { expect, test } from 'vitest';
import { setMuted } from '../../../nodes/document/edits.ts';
import { readsAtStart } from '../../../nodes/lessons/reads-at-start.ts';
import { rigOf } from '../building/rigs.js';

const HUNG = rigOf({ bob: ['body'], spring: ['spring', { anchorA: [0, 3, 0] }] }, ['bob.body>spring.b']);
const SHORT = { kind: 'reading', node: 'spring', socket: 'extension', max: 0.1 };

test('a reading is met at the start if it fits there and need not be held', () => {
  const checks = [SHORT, { ...SHORT, hold: 1 }, { ...SHORT, min: 0.05 }];
  expect(checks.map(readsAtStart(HUNG))).toEqual([true, false, false]);
});

test('a reading that is not there is not met', () => {
  expect(readsAtStart(HUNG)({ ...SHORT, socket: 'nothing' })).toBe(false);
  expect(readsAtStart(setMuted(HUNG, ['spring'], true))(SHORT)).toBe(false);
});
