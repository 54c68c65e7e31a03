// Which way a joint points when it is made.
import { rotate } from '../../engine/math/quaternion.ts';
import {
  AXES,
  cross,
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
import type { SceneBody } from '../scene/scene.ts';
import { positive, tidyDirection } from './write.ts';

/** Where a click landed. */
export interface Spot {
  /** None for the world. */
  readonly body?: string;
  readonly point: Vec3;
  /** The normal of the face, or the direction of the edge. */
  readonly axis: Vec3;
  readonly isOnEdge?: boolean;
}

/** A holder that is this many times longer than the body on it is a rail. */
const RAIL = 2;

/** The cosine of 10°. */
const NEARLY_ALONG = 0.985;

/** A click on the edge of a tow bar is a little off the middle, and is not meant to skew the hitch. */
function squared(direction: Vec3): Vec3 {
  const [x, y, z] = normalize(direction).map((part) => (Math.abs(part) > NEARLY_ALONG ? Math.sign(part) : 0));
  return x || y || z ? [x, y, z] : direction;
}

/** A ball's axis runs from its anchor to the middle of the body that it holds. There is none where those are one point. */
export function limbAxis(anchor: Vec3, middle: Vec3): Vec3 | undefined {
  const limb = subtract(middle, anchor);
  return length(limb) > 1e-6 ? tidyDirection(squared(limb)) : undefined;
}

/** The direction in which a body is longest, and how long it is. */
function lengthwise({ parts: [{ shape }], start }: SceneBody): { axis: Vec3; size: number } {
  if (shape.type === 'box') {
    const size = Math.max(...shape.size);
    return { axis: rotate(start.quaternion, AXES[shape.size.indexOf(size)]), size };
  }
  const size = 'length' in shape ? shape.length : 0;
  return { axis: rotate(start.quaternion, shape.type === 'sphere' ? X_AXIS : Y_AXIS), size };
}

/** The first of the directions that is not near `normal`, laid flat in its plane. */
function across(normal: Vec3, ...directions: Vec3[]): Vec3 {
  const chosen = [...directions, ...AXES].find((axis) => Math.abs(dot(axis, normal)) < 0.6)!;
  return normalize(cross(cross(normal, chosen), normal));
}

/** What a pin-slot turns about. */
export const pinFor = (spot: Spot, plane?: Vec3): Vec3 => tidyDirection(positive(plane ?? spot.axis));

/** A second click in empty space, straight above or beside a first one on a face, draws the way to slide. */
export function drawnOut(type: string, first: Spot, second?: Spot): Spot {
  if (!['slider', 'cylindrical'].includes(type) || first.isOnEdge || !second || second.body !== undefined) return first;
  const way = subtract(second.point, first.point);
  // A click below is on the ground, and only says what holds the body.
  const axis = [...AXES, scale(X_AXIS, -1), scale(Z_AXIS, -1)].find(
    (each) => dot(each, way) > NEARLY_ALONG * length(way),
  );
  return axis ? { ...first, axis } : first;
}

/** `spot` is the first click, and `plane` the normal of the plane that is being drawn in, if any. */
export function axisFor(type: string, spot: Spot, body: SceneBody, holder?: SceneBody, plane?: Vec3): Vec3 {
  if (type === 'ball') return limbAxis(spot.point, body.start.position) ?? tidyDirection(spot.axis);
  const [own, rail] = [lengthwise(body), holder && lengthwise(holder)];
  let axis = plane ?? spot.axis;
  // A slot is cut in the holder, however the pin's own arm slants.
  if (type === 'pinSlot') axis = across(axis, rail?.axis ?? X_AXIS);
  if (type === 'slider' || type === 'cylindrical') {
    const wanted = rail && rail.size > RAIL * own.size ? rail.axis : spot.axis;
    axis = plane ? across(plane, wanted, own.axis) : wanted;
  }
  return tidyDirection(positive(axis));
}
