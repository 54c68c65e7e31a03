import { expect, test } from 'vitest';
import { gridNumbers } from '../../../editor/viewport/camera/grid-numbers.ts';
import { View } from '../../../editor/viewport/scene/view.ts';

const PLANES = [
  ['front', 0, 1],
  ['side', 2, 1],
  ['top', 0, 2],
];

test.each(PLANES)('in the %s view each number stands where that coordinate is, at any zoom', (name, ...axes) => {
  for (const zoom of [0.01, 0.7, 1, 40]) {
    const view = new View();
    view.size.set(900, 600);
    view.switchTo(name);
    view.centerOn([3, 1.2, -2]);
    view.widen(zoom);
    axes.forEach((axis, side) => {
      const numbers = gridNumbers(view, side, 0, 600);
      expect(numbers.length).toBeGreaterThan(2);
      expect(numbers.length).toBeLessThan(12);
      for (const { text, at } of numbers) {
        expect(text).toMatch(/^−?\d+(\.\d{1,3})? m$/);
        const point = view.target.toArray().with(axis, parseFloat(text.replace('−', '-')));
        expect(view.project(point)[side]).toBeCloseTo(at, 1);
      }
    });
  }
});
