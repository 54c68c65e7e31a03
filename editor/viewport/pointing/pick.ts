// What is under the pointer.
import { DoubleSide, Matrix4, Mesh, MeshBasicMaterial, Raycaster, Ray, Vector3, type BufferGeometry } from 'three';
import { distance, type Vec3 } from '../../../engine/math/vector.ts';
import { JOINT_FLAG } from '../../../nodes/scene/frame.ts';
import { cableCourses, placeJoint, type Moment } from '../../../nodes/scene/moment.ts';
import { poseMatrix } from '../../../threejs/scene/bodies/body-meshes.ts';
import { boundsOf } from '../../../threejs/scene/bodies/bounds.ts';
import { facetedGeometry, unitGeometry, type Polyhedron } from '../../../threejs/scene/bodies/geometry.ts';
import { piecesOf, type Piece } from '../../../threejs/scene/bodies/pieces.ts';
import { courseOf } from '../../../threejs/scene/hardware/cords.ts';
import { couplingPoint } from '../../../threejs/scene/hardware/gears.ts';
import type { View } from '../scene/view.ts';
import type { Pointer } from './pointer.ts';
import { pixelsBetween } from './projection.ts';

export interface BodyHit {
  readonly index: number;
  readonly node: string;
  readonly point: Vec3;
  readonly normal: Vec3;
  /** From the start of the ray. */
  readonly distance: number;
}

const primitives = new Map<string, BufferGeometry>();
const polyhedra = new WeakMap<Polyhedron, BufferGeometry>();

function geometryOf({ form }: Piece): BufferGeometry {
  if (typeof form === 'string') return primitives.get(form) ?? primitives.set(form, unitGeometry(form, 48)).get(form)!;
  return polyhedra.get(form) ?? polyhedra.set(form, facetedGeometry(form)).get(form)!;
}

const probe = new Mesh(undefined, new MeshBasicMaterial({ side: DoubleSide }));

function castAt({ scene, frame }: Moment, bodies: readonly number[], ray: Ray): BodyHit | undefined {
  const caster = new Raycaster(ray.origin, ray.direction);
  let nearest: BodyHit | undefined;
  for (const index of bodies) {
    const { node, parts } = scene.bodies[index];
    for (const piece of parts.flatMap((part) => piecesOf(part))) {
      probe.geometry = geometryOf(piece);
      poseMatrix(frame.poses, index, probe.matrixWorld).multiply(piece.matrix);
      const [hit] = caster.intersectObject(probe, false);
      // Of two faces in one plane, it is the later that is drawn.
      if (!hit?.normal || (nearest && hit.distance > nearest.distance + 1e-6)) continue;
      const normal = hit.normal.transformDirection(new Matrix4().copy(probe.matrixWorld).invert().transpose());
      nearest = { index, node, point: hit.point.toArray(), normal: normal.toArray(), distance: hit.distance };
    }
  }
  return nearest;
}

/** The first surface straight below `point`. */
export function pickBelow(shown: Moment, point: Vec3): BodyHit | undefined {
  const bodies = shown.scene.bodies.flatMap(({ present }, index) => (present ? index : []));
  return castAt(shown, bodies, new Ray(new Vector3(...point), new Vector3(0, -1, 0)));
}

/** The nearest body under the pointer, or else one that it only just misses. */
export function pickBody(shown: Moment, view: View, pointer: Pointer, except?: string): BodyHit | undefined {
  const origin = new Vector3();
  const near = shown.scene.bodies.flatMap(({ node, parts, present }, index) => {
    if (!present) return [];
    origin.fromArray(shown.frame.poses, 7 * index);
    const margin = pointer.reach * view.pixelAt(origin.toArray());
    return node !== except && pointer.ray.distanceToPoint(origin) < boundsOf(parts).reach + margin ? index : [];
  });
  let hit = castAt(shown, near, pointer.ray);
  for (let i = 0; i < 16 && !hit && near.length > 0; i++) {
    const [angle, pixels] = [(i * Math.PI) / 4, pointer.reach * (i < 8 ? 0.3 : 0.7)];
    hit = castAt(
      shown,
      near,
      view.rayThrough([pointer.at[0] + pixels * Math.cos(angle), pointer.at[1] + pixels * Math.sin(angle)]),
    );
  }
  return hit;
}

/** The joint whose gizmo is under the pointer, or whose cord is, in front of what is `depth` along the ray. */
function pickJoint(
  shown: Moment,
  view: View,
  { at, ray, reach }: Pointer,
  depth: number,
  gizmos: boolean,
): string | undefined {
  let [best, least] = [undefined as string | undefined, reach];
  const [onRay, onCord] = [new Vector3(), new Vector3()];
  const consider = (node: string, course: readonly Vec3[], toMark: number): void => {
    let pixels = toMark;
    for (let i = 1; i < course.length; i++) {
      ray.distanceSqToSegment(new Vector3(...course[i - 1]), new Vector3(...course[i]), onRay, onCord);
      if (distance(onRay.toArray(), ray.origin.toArray()) > depth) continue;
      pixels = Math.min(pixels, 4 + pixelsBetween(view.project(onCord.toArray()), at));
    }
    if (pixels < least) [best, least] = [node, pixels];
  };
  shown.scene.joints.forEach(({ node, kind }, index) => {
    const placed = placeJoint(shown, index);
    const mark = kind === 'coupling' ? couplingPoint(placed) : placed.b.position;
    const pixels =
      gizmos && (kind === 'frame' || kind === 'coupling' || kind === 'path')
        ? pixelsBetween(view.project(mark), at)
        : Infinity;
    const course = placed.flags & JOINT_FLAG.attached ? courseOf(shown, placed) : [];
    consider(node, course, pixels);
  });
  for (const { cable, points } of cableCourses(shown)) consider(cable.node, points, Infinity);
  return best;
}

/** The node that a click would select. Gizmos are drawn over bodies, so they come first. */
export function pickNode(shown: Moment, view: View, pointer: Pointer, gizmos: boolean): string | undefined {
  const body = pickBody(shown, view, pointer);
  const isDirect = body && pointer.ray.distanceToPoint(new Vector3(...body.point)) < 1e-4;
  return pickJoint(shown, view, pointer, isDirect ? body.distance : Infinity, gizmos) ?? body?.node;
}
