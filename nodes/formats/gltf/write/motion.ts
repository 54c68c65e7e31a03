// A body's mass and speed, as glTF wants them.
import type { Body } from '../../../../engine/index.ts';
import { toLocalPoint } from '../../../../engine/math/pose.ts';
import { multiply, unrotate, type Quat } from '../../../../engine/math/quaternion.ts';
import { cross, dot, scale, subtract, type Vec3 } from '../../../../engine/math/vector.ts';
import { massProperties, principalAxes } from '../../../../engine/shapes/mass.ts';
import type { BodyValues } from '../../../catalog/bodies/body-inputs.ts';
import { partsOf } from '../../../catalog/bodies/body.ts';
import { denoised } from '../../../catalog/placement.ts';
import type { Fields } from '../file/writer.ts';

export interface Mass {
  readonly body: Body;
  readonly moments: Vec3;
  /** Takes the principal axes to the body's. */
  readonly quaternion: Quat;
}

export function massOf(body: Body, values: BodyValues): Mass {
  const [xx, yy, zz, xy = 0, xz = 0, yz = 0] = values.inertia ?? massProperties(partsOf(values)).inertia;
  const { moments, quaternion } = principalAxes([xx, yy, zz, xy, xz, yz]);
  return { body, moments: scale(moments, values.inertia ? 1 : body.mass), quaternion };
}

/**
 * How much a unit impulse along `axis` speeds the body up there, with no joint holding it.
 *   at a point: 1/m + (r × n)ᵀ I⁻¹ (r × n);  as a turn, with no point: nᵀ I⁻¹ n
 */
export function mobilityOf({ body, moments, quaternion }: Mass, axis: Vec3, point?: Vec3): number {
  if (body.settings.motion !== 'dynamic') return 0;
  const lever = point ? cross(subtract(point, body.centerOfMass), axis) : axis;
  const [x, y, z] = unrotate(multiply(body.quaternion, quaternion), lever);
  return (point ? 1 / body.mass : 0) + dot([x, y, z], [x / moments[0], y / moments[1], z / moments[2]]);
}

export function motionOf({ body, moments, quaternion }: Mass): Fields | undefined {
  const { motion, gravityScale } = body.settings;
  if (motion === 'static') return undefined;
  const inNode = (vector: Vec3) => (dot(vector, vector) > 0 ? unrotate(body.quaternion, vector) : undefined);
  const moving = {
    centerOfMass: denoised(toLocalPoint(body, body.centerOfMass)),
    linearVelocity: inNode(body.velocity),
    angularVelocity: inNode(body.spin),
  };
  if (motion === 'kinematic') return { isKinematic: true, ...moving };
  const gravityFactor = gravityScale === 1 ? undefined : gravityScale;
  return { mass: body.mass, inertiaDiagonal: moments, inertiaOrientation: quaternion, ...moving, gravityFactor };
}
