// The points between two convex solids for one step, including those of a touch that is still to come.
import { Advance } from '../distance/advance.ts';
import { FACE_OF_A, Gap, NEITHER } from '../distance/gap.ts';
import { measureForContact } from '../distance/measure.ts';
import { faceNormal, faceUnder } from '../geometry/feature.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { CAPSULE, GROUND, HULL } from '../geometry/solid.ts';
import { Vector } from '../geometry/vector.ts';
import { clip } from './clip.ts';
import { HEADROOM, type Encounter } from './encounter.ts';
import { addLowVertices } from './low-vertices.ts';
import type { Patch } from './patch.ts';
import type { Triangle } from './triangle.ts';

/** Sliding by more than this many skins in a step can change the normal enough to matter. */
const SLIDING = 2;
/** A hidden normal whose cosine with the face's is above this is a flat touch, slightly tilted. */
const NEARLY_FLAT = 0.996;

const gap = new Gap();
const advance = new Advance(measureForContact);
const motion = new Vector();
const swept = new Vector();
/** How the solids stand at the step's start, and whether their motion carries them past each other. */
const start = { distance: 0.5, passes: false };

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
  if (!(gap.distance <= patch.margin) || !lookAhead(a, b, encounter)) return;

  const laterA = advance.time > 0 ? advance.a : a;
  const laterB = advance.time > 0 ? advance.b : b;
  if (triangle !== null && triangle.hidesNormal(laterA, gap)) clipToFace(laterA, laterB, faceUnder(a, b.centre), patch);
  else clip(laterA, laterB, gap, false, patch);
  if (b.solid.kind === HULL && gap.owner === FACE_OF_A && triangle === null && patch.count > 0) {
    patch.dropBeyondMargin();
    addLowVertices(laterA, laterB, patch);
  }
  patch.owner = encounter.isCalm ? gap.owner : NEITHER;

  if (advance.time > 0 || start.passes) {
    setMargin(a, b, encounter, patch);
    projectBack(a, b, encounter, patch);
  }
  patch.dropBeyondMargin();
}

/** How much of a gap along the normal this step can close. */
function setMargin(a: MovingSolid, b: MovingSolid, { travel, leeway }: Encounter, patch: Patch): void {
  const { x, y, z } = gap.normal;
  const closing = Math.max(0, -(x * travel.x + y * travel.y + z * travel.z));
  const shoveA = Math.max(0, x * a.shove.x + y * a.shove.y + z * a.shove.z);
  const shoveB = Math.max(0, -(x * b.shove.x + y * b.shove.y + z * b.shove.z));
  patch.margin = leeway + closing + (1 - HEADROOM) * (shoveA + shoveB);
}

/**
 * The normal at the step's start misleads when the solids slide or turn far before they touch: it would stop a stone
 * that only passes an edge, and trip a ball at the seam between two tiles. Then the gap is measured where they meet
 * instead, or where they pass. False if they pass too far apart to need any points.
 */
function lookAhead(a: MovingSolid, b: MovingSolid, encounter: Encounter): boolean {
  const { travel, distanceTravelled, skin, thickness, padding } = encounter;
  const { normal } = gap;
  start.distance = gap.distance;
  start.passes = false;
  advance.time = 0;
  advance.turning = a.swing + b.swing > Math.max(0.5 * thickness, 0.5 * padding);
  if (advance.turning) {
    advance.target = 0;
    advance.tolerance = 5 * skin;
  } else {
    const closing = -(normal.x * travel.x + normal.y * travel.y + normal.z * travel.z);
    const slides = distanceTravelled * distanceTravelled - closing * closing > SLIDING * SLIDING * skin * skin;
    const endDistance = gap.distance - closing;
    if (endDistance > Math.min(0, gap.distance) - 0.01 * skin || a.solid.kind === GROUND) return true;
    if (!slides && (endDistance > -skin || b.solid.kind >= CAPSULE)) return true;
    // To graze is not to meet: they must sink in by a part of the skin, or be about to when the step ends.
    advance.target = Math.max(-skin, endDistance + 0.001 * closing);
    advance.tolerance = 0.5 * Math.min(skin, closing);
  }
  if (advance.run(a, b, gap)) return true;
  start.passes = true;
  const stillToClose = Math.max(0, -(normal.x * travel.x + normal.y * travel.y + normal.z * travel.z));
  const swing = advance.turning ? a.swing + b.swing : 0;
  return gap.distance - (1 - advance.time) * (stillToClose + swing) <= padding + a.shoveLength + b.shoveLength;
}

/** For a normal that the mesh hides, the triangle's own takes over, with only the points that are really over it. */
function clipToFace(a: MovingSolid, b: MovingSolid, face: number, patch: Patch): void {
  const { normal } = gap;
  // Far deeper points are not in this triangle but behind it, as when a box rests on top of a cliff.
  const deepest = 4 * Math.min(0, gap.distance) - gap.skin;
  motion.copy(normal);
  faceNormal(a, face, normal);
  gap.owner = FACE_OF_A;
  gap.hasWitness = false;
  gap.distance = -Infinity;
  clip(a, b, gap, motion.x * normal.x + motion.y * normal.y + motion.z * normal.z < NEARLY_FLAT, patch);
  for (let i = patch.count - 1; i >= 0; i--) if (patch.points[i].separation < deepest) patch.swap(i, --patch.count);
}

/** Gives each point the separation at the step's start from which the solver's linear model reaches the measured one. */
function projectBack(a: MovingSolid, b: MovingSolid, { travel }: Encounter, patch: Patch): void {
  const { normal } = patch;
  for (let i = 0; i < patch.count; i++) {
    const point = patch.points[i];
    motion.copy(travel);
    if (advance.turning) {
      swept.cross(b.turn, point.armB);
      motion.sum(motion, swept);
      swept.cross(a.turn, point.armA);
      motion.difference(motion, swept);
    }
    const closing = -(normal.x * motion.x + normal.y * motion.y + normal.z * motion.z);
    // Solids that pass are left alone unless their velocities change, and those that are apart are never pushed out.
    const least = Math.min(0, start.distance, point.separation) + (start.passes ? Math.max(0, closing) : 0);
    point.separation = Math.max(least, point.separation + advance.time * closing);
  }
}
