// The part of a convex solid's surface that faces some way: a polygon, a line or a point.
import { cos, sin, TAU } from '../../math/trigonometry.ts';
import type { MovingSolid } from './moving-solid.ts';
import type { Polytope } from './polytope.ts';
import { CYLINDER, SPHERE } from './solid.ts';
import { farthestVertex } from './support.ts';
import { Vector } from './vector.ts';

/** A cylinder's cap is clipped as a polygon with a corner at its deepest point. Its side stays truly round. */
const CAP_CORNERS = 16;
const CAP_COSINES = Float64Array.from({ length: CAP_CORNERS }, (_, i) => cos((TAU * i) / CAP_CORNERS));
const CAP_SINES = Float64Array.from({ length: CAP_CORNERS }, (_, i) => sin((TAU * i) / CAP_CORNERS));
/** Below this tilt a cap's deepest point is mere noise, and the corners stay fixed to the cylinder. */
const LEVEL_CAP = 1e-4;

export class Feature {
  /** Counter-clockwise about `normal`. Only the first `count` are in use. */
  readonly points: Vector[] = [];
  count = 0;
  /** Of a polygon. */
  readonly normal = new Vector();

  /** Appends a point for the caller to fill. */
  add(): Vector {
    if (this.count === this.points.length) this.points.push(new Vector());
    return this.points[this.count++];
  }
}

const local = new Vector();
const spoke = new Vector();
const across = new Vector();
const middle = new Vector();

/** The face of a box or polytope, or cap of a cylinder, that best faces `sign` × `direction`; -1 if it is round there. */
export function faceAlong(shape: MovingSolid, direction: Vector, sign: number): number {
  const { kind, polytope, radius } = shape.solid;
  if (kind > CYLINDER) return -1;
  shape.directionToLocal(direction, local);
  local.signed(local, sign);
  if (kind === CYLINDER) return local.y * local.y < 0.5 ? -1 : local.y < 0 ? 3 : 2;
  if (polytope === null) {
    across.x = Math.abs(local.x);
    across.y = Math.abs(local.y);
    across.z = Math.abs(local.z);
    return boxFace(across, local);
  }
  // Only faces that hold the farthest vertex compete.
  const { planes, vertices } = polytope;
  spoke.read(vertices, farthestVertex(polytope, local));
  let best = 0;
  let most = -Infinity;
  for (let at = 0; at < planes.length; at += 4) {
    const alignment = local.x * planes[at] + local.y * planes[at + 1] + local.z * planes[at + 2];
    if (alignment <= most) continue;
    const height = spoke.x * planes[at] + spoke.y * planes[at + 1] + spoke.z * planes[at + 2] - planes[at + 3];
    if (height < -1e-5 * radius) continue;
    most = alignment;
    best = at >> 2;
  }
  return best;
}

/** The face of a box or polytope that `point` is farthest above. */
export function faceUnder(shape: MovingSolid, point: Vector): number {
  const { half, polytope } = shape.solid;
  shape.pointToLocal(point, local);
  if (polytope !== null) return highestPlane(polytope, local);
  across.x = Math.abs(local.x) - half.x;
  across.y = Math.abs(local.y) - half.y;
  across.z = Math.abs(local.z) - half.z;
  return boxFace(across, local);
}

/** Faces of boxes and cylinders are numbered +x, −x, +y, −y, +z, −z. */
function boxFace(scores: Vector, side: Vector): number {
  if (scores.y >= scores.x && scores.y >= scores.z) return side.y < 0 ? 3 : 2;
  if (scores.x >= scores.z) return side.x < 0 ? 1 : 0;
  return side.z < 0 ? 5 : 4;
}

function highestPlane({ planes }: Polytope, { x, y, z }: Vector): number {
  let best = 0;
  let most = -Infinity;
  for (let at = 0; at < planes.length; at += 4) {
    const height = x * planes[at] + y * planes[at + 1] + z * planes[at + 2] - planes[at + 3];
    if (height > most) {
      most = height;
      best = at >> 2;
    }
  }
  return best;
}

export function faceNormal(shape: MovingSolid, face: number, out: Vector): void {
  const { polytope } = shape.solid;
  if (polytope === null) {
    out.signed(face < 2 ? shape.x : face < 4 ? shape.y : shape.z, face & 1 ? -1 : 1);
  } else {
    out.read(polytope.planes, 4 * face);
    shape.directionToWorld(out, out);
  }
}

/** The polygon of a box's or polytope's face. */
export function facePolygon(shape: MovingSolid, face: number, out: Feature): void {
  const { half, polytope } = shape.solid;
  out.count = 0;
  faceNormal(shape, face, out.normal);
  if (polytope !== null) {
    const corners = polytope.faces[face];
    for (let i = 0; i < corners.length; i++) {
      local.read(polytope.vertices, 3 * corners[i]);
      shape.pointToWorld(local, out.add());
    }
    return;
  }
  const side = face & 1 ? -1 : 1;
  for (let i = 0; i < 4; i++) {
    const u = i === 0 || i === 3 ? side : -side;
    const v = i < 2 ? 1 : -1;
    local.x = half.x * (face < 2 ? side : face < 4 ? v : u);
    local.y = half.y * (face < 2 ? u : face < 4 ? side : v);
    local.z = half.z * (face < 2 ? v : face < 4 ? u : side);
    shape.pointToWorld(local, out.add());
  }
}

/** The feature that faces `sign` × the unit vector `direction`. */
export function featureAlong(shape: MovingSolid, direction: Vector, sign: number, out: Feature): void {
  const face = faceAlong(shape, direction, sign);
  if (face < 0) roundSide(shape, direction, sign, out);
  else if (shape.solid.kind === CYLINDER) cap(shape, face, direction, sign, out);
  else facePolygon(shape, face, out);
}

function roundSide({ solid, centre, y: axis }: MovingSolid, direction: Vector, sign: number, out: Feature): void {
  spoke.copy(direction);
  if (solid.kind === CYLINDER) {
    spoke.across(spoke, axis);
    spoke.normalize();
  }
  const radius = sign * solid.sideRadius;
  out.count = 0;
  for (let end = solid.kind === SPHERE ? 1 : -1; end <= 1; end += 2) {
    const point = out.add();
    point.x = centre.x + radius * spoke.x + end * solid.half.y * axis.x;
    point.y = centre.y + radius * spoke.y + end * solid.half.y * axis.y;
    point.z = centre.z + radius * spoke.z + end * solid.half.y * axis.z;
  }
}

function cap(shape: MovingSolid, face: number, direction: Vector, sign: number, out: Feature): void {
  const { half } = shape.solid;
  const { normal } = out;
  faceNormal(shape, face, normal);
  spoke.across(direction, normal);
  spoke.signed(spoke, sign);
  if (spoke.x * spoke.x + spoke.y * spoke.y + spoke.z * spoke.z < LEVEL_CAP * LEVEL_CAP) spoke.copy(shape.x);
  spoke.normalize();
  across.cross(normal, spoke);
  middle.x = shape.centre.x + half.y * normal.x;
  middle.y = shape.centre.y + half.y * normal.y;
  middle.z = shape.centre.z + half.y * normal.z;
  out.count = 0;
  for (let i = 0; i < CAP_CORNERS; i++) {
    const c = half.x * CAP_COSINES[i];
    const s = half.x * CAP_SINES[i];
    const point = out.add();
    point.x = middle.x + c * spoke.x + s * across.x;
    point.y = middle.y + c * spoke.y + s * across.y;
    point.z = middle.z + c * spoke.z + s * across.z;
  }
}

/** Whether `point` lies over the polygon. */
export function covers({ points, count, normal }: Feature, point: Vector): boolean {
  for (let i = 0, last = count - 1; i < count; last = i++) {
    across.difference(points[i], points[last]);
    across.cross(across, normal);
    spoke.difference(point, points[i]);
    if (across.x * spoke.x + across.y * spoke.y + across.z * spoke.z > 0) return false;
  }
  return true;
}
