// A wire is a cubic Bézier curve that leaves its output to the right and enters its input from the left.
import type { Point } from '../../../nodes/document/rig.ts';
import { type Box, boxBetween } from './box.ts';

export interface Curve {
  readonly start: Point;
  readonly end: Point;
}

/** A wire that is led through some points on its way, with a curve from each to the next. */
export interface Route extends Curve {
  readonly via?: readonly Point[];
}

export function legsOf({ start, end, via = [] }: Route): Curve[] {
  return [...via, end].map((to, index) => ({ start: via[index - 1] ?? start, end: to }));
}

/** A part of a curve, which runs from 0 to 1. */
export type Stretch = readonly [from: number, to: number];

const SEGMENTS = 32;

/**
 * How far the control points stand out from the ends. A wire that runs backwards needs room to turn round, and
 * a steep one to swing clear of the sockets that it passes.
 */
function reachOf({ start, end }: Curve): number {
  const run = end[0] - start[0];
  const rise = Math.abs(end[1] - start[1]);
  return Math.max(
    run / 2,
    Math.min(40, rise / 2),
    Math.min(160, 40 - run / 3),
    Math.min(160, 40 + rise / 2, 120 - 4 * run),
  );
}

export function curvePath(curve: Route): string {
  if (curve.via) return legsOf(curve).map(curvePath).join('');
  const [[ax, ay], [bx, by]] = [curve.start, curve.end];
  const reach = reachOf(curve);
  return `M${ax} ${ay}C${ax + reach} ${ay} ${bx - reach} ${by} ${bx} ${by}`;
}

/** A box that holds the whole curve, which overshoots its ends by less than half its reach. */
export function curveBounds(curve: Curve): Box {
  const box = boxBetween(curve.start, curve.end);
  const overshoot = reachOf(curve) / 2;
  return { ...box, x: box.x - overshoot, width: box.width + 2 * overshoot };
}

export function pointOn(curve: Curve, t: number): Point {
  const [[ax, ay], [bx, by]] = [curve.start, curve.end];
  const eased = t * t * (3 - 2 * t);
  const bulge = 3 * t * (1 - t) * (1 - 2 * t) * reachOf(curve);
  return [ax + (bx - ax) * eased + bulge, ay + (by - ay) * eased];
}

/** The path of only these stretches of the curve. */
export function stretchesPath(curve: Curve, stretches: readonly Stretch[]): string {
  const pathOf = ([from, to]: Stretch) => {
    // A cubic is settled by four of its points.
    const [a, b, c, d] = [0, 1, 2, 3].map((third) => pointOn(curve, from + ((to - from) * third) / 3));
    const control = (...[p, q, r, s]: Point[]) => [0, 1].map((i) => (18 * q[i] - 5 * p[i] - 9 * r[i] + 2 * s[i]) / 6);
    return `M${a.join(' ')}C${[...control(a, b, c, d), ...control(d, c, b, a), ...d].join(' ')}`;
  };
  return stretches.map(pathOf).join('');
}

function isLeftOf(a: Point, b: Point, point: Point): boolean {
  return (b[0] - a[0]) * (point[1] - a[1]) > (b[1] - a[1]) * (point[0] - a[0]);
}

/** Whether the straight line from `a` to `b` crosses the curve. */
export function crossesCurve(curve: Route, a: Point, b: Point): boolean {
  if (curve.via) return legsOf(curve).some((leg) => crossesCurve(leg, a, b));
  let from = curve.start;
  for (let segment = 1; segment <= SEGMENTS; segment++) {
    const to = pointOn(curve, segment / SEGMENTS);
    if (isLeftOf(a, b, from) !== isLeftOf(a, b, to) && isLeftOf(from, to, a) !== isLeftOf(from, to, b)) return true;
    from = to;
  }
  return false;
}
