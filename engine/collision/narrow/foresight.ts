// The solver keeps a manifold's normal and arms for a whole step, and those at the step's start are often not the best
// to keep. So the gap may be measured at a later moment of the predicted motion, and the separations taken back.
import { Advance } from '../distance/advance.ts';
import { FACE_OF_A, NEITHER, type Gap } from '../distance/gap.ts';
import { measureForContact } from '../distance/measure.ts';
import { faceAlong, faceNormal } from '../geometry/feature.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { CAPSULE, GROUND } from '../geometry/solid.ts';
import { Vector } from '../geometry/vector.ts';
import type { Encounter } from './encounter.ts';
import type { Patch } from './patch.ts';

// In skins:
/** Sliding by more than this in a step can change the normal enough to matter. */
const SLIDING = 2;
/** Solids nearer than this may bear on each other. */
const TOUCHING = 5;
/** Surfaces that move by less than this in a step stand still. */
const STILL = 0.05;

/** A touch that lasts keeps its normal within this cosine for half a step, and its distance within this share of the padding. */
const LASTING_NORMAL = 0.95;
const LASTING_DISTANCE = 0.1;
const FACE_TO_FACE = 0.9999;

/** What became of the pair. */
const MEETS = 0;
const PASSES = 1;
const ROLLS = 2;

const motion = new Vector();
const swept = new Vector();
const startNormal = new Vector();

export class Foresight extends Advance {
  private startDistance = 0;
  private outcome = MEETS;

  constructor() {
    super(measureForContact);
  }

  /** Moves `gap` on from the step's start to the best moment. False if the solids pass too far apart to need points. */
  look(a: MovingSolid, b: MovingSolid, encounter: Encounter, gap: Gap): boolean {
    this.startDistance = gap.distance;
    this.outcome = MEETS;
    if (mayRoll(a, b, encounter, gap) && this.lookHalfway(a, b, encounter, gap)) return true;
    this.time = 0;
    return this.lookToImpact(a, b, encounter, gap);
  }

  /**
   * Gives each point the separation at the step's start from which the solver's linear model reaches the measured one.
   * `ownsGap` is false when the points are not those that the gap's distance was measured between.
   */
  projectBack(a: MovingSolid, b: MovingSolid, gap: Gap, ownsGap: boolean, patch: Patch): void {
    if (this.time === 0 && this.outcome === MEETS) return;
    const { normal, points, count } = patch;
    const startsTrue = this.outcome === ROLLS && ownsGap;
    let leastMeasured = Infinity;
    let leastProjected = Infinity;
    for (let i = 0; i < count; i++) {
      const { armA, armB, separation } = points[i];
      motion.difference(a.travel, b.travel);
      if (this.turning) {
        swept.cross(a.turn, armA);
        motion.sum(motion, swept);
        swept.cross(b.turn, armB);
        motion.difference(motion, swept);
      }
      const closing = normal.x * motion.x + normal.y * motion.y + normal.z * motion.z;
      // Solids that pass are left alone unless their velocities change, and those that are apart are never pushed out.
      const least = Math.min(0, this.startDistance, separation) + (this.outcome === PASSES ? Math.max(0, closing) : 0);
      const projected = separation + this.time * closing;
      points[i].separation = startsTrue ? projected : Math.max(least, projected);
      leastMeasured = Math.min(leastMeasured, separation);
      leastProjected = Math.min(leastProjected, projected);
    }
    if (!startsTrue) return;
    // The rate at the middle and the true distance at the start together give the true distance at the end.
    const shift = this.startDistance - leastProjected + leastMeasured - gap.distance;
    for (let i = 0; i < count; i++) points[i].separation += shift;
  }

  /** Arms from the step's start lag behind a rocking body, and that feeds it energy. Those from the middle do not. */
  private lookHalfway(a: MovingSolid, b: MovingSolid, { padding }: Encounter, gap: Gap): boolean {
    const { normal, owner } = gap;
    startNormal.copy(normal);
    this.time = 0.5;
    this.turning = true;
    this.a.foresee(a, this);
    this.b.foresee(b, this);
    measureForContact(this.a, this.b, gap);
    const cosine = normal.x * startNormal.x + normal.y * startNormal.y + normal.z * startNormal.z;
    if (cosine > LASTING_NORMAL && Math.abs(gap.distance - this.startDistance) < LASTING_DISTANCE * padding) {
      // Where it rolls from an edge onto a face, the distance follows no one curve.
      if (gap.owner === owner) this.outcome = ROLLS;
      return true;
    }
    measureForContact(a, b, gap);
    return false;
  }

  /**
   * When solids slide or turn far before they touch, the first normal would stop a stone that only passes an edge,
   * and trip a ball at the seam between two tiles. The one where they meet, or where they pass, does not.
   */
  private lookToImpact(a: MovingSolid, b: MovingSolid, encounter: Encounter, gap: Gap): boolean {
    const { travel, distanceTravelled, skin, thickness, padding } = encounter;
    const { normal } = gap;
    this.turning = a.swing + b.swing > 0.5 * Math.max(thickness, padding);
    if (this.turning) {
      this.target = 0;
      this.tolerance = TOUCHING * skin;
    } else {
      const closing = -(normal.x * travel.x + normal.y * travel.y + normal.z * travel.z);
      const slides = distanceTravelled * distanceTravelled - closing * closing > SLIDING * SLIDING * skin * skin;
      const endDistance = gap.distance - closing;
      if (endDistance > Math.min(0, gap.distance) - STILL * skin || a.solid.kind === GROUND) return true;
      if (!slides && (endDistance > -skin || b.solid.kind >= CAPSULE)) return true;
      // To graze is not to meet: they must sink in by a part of the skin, or be about to when the step ends.
      this.target = Math.max(-skin, endDistance + 0.001 * closing);
      this.tolerance = 0.5 * Math.min(skin, closing);
    }
    if (this.run(a, b, gap)) return true;
    this.outcome = PASSES;
    const closing = Math.max(0, -(normal.x * travel.x + normal.y * travel.y + normal.z * travel.z));
    const swing = this.turning ? a.swing + b.swing : 0;
    return gap.distance - (1 - this.time) * (closing + swing) <= padding + a.shoveLength + b.shoveLength;
  }
}

/** Whether the solids touch, and their motion changes the normal or the arms. Faces that lie on each other keep both. */
function mayRoll(a: MovingSolid, b: MovingSolid, { skin, distanceTravelled }: Encounter, gap: Gap): boolean {
  const { normal, owner } = gap;
  const sliding = owner === NEITHER ? distanceTravelled : 0;
  if (gap.distance > TOUCHING * skin || a.swing + b.swing + sliding < STILL * skin) return false;
  if (owner === NEITHER) return true;
  const guest = owner === FACE_OF_A ? b : a;
  const face = faceAlong(guest, normal, owner === FACE_OF_A ? -1 : 1);
  if (face < 0) return true;
  faceNormal(guest, face, swept);
  return Math.abs(normal.x * swept.x + normal.y * swept.y + normal.z * swept.z) < FACE_TO_FACE;
}
