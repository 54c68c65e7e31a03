import { expect, test } from 'vitest';
import { holdsBox } from '../../../editor/graph/scene/box.ts';
import { including, seenBy, showingAdded } from '../../../editor/graph/surface/camera.ts';

const [CAMERA, PANE] = [{ x: 0, y: 0, k: 1 }, [736, 560]];
const cardAt = (x, y) => ({ x, y, width: 210, height: 200 });

test('a card that is brought into view stops above the minimap, and one that is in view stays', () => {
  expect(including(CAMERA, cardAt(800, 500), PANE).y + 700).toBeLessThanOrEqual(560 - 106);
  expect(including(CAMERA, cardAt(500, 320), PANE)).toEqual(CAMERA);
});

test('added cards bring a small graph wholly into view, and in a large one come out from under the minimap', () => {
  const [small, large] = [1000, 5000].map((width) => ({ x: 30, y: 30, width, height: 500 }));
  expect(holdsBox(seenBy(showingAdded(CAMERA, cardAt(800, 100), small, PANE), PANE), small)).toBe(true);
  expect(showingAdded(CAMERA, cardAt(100, 100), small, PANE)).toEqual(CAMERA);
  const { y, k } = showingAdded(CAMERA, cardAt(500, 320), large, PANE);
  expect(k).toBe(1);
  expect(y + 520).toBeLessThanOrEqual(560 - 106);
});
