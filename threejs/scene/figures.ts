// Curves, as lists of points.
import { TAU } from '../../engine/math/trigonometry.ts';
import {
  add,
  cross,
  distance,
  length,
  normalize,
  scale,
  subtract,
  X_AXIS,
  Y_AXIS,
  type Vec3,
} from '../../engine/math/vector.ts';

export const along = (from: Vec3, direction: Vec3, amount: number): Vec3 => add(from, scale(direction, amount));
export const between = (from: Vec3, to: Vec3, share: number): Vec3 => along(from, subtract(to, from), share);

/** `pointAt` at `segments` + 1 even shares, from 0 to 1. */
export function trace(segments: number, pointAt: (share: number) => Vec3): Vec3[] {
  const points = [];
  for (let i = 0; i <= segments; i++) points.push(pointAt(i / segments));
  return points;
}

/** A plane in which angles are measured from `zero` towards `quarter`, both unit vectors. */
export interface Dial {
  readonly center: Vec3;
  readonly zero: Vec3;
  readonly quarter: Vec3;
}

/** Angles grow right-handedly about `axis`. */
export function dialAbout(center: Vec3, axis: Vec3, towards: Vec3 = Math.abs(axis[1]) < 0.9 ? Y_AXIS : X_AXIS): Dial {
  const quarter = normalize(cross(axis, towards));
  return { center, zero: cross(quarter, axis), quarter };
}

export const onDial = ({ center, zero, quarter }: Dial, angle: number, radius: number): Vec3 =>
  along(along(center, zero, radius * Math.cos(angle)), quarter, radius * Math.sin(angle));

export function arc(dial: Dial, radius: number, from = 0, to = TAU, segmentsPerTurn = 48): Vec3[] {
  const segments = Math.max(1, Math.ceil((Math.abs(to - from) / TAU) * segmentsPerTurn));
  return trace(segments, (share) => onDial(dial, from + share * (to - from), radius));
}

/** A helix between two straight leads. */
export function coil(from: Vec3, to: Vec3, radius: number, turns: number, segmentsPerTurn: number): Vec3[] {
  const dial = dialAbout(from, normalize(subtract(to, from)));
  const wound = trace(turns * segmentsPerTurn, (share) =>
    onDial({ ...dial, center: between(from, to, 0.1 + 0.8 * share) }, share * turns * TAU, radius),
  );
  return [from, between(from, to, 0.08), ...wound, between(from, to, 0.92), to];
}

/** How far a bit of rope gets on its way from one point to another. It is `to` itself if nothing is in the way. */
export type Fall = (from: Vec3, to: Vec3) => Vec3;

export const isSlack = (from: Vec3, to: Vec3, ropeLength: number): boolean => ropeLength > 1.0005 * distance(from, to);

/** A rope of `ropeLength` hanging between two points: a parabola of that length, but for where `fall` stops it short. */
export function hangingRope(
  from: Vec3,
  to: Vec3,
  ropeLength: number,
  down: Vec3,
  fall: Fall = (_, sagged) => sagged,
): Vec3[] {
  if (!isSlack(from, to, ropeLength)) return [from, to];
  // A plumb rope would fold flat on itself; a little bow to the side shows that it is slack.
  const chord = normalize(subtract(to, from), down);
  const plumb = 1 - Math.min(1, 5 * length(cross(chord, down)));
  const belly = normalize(along(down, dialAbout(from, down).zero, 1.5 * plumb));
  const curve = (sag: number) =>
    trace(20, (share) => along(between(from, to, share), belly, 4 * sag * share * (1 - share)));
  let [least, most] = [0, ropeLength];
  for (let i = 0; i < 12; i++) {
    const sag = (least + most) / 2;
    if (lengthOf(curve(sag)) < ropeLength) least = sag;
    else most = sag;
  }
  const taut = curve(0);
  const lying = curve(least).map((point, i) => (i % 20 ? fall(taut[i], point) : point));
  // Where it drops off an edge, an elbow keeps it from cutting the corner.
  return lying.flatMap((point, i) => {
    if (i === 0) return [point];
    const [high, low] = distance(taut[i], point) < distance(taut[i - 1], lying[i - 1]) ? [i, i - 1] : [i - 1, i];
    const isClear = fall(lying[high], lying[low]) === lying[low];
    return isClear ? [point] : [add(lying[high], subtract(taut[low], taut[high])), point];
  });
}

export const lengthOf = (points: readonly Vec3[]): number =>
  points.reduce((sum, point, i) => sum + distance(point, points[Math.max(0, i - 1)]), 0);
