import { expect, test } from 'vitest';
import { AMPLE, messageSpot } from '../../../editor/graph/cards/message-spot.ts';
import { problemType } from '../../../editor/graph/cards/problem-type.ts';

const cardAt = (x, y) => ({ x, y, width: 210, height: 200 });
const OWN = cardAt(0, 0);

test('a message steps aside for the corner of a card, but not onto another, and not from under its own', () => {
  const spot = (...others) => messageSpot(OWN, [OWN, ...others]);
  expect(spot(cardAt(0, -300), cardAt(280, 100))).toEqual({ shift: 0, room: AMPLE });
  expect(spot(cardAt(-180, 224))).toEqual({ shift: 40, room: AMPLE });
  expect(spot(cardAt(-180, 224), cardAt(240, 100))).toEqual({ shift: 0, room: 24 });
  expect(spot(cardAt(0, 224))).toEqual({ shift: 0, room: 24 });
});

test('a message is set smaller if that makes it whole', () => {
  expect(problemType(AMPLE, 0.6, 70).size).toBe(18);
  expect(problemType(70, 0.6, 70)).toMatchObject({ size: 12, lines: 3 });
  expect(problemType(70, 0.6, 300).size).toBe(18);
});
