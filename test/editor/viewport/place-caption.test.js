import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdsBox, holdsPoint, overlaps } from '../../../editor/graph/scene/box.ts';
import { placeCaption, squareAt } from '../../../editor/viewport/captions/place-caption.ts';

const PICTURE = { x: 0, y: 0, width: 600, height: 400 };
const place = (wish, taken = []) => placeCaption({ text: 'turns about z', gap: 12, ...wish }, taken, [600, 400]);

test('a caption goes the way that it wishes, unless a joint is there', () => {
  const wish = { at: [300, 200], angle: Math.PI / 2 };
  const free = place(wish);
  expect([free.x + free.width / 2, free.y]).toEqual([300, 212]);
  const joint = squareAt([300, 225], 13);
  expect(overlaps(place(wish, [joint]), joint)).toBe(false);
});

test('a caption is wholly in the picture, and off its own point', () => {
  const property = fc.property(fc.nat(600), fc.nat(400), fc.nat(62), (x, y, tenths) => {
    const box = place({ at: [x, y], angle: tenths / 10 });
    expect([holdsBox(PICTURE, box), holdsPoint(box, [x, y])]).toEqual([true, false]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
