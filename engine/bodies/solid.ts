import { toLocalPose, toWorldPoint, type Pose } from '../math/pose.ts';
import { IDENTITY } from '../math/quaternion.ts';
import { length, scale, ZERO, type Vec3 } from '../math/vector.ts';
import { massProperties, principalAxes } from '../shapes/mass.ts';
import type { Part, Shape } from '../shapes/shape.ts';
import type { BodyDefinition } from './definition.ts';

/** A body's mass and shape, as the solver wants them: about its centre of mass, along its principal axes. */
export interface Solid {
  readonly mass: number;
  readonly moments: Vec3;
  readonly principalFrame: Pose;
  readonly parts: readonly Part[];
  /** From the centre of mass to the farthest point, or a little more. */
  readonly radius: number;
}

export function solidOf(definition: BodyDefinition): Solid {
  if (definition.parts.length === 0) throw new RangeError('A body needs at least one part.');
  const { volume, centroid, inertia } = massProperties(definition.parts);
  const mass = definition.density !== undefined && volume > 0 ? definition.density * volume : (definition.mass ?? 1);
  if (!(mass > 0 && mass < Infinity))
    throw new RangeError(`A body's mass must be above zero, and this one's is ${mass}.`);
  const axes = principalAxes(definition.inertia ?? inertia);
  const moments = definition.inertia ? axes.moments : scale(axes.moments, mass);
  if (!moments.every((moment) => moment > 0 && moment < Infinity)) {
    throw new RangeError(
      `A body's principal moments of inertia must be above zero, and this one's are ${moments.join(', ')}.`,
    );
  }
  const principalFrame = { position: definition.centerOfMass ?? centroid, quaternion: axes.quaternion };
  const parts = definition.parts.map(({ shape, position = ZERO, quaternion = IDENTITY }) => ({
    shape,
    ...toLocalPose(principalFrame, { position, quaternion }),
  }));
  const radius = parts.reduce((most, part) => Math.max(most, farthest(part.shape, part)), 0);
  return { mass, moments, principalFrame, parts, radius };
}

function farthest(shape: Shape, pose: Pose): number {
  const offset = length(pose.position);
  switch (shape.type) {
    case 'box':
      return offset + length(shape.size) / 2;
    case 'sphere':
      return offset + shape.radius;
    case 'capsule':
      return offset + shape.radius + shape.length / 2;
    case 'cylinder':
      return offset + length([shape.radius, shape.length / 2, 0]);
    case 'hull':
    case 'mesh':
      return shape.points.reduce((most, point) => Math.max(most, length(toWorldPoint(pose, point))), 0);
  }
}
