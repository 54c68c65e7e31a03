// Lays equal links between two points: in a line, or hanging in an arc when there is length to spare.
import { cos, sin } from '../../../engine/math/trigonometry.ts';
import {
  add,
  cross,
  distance,
  dot,
  DOWN,
  normalize,
  scale,
  subtract,
  X_AXIS,
  Y_AXIS,
  Z_AXIS,
  type Vec3,
} from '../../../engine/math/vector.ts';

/** The level direction across a span, to its right. Across an upright one it is z. */
export const acrossSpan = (start: Vec3, end: Vec3): Vec3 =>
  normalize(cross(normalize(subtract(end, start)), Y_AXIS), Z_AXIS);

/** Solves sin(n t) / (n sin t) = span / length for t, half the turn from one link to the next. */
function halfTurn(links: number, share: number): number {
  let [low, high] = [0, Math.PI / links];
  for (let i = 0; i < 60; i++) {
    const middle = (low + high) / 2;
    if (sin(links * middle) > share * links * sin(middle)) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** The `links` + 1 ends of links that add up to `length`. A length too short to reach is stretched to the span. */
export function spanPoints(start: Vec3, end: Vec3, links: number, length: number): Vec3[] {
  const span = distance(start, end);
  const along = normalize(subtract(end, start));
  const sag = normalize(subtract(DOWN, scale(along, dot(DOWN, along))), X_AXIS);
  const isSlack = links > 1 && length > span * (1 + 1e-9);
  const half = isSlack ? halfTurn(links, span / length) : 0;
  const pitch = (isSlack ? length : span) / links;
  const points = [start];
  for (let i = 0; i < links; i++) {
    const slope = half * (links - 1 - 2 * i);
    points.push(add(points[i], add(scale(along, pitch * cos(slope)), scale(sag, pitch * sin(slope)))));
  }
  return points;
}
