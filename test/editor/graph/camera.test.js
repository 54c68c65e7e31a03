import { expect, test } from 'vitest';
import { including } from '../../../editor/graph/surface/camera.ts';

const [CAMERA, PANE] = [{ x: 0, y: 0, k: 1 }, [736, 560]];
const cardAt = (x, y) => ({ x, y, width: 210, height: 200 });

test('a card that is brought into view stops above the minimap, and one that is in view stays', () => {
  expect(including(CAMERA, cardAt(800, 500), PANE).y + 700).toBeLessThanOrEqual(560 - 106);
  expect(including(CAMERA, cardAt(500, 320), PANE)).toEqual(CAMERA);
});
