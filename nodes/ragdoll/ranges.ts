// How far each joint goes, in degrees, and the frames that those angles are measured in.
import { fromAxisAndNormal, fromRotationVector, multiply, type Quat } from '../../engine/math/quaternion.ts';
import { acos } from '../../engine/math/trigonometry.ts';
import { cross, dot, DOWN, normalize, scale, X_AXIS, Y_AXIS, type Vec3 } from '../../engine/math/vector.ts';
import { HINGE_AXES, type JointKind } from './anatomy.ts';

type Span = readonly [min: number, max: number];

export interface Cone {
  /** A cone of unequal swings is centred `lean` forward. */
  readonly swing: number;
  readonly sideways?: number;
  readonly lean?: number;
  readonly twist: number;
}

/** A stop on one freedom. One that `differs` between the sides is given for the left. */
export interface Stop {
  readonly name: string;
  readonly freedom?: 'rx' | 'ry' | 'rz';
  readonly span: Span;
  readonly differs?: boolean;
}

export const CONES: Readonly<Partial<Record<JointKind, Cone>>> = {
  waist: { swing: 40, lean: 15, sideways: 25, twist: 35 },
  neck: { swing: 45, twist: 60 },
  shoulder: { swing: 90, twist: 90 },
  wrist: { swing: 55, twist: 70 },
  ankle: { swing: 42, lean: 6, sideways: 22, twist: 20 },
};

export const STOPS: Readonly<Partial<Record<JointKind, readonly Stop[]>>> = {
  elbow: [{ name: 'elbow', span: [0, 145] }],
  knee: [{ name: 'knee', span: [0, 160] }],
  hip: [
    { name: 'hip-swing', freedom: 'ry', span: [-30, 115] },
    { name: 'hip-spread', freedom: 'rz', span: [-60, 20], differs: true },
    { name: 'hip-twist', freedom: 'rx', span: [-40, 40] },
  ],
};

/** The middle of the left shoulder's cone. It lets the arm swing back in a run, and reach nearly overhead. */
const SHOULDER_CENTER = normalize([0.77, -0.3, 0.56]);

/**
 * A joint's frame in its parent's axes and in its own segment's. They differ only at the shoulder, whose cone points
 * forward and out, and comes down to the hanging arm as `range` tightens it.
 */
export function framesOf(kind: JointKind, side: number, range: number): [inParent: Quat, inSelf: Quat] {
  const hinge = HINGE_AXES[kind];
  const own = hinge
    ? fromAxisAndNormal(hinge, DOWN)
    : fromAxisAndNormal(side === 0 ? Y_AXIS : DOWN, scale(X_AXIS, kind === 'hip' ? -1 : 1));
  if (kind !== 'shoulder') return [own, own];
  const center: Vec3 = [side * SHOULDER_CENTER[0], SHOULDER_CENTER[1], SHOULDER_CENTER[2]];
  const raise = scale(normalize(cross(DOWN, center)), acos(dot(DOWN, center)) * Math.min(1, range));
  return [multiply(fromRotationVector(raise), own), own];
}
