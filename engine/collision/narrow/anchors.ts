// A flat touch between solids that have barely moved need not be found again. Its points are anchored to one solid
// and its plane to the other, and following those gives the exact separations of the same corners.
import { FACE_OF_A, NEITHER } from '../distance/gap.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { HULL } from '../geometry/solid.ts';
import { Vector } from '../geometry/vector.ts';
import { ARM_A, ARM_B, MAX_POINTS, NORMAL, POINT_COUNT, POINT_STRIDE, POINTS, SEPARATION } from '../manifold.ts';
import type { Encounter } from './encounter.ts';
import type { Patch } from './patch.ts';

/** Whose face is the floor. The other solid is the guest. */
const OWNER = 0;
/** The guest's centre, x axis and y axis, in the floor's frame. */
const GUEST_POSE = 1;
/** The face's outward normal and distance, in the floor's frame. */
const PLANE = 10;
/** The points on the guest, in its own frame. */
const GUEST_POINTS = 14;
export const ANCHOR_STRIDE = GUEST_POINTS + 3 * MAX_POINTS;

/** How many skins the guest's surface may drift before the touch is found anew. */
const DRIFT = 5;

const normal = new Vector();
const point = new Vector();
const pose = new Float64Array(9);

export function dropAnchors(a: MovingSolid, b: MovingSolid, patch: Patch, anchors: Float64Array, at: number): void {
  // A round solid rolls onto new points, however slowly.
  anchors[at + OWNER] = b.solid.kind > HULL || !patch.isReusable ? NEITHER : patch.owner;
  if (anchors[at + OWNER] === NEITHER) return;
  const onA = patch.owner === FACE_OF_A;
  const floor = onA ? a : b;
  const guest = onA ? b : a;
  writeRelativePose(floor, guest, anchors, at + GUEST_POSE);
  normal.signed(patch.normal, onA ? 1 : -1);
  floor.directionToLocal(normal, normal);
  normal.write(anchors, at + PLANE);
  point.sum(floor.origin, onA ? patch.points[0].armA : patch.points[0].armB);
  floor.pointToLocal(point, point);
  anchors[at + PLANE + 3] = normal.x * point.x + normal.y * point.y + normal.z * point.z;
  for (let i = 0; i < patch.count; i++) {
    point.sum(guest.origin, onA ? patch.points[i].armB : patch.points[i].armA);
    guest.pointToLocal(point, point);
    point.write(anchors, at + GUEST_POINTS + 3 * i);
  }
}

/** Whether the anchors still describe the touch. */
export function anchorsHold(
  a: MovingSolid,
  b: MovingSolid,
  encounter: Encounter,
  anchors: Float64Array,
  at: number,
): boolean {
  if (!encounter.isCalm || anchors[at + OWNER] === NEITHER) return false;
  const onA = anchors[at + OWNER] === FACE_OF_A;
  const guest = onA ? b : a;
  writeRelativePose(onA ? a : b, guest, pose, 0);
  let squaredDrift = 0;
  for (let i = 0; i < 9; i++) {
    const drift = (pose[i] - anchors[at + GUEST_POSE + i]) * (i < 3 ? 1 : guest.solid.radius);
    squaredDrift += drift * drift;
  }
  return squaredDrift < DRIFT * DRIFT * encounter.skin * encounter.skin;
}

/** Brings the normal, arms and separations of the manifold at `to` up to date. */
export function followAnchors(
  a: MovingSolid,
  b: MovingSolid,
  anchors: Float64Array,
  at: number,
  manifolds: Float64Array,
  to: number,
): void {
  const onA = anchors[at + OWNER] === FACE_OF_A;
  const floor = onA ? a : b;
  const guest = onA ? b : a;
  normal.read(anchors, at + PLANE);
  floor.directionToWorld(normal, normal);
  const { x, y, z } = normal;
  const level = anchors[at + PLANE + 3] + x * floor.centre.x + y * floor.centre.y + z * floor.centre.z;
  normal.signed(normal, onA ? 1 : -1);
  normal.write(manifolds, to + NORMAL);
  for (let i = 0; i < manifolds[to + POINT_COUNT]; i++) {
    const entry = to + POINTS + i * POINT_STRIDE;
    const floorArm = entry + (onA ? ARM_A : ARM_B);
    point.read(anchors, at + GUEST_POINTS + 3 * i);
    guest.pointToWorld(point, point);
    const separation = x * point.x + y * point.y + z * point.z - level;
    manifolds[entry + SEPARATION] = separation;
    manifolds[floorArm] = point.x - separation * x - floor.origin.x;
    manifolds[floorArm + 1] = point.y - separation * y - floor.origin.y;
    manifolds[floorArm + 2] = point.z - separation * z - floor.origin.z;
    point.difference(point, guest.origin);
    point.write(manifolds, entry + (onA ? ARM_B : ARM_A));
  }
}

function writeRelativePose(floor: MovingSolid, guest: MovingSolid, out: Float64Array, at: number): void {
  floor.pointToLocal(guest.centre, point);
  point.write(out, at);
  floor.directionToLocal(guest.x, point);
  point.write(out, at + 3);
  floor.directionToLocal(guest.y, point);
  point.write(out, at + 6);
}
