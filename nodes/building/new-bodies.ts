import type { Pose } from '../../engine/math/pose.ts';
import { fromAxisAndNormal, fromAxisAngle, fromBasis, IDENTITY } from '../../engine/math/quaternion.ts';
import {
  add,
  cross,
  distance,
  dot,
  length,
  normalize,
  scale,
  subtract,
  X_AXIS,
  Y_AXIS,
  Z_AXIS,
  type Vec3,
} from '../../engine/math/vector.ts';
import type { Shape } from '../../engine/shapes/shape.ts';
import { addNode } from '../document/edits.ts';
import type { Rig } from '../document/rig.ts';
import { poseParams, positive, tidy, writeNode } from './write.ts';

export const PLACED_SHAPES = ['box', 'sphere', 'capsule', 'cylinder', 'wheel'] as const;
export type PlacedShape = (typeof PLACED_SHAPES)[number];

/** A body that is about to be added. */
export interface Draft {
  readonly name: string;
  readonly shape: Exclude<Shape, { type: 'hull' | 'mesh' }>;
  readonly pose: Pose;
}

/** A body about `size` across. With a `surface` normal it rests on `point`; without, it is centred there. */
export function draftBody(
  kind: PlacedShape,
  size: number,
  point: Vec3,
  surface: Vec3 | undefined,
  facing: Vec3,
): Draft {
  const radius = size / 2;
  const shape = (
    {
      box: { type: 'box', size: [size, size, size] },
      sphere: { type: 'sphere', radius },
      capsule: { type: 'capsule', radius: radius / 2, length: size },
      cylinder: { type: 'cylinder', radius, length: size },
      wheel: { type: 'cylinder', radius, length: size / 5 },
    } as const
  )[kind];
  const up = surface ?? Y_AXIS;
  // A wheel stands on a floor, and lies against a wall as if on an axle through it.
  const stands = kind === 'wheel' && up[1] > 0.7;
  const height = kind === 'capsule' ? 1.5 * radius : kind === 'wheel' && !stands ? size / 10 : radius;
  const isSquare =
    kind !== 'wheel' && kind !== 'capsule' && kind !== 'cylinder' && up.some((part) => Math.abs(part) > 0.9999);
  const quaternion = isSquare || kind === 'sphere' ? IDENTITY : turnYTo(stands ? facing : up);
  return { name: kind, shape, pose: { position: surface ? add(point, scale(surface, height)) : point, quaternion } };
}

function turnYTo(direction: Vec3) {
  if (length(cross(Y_AXIS, direction)) < 1e-9) return direction[1] > 0 ? IDENTITY : fromAxisAngle(X_AXIS, Math.PI);
  const axis = cross(Y_AXIS, direction);
  const halfway = normalize(add(Y_AXIS, direction));
  return [...scale(normalize(axis), length(cross(Y_AXIS, halfway))), dot(Y_AXIS, halfway)] as const;
}

/** A bar whose end faces are centred on the two points. */
export function draftBar(from: Vec3, to: Vec3, thickness: number): Draft {
  const run = positive(normalize(subtract(to, from)));
  const across = cross(Z_AXIS, run);
  // A bar in the xy plane is then turned about z alone.
  const quaternion = Math.abs(run[2]) < 1e-9 ? fromBasis(run, normalize(across)) : fromAxisAndNormal(run);
  const shape = { type: 'box', size: [tidy(distance(from, to)), thickness, thickness] } as const;
  return { name: 'bar', shape, pose: { position: scale(add(from, to), 0.5), quaternion } };
}

export function addDraft(rig: Rig, { name, shape: { type, ...sizes }, pose }: Draft): { rig: Rig; id: string } {
  const added = addNode(rig, { type: 'body', id: name });
  return { id: added.id, rig: writeNode(added.rig, added.id, { shape: type, ...sizes, ...poseParams(pose) }) };
}
