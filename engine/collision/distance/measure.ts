// The signed distance between two convex solids. Closed forms answer the usual cases, and GJK and EPA the rest.
import { covers, faceAlong, faceNormal, facePolygon, faceUnder, Feature } from '../geometry/feature.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { BOX, CAPSULE, CYLINDER, GROUND, HULL } from '../geometry/solid.ts';
import { support } from '../geometry/support.ts';
import { measureBoxFaces } from './boxes.ts';
import { FACE_OF_A, FACE_OF_B, Gap, measureAlongNormal, NEITHER } from './gap.ts';
import { measureCores } from './gjk.ts';
import { measureSegments } from './segments.ts';

/** A cylinder's side is tried as the owner of any normal whose cosine with the axis is below this. */
const NEARLY_SIDEWAYS = 0.01;

const face = new Feature();
const trial = new Gap();

/** For contacts: as `measure`, but two boxes may get a face's normal, a distance that is too short, and no witness. */
export function measureForContact(a: MovingSolid, b: MovingSolid, gap: Gap): void {
  if (a.solid.kind === BOX && b.solid.kind === BOX && measureBoxFaces(a, b, gap)) gap.hasWitness = false;
  else measure(a, b, gap);
}

/** The kind of `a` must not be above that of `b`. */
export function measure(a: MovingSolid, b: MovingSolid, gap: Gap): void {
  const { normal, witness } = gap;
  const { kind } = a.solid;
  gap.owner = FACE_OF_A;
  if (kind === GROUND) {
    normal.copy(a.y);
    support(b, normal, -1, witness);
    gap.distance = witness.y;
  } else if (kind >= CAPSULE) {
    gap.owner = NEITHER;
    measureSegments(a, b, gap);
  } else if (kind > HULL || !measureOverFace(a, b, gap)) {
    gap.owner = NEITHER;
    if (kind > HULL) {
      normal.difference(b.centre, a.centre);
      if (!normal.normalize()) normal.copy(a.y);
    }
    measureCores(a, b, gap);
    if (!gap.isOutOfReach(a, b)) sharpenNormal(a, b, gap);
  }
  const { rounding } = b.solid;
  gap.distance -= a.solid.rounding + rounding;
  witness.x -= rounding * normal.x;
  witness.y -= rounding * normal.y;
  witness.z -= rounding * normal.z;
  gap.hasWitness = true;
}

/** When b's lowest point is over one of a's faces, and not sunk into it, no other direction can be better. */
function measureOverFace(a: MovingSolid, b: MovingSolid, gap: Gap): boolean {
  const { normal, witness } = gap;
  facePolygon(a, faceUnder(a, b.centre), face);
  normal.copy(face.normal);
  support(b, normal, -1, witness);
  const { x, y, z } = face.points[0];
  gap.distance = normal.x * (witness.x - x) + normal.y * (witness.y - y) + normal.z * (witness.z - z);
  return gap.isOutOfReach(a, b) || (gap.distance >= -gap.skin && covers(face, witness));
}

/** A search on a curved solid stops a little short. If a face's or a cylinder's own normal does as well, use that. */
function sharpenNormal(a: MovingSolid, b: MovingSolid, gap: Gap): void {
  if (adoptFace(a, b, gap, FACE_OF_A) || adoptFace(a, b, gap, FACE_OF_B)) return;
  adoptSide(a, b, gap, a);
  adoptSide(a, b, gap, b);
}

function adoptFace(a: MovingSolid, b: MovingSolid, gap: Gap, owner: number): boolean {
  const shape = owner === FACE_OF_A ? a : b;
  const sign = owner === FACE_OF_A ? 1 : -1;
  const index = faceAlong(shape, gap.normal, sign);
  if (index < 0) return false;
  faceNormal(shape, index, trial.normal);
  trial.normal.signed(trial.normal, sign);
  if (!adoptTrial(a, b, gap)) return false;
  gap.owner = owner;
  return true;
}

function adoptSide(a: MovingSolid, b: MovingSolid, gap: Gap, { solid, y: axis }: MovingSolid): void {
  const { normal } = gap;
  if (solid.kind !== CYLINDER) return;
  if (Math.abs(normal.x * axis.x + normal.y * axis.y + normal.z * axis.z) > NEARLY_SIDEWAYS) return;
  trial.normal.across(normal, axis);
  trial.normal.normalize();
  adoptTrial(a, b, gap);
}

function adoptTrial(a: MovingSolid, b: MovingSolid, gap: Gap): boolean {
  measureAlongNormal(a, b, trial);
  if (trial.distance < gap.distance - 1e-4 * gap.skin) return false;
  gap.normal.copy(trial.normal);
  gap.distance = trial.distance;
  return true;
}
