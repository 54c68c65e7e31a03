// Which lines of a flat view's grid get a number, and where on screen they are.
import { Vector3 } from 'three';
import { gridCell } from '../scene/ground.ts';
import type { View } from '../scene/view.ts';

/** The least room between two numbers, in pixels. */
const ROOM = 56;

export interface GridNumber {
  readonly text: string;
  /** In pixels from the left, or from the top. */
  readonly at: number;
}

/** For the lines that cross the screen's x (0) or y (1) between two places on it. */
export function gridNumbers(view: View, side: 0 | 1, from: number, to: number): GridNumber[] {
  const way = new Vector3().setFromMatrixColumn(view.camera.matrixWorld, side).round();
  // Signed metres for each pixel, as the screen's y runs down.
  const pixel = view.pixelAt(view.target.toArray()) * (way.x + way.y + way.z) * (side ? -1 : 1);
  const middle = view.target.dot(way.multiply(way));
  const half = view.size.getComponent(side) / 2;
  const step =
    gridCell(view) * ([1, 2, 5, 10, 20, 50].find((n) => n * gridCell(view) >= ROOM * Math.abs(pixel)) ?? 100);
  const ends = [from, to].map((at) => (middle + (at - half) * pixel) / step);
  const numbers = [];
  for (let line = Math.ceil(Math.min(...ends)); line <= Math.max(...ends); line++) {
    const text = `${Number((line * step).toPrecision(10))} m`.replace('-', '−');
    numbers.push({ text, at: half + (line * step - middle) / pixel });
  }
  return numbers;
}
