import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdsBox } from '../../../editor/graph/scene/box.ts';
import { including, seenBy, toPane } from '../../../editor/graph/surface/camera.ts';
import { showingAdded } from '../../../editor/graph/surface/showing-added.ts';

const [CAMERA, PANE] = [{ x: 0, y: 0, k: 1 }, [736, 560]];
const cardAt = (x, y) => ({ x, y, width: 210, height: 200 });

test('a card that is brought into view stops above the minimap, and one that is in view stays', () => {
  expect(including(CAMERA, cardAt(800, 500), PANE).y + 700).toBeLessThanOrEqual(560 - 106);
  expect(including(CAMERA, cardAt(500, 320), PANE)).toEqual(CAMERA);
});

const FAR_OFF = cardAt(5000, 30);
function showing(added, { wired = [], related = [], others = [FAR_OFF], from = CAMERA } = {}) {
  return showingAdded(from, { added: [added], wired, related, all: [added, ...wired, ...related, ...others] }, PANE);
}

function isInTheClear(camera, { x, y, width, height }) {
  const [[left, top], [right, bottom]] = [toPane(camera, [x, y]), toPane(camera, [x + width, y + height])];
  const isCovered = (bottom > 560 - 106 && right > 736 - 158) || (bottom > 560 - 46 && left < 158);
  return left >= 7 && top >= 7 && right <= 736 - 7 && bottom <= 560 - 7 && !isCovered;
}

test('added cards bring a small graph wholly into view, and in a large one come out from under the minimap', () => {
  const small = { x: 30, y: 30, width: 1000, height: 500 };
  expect(holdsBox(seenBy(showing(cardAt(800, 100), { others: [small] }), PANE), small)).toBe(true);
  expect(showing(cardAt(100, 100), { others: [small] })).toEqual(CAMERA);
  const { y, k } = showing(cardAt(500, 320));
  expect(k).toBe(1);
  expect(y + 520).toBeLessThanOrEqual(560 - 106);
});

test('an added card and the one that it is wired to end up clear of the edges and the controls', () => {
  const near = (reach) => fc.integer({ min: -reach, max: reach });
  const property = fc.property(near(900), near(900), near(500), near(500), (x, y, dx, dy) => {
    const [added, wired] = [cardAt(x, y), cardAt(x + dx, y + dy)];
    const camera = showing(added, { wired: [wired] });
    expect([added, wired].map((card) => isInTheClear(camera, card))).toEqual([true, true]);
    expect(camera.k).toBeGreaterThanOrEqual(0.55);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a view that moves takes in related cards while they are easily read, and gives up on one that is too far', () => {
  const [added, wired, related] = [cardAt(600, 50), cardAt(320, 50), cardAt(40, 50)];
  expect(isInTheClear(showing(added, { wired: [wired], related: [related] }), related)).toBe(true);
  expect(showing(added, { wired: [wired], related: [cardAt(-400, 50)] }).k).toBe(1);
  const camera = showing(added, { wired: [wired, cardAt(320, 3000)] });
  expect([camera.k, isInTheClear(camera, added), isInTheClear(camera, wired)]).toEqual([1, true, true]);
});

test('a view that is far out stays so, whether or not it has to move', () => {
  const [added, wired] = [cardAt(400, 100), cardAt(120, 100)];
  const moved = showing(added, { wired: [wired], from: { x: 900, y: 0, k: 0.5 } });
  expect([moved.k, isInTheClear(moved, added), isInTheClear(moved, wired)]).toEqual([0.5, true, true]);
  const near = { x: 0, y: 0, k: 0.6 };
  expect(showing(added, { wired: [wired], from: near })).toBe(near);
});

test('while a rig is built, the view gives up the whole of it sooner than be too small to read', () => {
  const [added, wired] = [cardAt(280, 800), cardAt(0, 600)];
  const addition = { added: [added], wired: [wired], related: [], all: [added, wired, cardAt(0, 0)] };
  const camera = showingAdded(CAMERA, addition, PANE);
  expect(camera.k).toBeGreaterThan(0.9);
  expect([added, wired].map((card) => isInTheClear(camera, card))).toEqual([true, true]);
});

test('an overview shows the whole graph, and holds still for cards that are added within it', () => {
  const whole = { x: 0, y: 0, width: 800, height: 740 };
  const first = showing(cardAt(500, 540), { others: [whole] });
  expect(holdsBox(seenBy(first, PANE), whole)).toBe(true);
  expect(showing(cardAt(300, 0), { others: [whole], from: first })).toBe(first);
});

test('a graph that leaves the toolbar’s corner free is shown in the whole height of the pane', () => {
  const added = { x: 560, y: 440, width: 210, height: 200 };
  expect(showing(added, { others: [cardAt(0, 0), cardAt(560, 0)] }).k).toBeGreaterThan(0.83);
});

test('a view that zooms out for an added card holds still under the pointer', () => {
  const [added, wired, hand] = [cardAt(330, 380), cardAt(60, 100), [100, 200]];
  const camera = showingAdded(CAMERA, { added: [added], wired: [wired], related: [], all: [added, wired] }, PANE, hand);
  expect(toPane(camera, hand)).toEqual(hand.map((each) => expect.closeTo(each)));
  expect(camera.k).toBeGreaterThan(0.9);
  expect(holdsBox(seenBy(camera, PANE), added)).toBe(true);
});
