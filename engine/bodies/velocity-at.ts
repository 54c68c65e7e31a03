import { add, cross, subtract, ZERO, type Vec3 } from '../math/vector.ts';
import type { Body } from './body.ts';

/** Of the point of a body that is at `point` now. The world stands still. */
export const velocityAt = (body: Body | null, point: Vec3): Vec3 =>
  body ? add(body.velocity, cross(body.spin, subtract(point, body.centerOfMass))) : ZERO;
