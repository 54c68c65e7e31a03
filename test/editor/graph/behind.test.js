import { expect, test } from 'vitest';
import { stretchesBehind, stretchesBetween, stretchesHidden } from '../../../editor/graph/scene/behind.ts';
import { curvePath, pointOn, stretchesPath } from '../../../editor/graph/scene/curve.ts';

const WIRE = { start: [0, 0], end: [900, 60] };
const cardAt = (x, y) => ({ x, y, width: 210, height: 200 });
const numbersIn = (path) => path.match(/-?[\d.]+(e-?\d+)?/g).map(Number);

test('a wire is behind a card from before its sockets to after them, and not behind one that it only comes near', () => {
  const [stretch, ...others] = stretchesBehind(WIRE, [cardAt(300, -100), cardAt(650, 65)]);
  expect(others).toEqual([]);
  const [from, to] = stretch.map((t) => pointOn(WIRE, t)[0]);
  expect(from).toBeLessThan(300 - 10);
  expect(to).toBeGreaterThan(510 + 10);
  expect(to - from).toBeLessThan(250);
  expect(stretchesBetween([stretch]).flat()).toEqual([0, ...stretch, 1]);
});

test('a wire that runs backwards is hidden by its own card, and comes out clear of the other sockets', () => {
  const wire = { start: [30, 240], end: [0, 20] };
  const own = [cardAt(-180, 224), cardAt(0, 0)];
  const [[from, to], ...others] = stretchesHidden(wire, [], own);
  expect([from > 0, to < 1, others]).toEqual([true, true, []]);
  for (let t = to; pointOn(wire, t)[1] > 40; t += 0.01) expect(pointOn(wire, t)[0]).toBeLessThan(-15);
  expect(stretchesHidden(WIRE, [], [cardAt(-210, -16), cardAt(900, 0)])).toEqual([]);
});

test('the stretches of a wire lie on its curve', () => {
  const whole = numbersIn(curvePath(WIRE));
  numbersIn(stretchesPath(WIRE, [[0, 1]])).forEach((number, i) => expect(number).toBeCloseTo(whole[i]));
  const part = numbersIn(stretchesPath(WIRE, [[0.2, 0.6]]));
  const middle = [0, 1].map((i) => (part[i] + 3 * part[2 + i] + 3 * part[4 + i] + part[6 + i]) / 8);
  middle.forEach((number, i) => expect(number).toBeCloseTo(pointOn(WIRE, 0.4)[i]));
});
