// From the pointer's ray to places in the rig.
import { Plane, Vector3, type Ray } from 'three';
import { positive } from '../../../nodes/building/write.ts';
import { AXES, dot, subtract, type Vec3 } from '../../../engine/math/vector.ts';
import type { Point } from '../../../nodes/document/rig.ts';
import type { Dial } from '../../../threejs/scene/figures.ts';
import type { View } from '../scene/view.ts';

/** Undefined when the ray runs along the plane, or away from it. */
export function onPlane(ray: Ray, through: Vec3, normal: Vec3): Vec3 | undefined {
  const plane = new Plane().setFromNormalAndCoplanarPoint(new Vector3(...normal), new Vector3(...through));
  return Math.abs(ray.direction.dot(plane.normal)) > 0.02
    ? ray.intersectPlane(plane, new Vector3())?.toArray()
    : undefined;
}

/** How far along a line its nearest point to the ray is. Undefined when the line points at the eye. */
export function alongLine(ray: Ray, origin: Vec3, direction: Vec3): number | undefined {
  const [sight, offset] = [ray.direction.toArray(), subtract(ray.origin.toArray(), origin)];
  const lean = dot(sight, direction);
  return 1 - lean * lean > 1e-3 ? (dot(offset, direction) - lean * dot(offset, sight)) / (1 - lean * lean) : undefined;
}

/** The angle at which the pointer is on a dial, within half a turn of `near`. */
export function angleOn(ray: Ray, { center, zero, quarter }: Dial, near: number): number | undefined {
  const point = onPlane(ray, center, new Vector3(...zero).cross(new Vector3(...quarter)).toArray());
  if (!point) return undefined;
  const angle = Math.atan2(dot(subtract(point, center), quarter), dot(subtract(point, center), zero));
  return angle + 2 * Math.PI * Math.round((near - angle) / (2 * Math.PI));
}

/** The normal of the coordinate plane that faces the camera most. */
export const facingAxis = ({ forward }: View): Vec3 =>
  positive(AXES.reduce((best, axis) => (Math.abs(dot(axis, forward)) > Math.abs(dot(best, forward)) ? axis : best)));

/** The finest of 1, 5, 10, 50… or of their tenths that is a comfortable distance on screen. */
export function gridStep(view: View): number {
  const least = 7 * view.pixelAt(view.target.toArray());
  const decade = 10 ** Math.floor(Math.log10(least));
  return least <= 5 * decade ? 5 * decade : 10 * decade;
}

export const toStep = (value: number, step: number): number => Math.round(value / step) * step;

/** Rounds the coordinates of `point`, but for any that runs along `keep`. */
export function toGrid(point: Vec3, step: number, keep?: Vec3): Vec3 {
  const rounded = (i: number) => (keep && Math.abs(keep[i]) > 1e-6 ? point[i] : toStep(point[i], step));
  return [rounded(0), rounded(1), rounded(2)];
}

export const pixelsBetween = (a: Point | undefined, b: Point | undefined): number =>
  a && b ? Math.hypot(a[0] - b[0], a[1] - b[1]) : Infinity;
