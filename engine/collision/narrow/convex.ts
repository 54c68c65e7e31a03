// The points between two convex solids for one step, including those of a touch that is still to come.
import { FACE_OF_A, Gap } from '../distance/gap.ts';
import { measureForContact } from '../distance/measure.ts';
import { faceNormal, faceUnder } from '../geometry/feature.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { HULL } from '../geometry/solid.ts';
import { Vector } from '../geometry/vector.ts';
import { clip } from './clip.ts';
import { HEADROOM, type Encounter } from './encounter.ts';
import { Foresight } from './foresight.ts';
import { addLowVertices } from './low-vertices.ts';
import type { Patch } from './patch.ts';
import type { Triangle } from './triangle.ts';

/** A hidden normal whose cosine with the face's is above this is a flat touch, slightly tilted. */
const NEARLY_FLAT = 0.996;

const gap = new Gap();
const foresight = new Foresight();
const hiddenNormal = new Vector();

/** Fills `patch`, perhaps with more points than a manifold holds. `triangle` is `a`, when that is part of a mesh. */
export function collideConvex(
  a: MovingSolid,
  b: MovingSolid,
  encounter: Encounter,
  triangle: Triangle | null,
  patch: Patch,
): void {
  patch.count = 0;
  gap.reach = encounter.reach;
  gap.travel.copy(encounter.travel);
  gap.skin = encounter.skin;
  measureForContact(a, b, gap);
  setMargin(a, b, encounter, patch);
  if (!(gap.distance <= patch.margin) || !foresight.look(a, b, encounter, gap)) return;

  const laterA = foresight.time > 0 ? foresight.a : a;
  const laterB = foresight.time > 0 ? foresight.b : b;
  const isHidden = triangle !== null && triangle.hidesNormal(laterA, gap);
  if (isHidden) clipToFace(laterA, laterB, faceUnder(a, b.centre), patch);
  else clip(laterA, laterB, gap, false, patch);
  setMargin(a, b, encounter, patch);
  if (b.solid.kind === HULL && gap.owner === FACE_OF_A && triangle === null && patch.count > 0) {
    patch.dropBeyondMargin();
    addLowVertices(laterA, laterB, patch);
  }
  patch.owner = gap.owner;
  patch.isReusable = triangle === null && encounter.isCalm && foresight.time === 0;
  foresight.projectBack(a, b, gap, !isHidden, patch);
  patch.dropBeyondMargin();
}

/** How much of a gap along the normal this step can close. */
function setMargin(a: MovingSolid, b: MovingSolid, { travel, leeway, padding }: Encounter, patch: Patch): void {
  const { x, y, z } = gap.normal;
  const closing = Math.max(0, -(x * travel.x + y * travel.y + z * travel.z));
  const shoveA = Math.max(0, x * a.shove.x + y * a.shove.y + z * a.shove.z);
  const shoveB = Math.max(0, -(x * b.shove.x + y * b.shove.y + z * b.shove.z));
  patch.margin = leeway + closing + (1 - HEADROOM) * (shoveA + shoveB);
  // At rest the nearest points must win, or bodies on rough ground rock. In motion any of them may land first.
  patch.soon = padding / 50 + (patch.margin - padding) / 3;
}

/** For a normal that the mesh hides, the triangle's own takes over, with only the points that are really over it. */
function clipToFace(a: MovingSolid, b: MovingSolid, face: number, patch: Patch): void {
  const { normal } = gap;
  // Far deeper points are not in this triangle but behind it, as when a box rests on top of a cliff.
  const deepest = 4 * Math.min(0, gap.distance) - gap.skin;
  hiddenNormal.copy(normal);
  faceNormal(a, face, normal);
  gap.owner = FACE_OF_A;
  gap.hasWitness = false;
  gap.distance = -Infinity;
  clip(
    a,
    b,
    gap,
    hiddenNormal.x * normal.x + hiddenNormal.y * normal.y + hiddenNormal.z * normal.z < NEARLY_FLAT,
    patch,
  );
  for (let i = patch.count - 1; i >= 0; i--) if (patch.points[i].separation < deepest) patch.swap(i, --patch.count);
}
