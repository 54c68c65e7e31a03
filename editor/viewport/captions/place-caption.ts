// Finds room for a few words beside a point of the picture.
import type { Point } from '../../../nodes/document/rig.ts';
import { type Box, overlaps } from '../../graph/scene/box.ts';

/** In pixels, on the generous side, so that nothing has to be measured on the page. */
const [LETTER, LINE] = [7.4, 16];
const EDGE = 4;
/** Eighths of a turn from the wanted direction, the least first. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4];

export interface Wish {
  readonly text: string;
  readonly at: Point;
  /** Which way from `at` it would go, in radians clockwise from the right. */
  readonly angle: number;
  /** How far from `at` it begins. */
  readonly gap: number;
}

export const squareAt = ([x, y]: Point, reach: number): Box => ({
  x: x - reach,
  y: y - reach,
  width: 2 * reach,
  height: 2 * reach,
});

/** The box for a caption: wholly in a picture of that size, and turned about its point until it covers the least. */
export function placeCaption({ text, at, angle, gap }: Wish, taken: readonly Box[], size: Point): Box {
  const [width, height] = [text.length * LETTER, LINE];
  const start = (axis: 0 | 1, heading: number, length: number) => {
    // Unless it goes nearly straight along the other axis, it lies wholly to one side of its point.
    const middle = at[axis] + heading * gap + (Math.max(-1, Math.min(1, 3 * heading)) * length) / 2;
    return Math.max(EDGE, Math.min(size[axis] - EDGE - length, middle - length / 2));
  };
  const boxes = TURNS.map((turn) => angle + (turn * Math.PI) / 4).map((way) => ({
    x: start(0, Math.cos(way), width),
    y: start(1, Math.sin(way), height),
    width,
    height,
  }));
  // An edge can push it back over its own point.
  const shunned = [...taken, squareAt(at, gap / 2)];
  const covered = (box: Box) => shunned.filter((other) => overlaps(box, other)).length;
  return boxes.reduce((best, box) => (covered(box) < covered(best) ? box : best));
}
