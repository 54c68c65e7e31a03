// The places on a body that anchors snap to.
import { Matrix4, Vector3 } from 'three';
import {
  dot,
  normalize,
  scale,
  subtract,
  X_AXIS,
  Y_AXIS,
  Z_AXIS,
  ZERO,
  type Vec3,
} from '../../../engine/math/vector.ts';
import type { Spot } from '../../../nodes/building/joint-axis.ts';
import { bodyPose, type Moment } from '../../../nodes/scene/moment.ts';
import { poseMatrix } from '../../../threejs/scene/bodies/body-meshes.ts';
import { facetsOf } from '../../../threejs/scene/bodies/geometry.ts';
import { piecesOf, type Piece } from '../../../threejs/scene/bodies/pieces.ts';
import { along, between } from '../../../threejs/scene/figures.ts';
import type { View } from '../scene/view.ts';
import { pickBody, type BodyHit } from './pick.ts';
import type { Pointer } from './pointer.ts';
import { facingAxis, gridStep, onPlane, pixelsBetween, toGrid } from './projection.ts';

export interface Feature {
  readonly name: 'corner' | 'edge middle' | 'face centre' | 'centre';
  readonly point: Vec3;
  /** A face's normal, an edge's direction or a cylinder's axis. */
  readonly axis?: Vec3;
  /** It is the centre of the face at the end of a bar or a shaft. */
  readonly isEnd?: boolean;
}

export interface Snap extends Spot, Pick<Feature, 'isEnd'> {
  readonly name?: Feature['name'];
  /** The normal of the surface under the pointer, if there is one. */
  readonly surface?: Vec3;
  /** All that the body offers. */
  readonly features: readonly Feature[];
}

/** A mesh with more edges than this is terrain, whose triangles mean nothing to a joint. */
const MOST_EDGES = 150;
/** A shape has ends if it is this many times as long as its width, or its radius. */
const SLENDER = 4;
const AROUND: readonly Vec3[] = [X_AXIS, Z_AXIS, scale(X_AXIS, -1), scale(Z_AXIS, -1)];

function unitFeatures({ form }: Piece): Feature[] {
  const faces = (points: readonly Vec3[]) =>
    points.map((point): Feature => ({ name: 'face centre', point, axis: point }));
  if (form === 'tube') return [{ name: 'centre', point: ZERO }];
  if (form === 'sphere') return [{ name: 'centre', point: ZERO }, ...faces([...AROUND, Y_AXIS, scale(Y_AXIS, -1)])];
  if (form === 'cylinder') {
    const ends = [scale(Y_AXIS, 0.5), scale(Y_AXIS, -0.5)];
    const rims = ends.flatMap((end) =>
      AROUND.map((out): Feature => ({ name: 'edge middle', point: along(end, out, 1), axis: Y_AXIS })),
    );
    return [{ name: 'centre', point: ZERO, axis: Y_AXIS }, ...faces([...ends, ...AROUND]), ...rims];
  }
  const { edges, faces: flats } = facetsOf(form);
  if (edges.length > MOST_EDGES) return [];
  return [
    { name: 'centre', point: ZERO },
    ...flats.map(({ center, normal }): Feature => ({ name: 'face centre', point: center, axis: normal })),
    ...edges.map(([from, to]): Feature => ({
      name: 'edge middle',
      point: between(from, to, 0.5),
      axis: subtract(to, from),
    })),
    ...[...new Set(edges.flat())].map((point): Feature => ({ name: 'corner', point })),
  ];
}

function featuresOf({ scene, frame }: Moment, body: number): Feature[] {
  return scene.bodies[body].parts
    .flatMap((part) => piecesOf(part))
    .flatMap((piece) => {
      const matrix = poseMatrix(frame.poses, body, new Matrix4()).multiply(piece.matrix);
      const size = new Vector3().setFromMatrixScale(piece.matrix).toArray();
      const width = size.toSorted((a, b) => a - b)[1];
      return unitFeatures(piece).map(({ name, point, axis }) => ({
        name,
        isEnd: name === 'face centre' && 2 * Math.abs(dot(point, size)) >= SLENDER * width,
        point: new Vector3(...point).applyMatrix4(matrix).toArray(),
        axis: axis && new Vector3(...axis).transformDirection(matrix).toArray(),
      }));
    });
}

/** The normal of the plane that is being drawn in: in a flat view, or in a 2D rig. */
export const drawingPlane = ({ scene }: Moment, view: View): Vec3 | undefined =>
  scene.planar && view.name === 'perspective' ? Z_AXIS : view.name === 'perspective' ? undefined : facingAxis(view);

function snapToHit(shown: Moment, view: View, pointer: Pointer, hit: BodyHit): Snap {
  const features = pointer.snaps ? featuresOf(shown, hit.index) : [];
  const plane = drawingPlane(shown, view);
  const middle = bodyPose(shown.frame, hit.index).position;
  const sight = pointer.ray.direction.toArray();

  let [best, least] = [undefined as Feature | undefined, 1.3 * pointer.reach];
  for (const feature of features) {
    // On a plate, the centres of faces that look away lie right by the features in sight.
    if (!plane && feature.name === 'face centre' && !feature.isEnd && dot(feature.axis!, sight) > 0) continue;
    const unit = view.pixelAt(feature.point);
    // On paper, of the points that lie behind each other, the one in the body's own plane is meant. In space, the nearest.
    const depth = plane
      ? Math.abs(dot(subtract(feature.point, middle), plane))
      : dot(subtract(feature.point, hit.point), sight);
    const cost =
      pixelsBetween(view.project(feature.point), pointer.at) +
      Math.min(4, Math.max(0, depth / unit) * (plane ? 4 : 0.5));
    if (cost < least) [best, least] = [feature, cost];
  }
  const onSurface = plane ? (onPlane(pointer.ray, middle, plane) ?? hit.point) : hit.point;
  const axis = normalize(best?.axis ?? hit.normal);
  const name = best?.name;
  return {
    body: hit.node,
    point: best?.point ?? onSurface,
    axis,
    name,
    isEnd: best?.isEnd,
    isOnEdge: name === 'edge middle',
    surface: hit.normal,
    features,
  };
}

/** The feature of a body that the pointer is near, or else the point of its surface. */
export function snapToBody(shown: Moment, view: View, pointer: Pointer, except?: string): Snap | undefined {
  const hit = pickBody(shown, view, pointer, except);
  const front = hit && snapToHit(shown, view, pointer, hit);
  if (!front || front.name || except !== undefined || !drawingPlane(shown, view)) return front;
  // Bars that are drawn in one plane hide each other's ends.
  const under = pickBody(shown, view, pointer, hit.node);
  const hidden = under && under.distance < hit.distance + 1e-4 ? snapToHit(shown, view, pointer, under) : undefined;
  return hidden?.name ? hidden : front;
}

/**
 * Where the pointer is when it is on no body: in the drawing plane, level with `near`, on the ground, or failing
 * those in the plane that faces the camera.
 */
export function snapToWorld(shown: Moment, view: View, pointer: Pointer, near?: Vec3): Snap | undefined {
  const plane = drawingPlane(shown, view);
  const floor = !near && (!plane || view.name === 'top') ? onPlane(pointer.ray, ZERO, Y_AXIS) : undefined;
  const isOnFloor = floor && view.target.distanceTo(new Vector3(...floor)) < 3 * view.span;
  const axis = isOnFloor ? Y_AXIS : (plane ?? facingAxis(view));
  const point = isOnFloor
    ? floor
    : onPlane(pointer.ray, near ?? (plane ? ZERO : toGrid(view.target.toArray(), gridStep(view))), axis);
  if (!point) return undefined;
  return {
    point: pointer.snaps ? toGrid(point, gridStep(view), axis) : point,
    axis,
    surface: isOnFloor ? Y_AXIS : undefined,
    features: [],
  };
}

/** Like `snap`, but on paper a body's bare surface does not count: a backdrop would pull things to its own depth. */
export function snapToPlace(shown: Moment, view: View, pointer: Pointer, near?: Vec3): Snap | undefined {
  const onBody = snapToBody(shown, view, pointer);
  if (onBody && (onBody.name || view.name === 'perspective' || view.name === 'top')) return onBody;
  const spot = snapToWorld(shown, view, pointer, near);
  return spot && { ...spot, features: onBody?.features ?? [] };
}

export const snap = (shown: Moment, view: View, pointer: Pointer, near?: Vec3, except?: string): Snap | undefined =>
  snapToBody(shown, view, pointer, except) ?? snapToWorld(shown, view, pointer, near);
