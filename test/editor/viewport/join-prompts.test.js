import { expect, test } from 'vitest';
import { firstPrompt, secondPrompt } from '../../../editor/viewport/tools/join-prompts.ts';
import { joinSpots } from '../../../nodes/building/join.ts';
import { findNodeType } from '../../../nodes/catalog/node-types.ts';
import { rigOf } from '../../nodes/building/rigs.js';

const pinSlot = findNodeType('pinSlot');

/** The body that gets the slot, which is A, when `leg` is clicked and then `deck`. */
function slotted(motion) {
  const bodies = rigOf({ leg: ['body', { motion }], deck: ['body', { position: [0, 1, 0] }] }, []);
  const [first, second] = ['leg', 'deck'].map((body) => ({ body, point: [0, 0.5, 0], axis: [0, 0, 1] }));
  const { rig, id } = joinSpots(bodies, pinSlot, first, second);
  return rig.wires.find(({ to }) => to === `${id}.a`).from;
}

test('a pin-slot asks for the pin and then the slot, as it is wired', () => {
  expect(firstPrompt(pinSlot)).toContain('the body that carries the pin');
  expect(secondPrompt(pinSlot, 'leg', false)).toContain('the body with the slot for the pin of leg');
  expect(slotted('dynamic')).toBe('deck.body');
});

test('a static body that is clicked first is said to get the slot, and does', () => {
  expect(secondPrompt(pinSlot, 'leg', true)).toContain('leg is static, so it gets the slot');
  expect(slotted('static')).toBe('leg.body');
});

test.each([
  ['slider', 'the body that slides', 'that leg slides along'],
  ['hinge', 'where the joint goes', 'that holds leg'],
  ['path', 'the body that runs along it', 'where the path ends'],
  ['rack', 'the pinion', 'the rack'],
])('a %s says what each click decides', (name, first, second) => {
  const type = findNodeType(name);
  expect(firstPrompt(type)).toContain(first);
  expect(secondPrompt(type, 'leg', false)).toContain(second);
});
