import type { MovingSolid } from '../geometry/moving-solid.ts';
import { Vector } from '../geometry/vector.ts';

/** The share by which velocities may change within a step. */
export const HEADROOM = 0.25;
const MAX_SKIN = 2e-4;
/** A pair is calm while its surfaces move by less than this many skins in a step. */
const CALM = 10;

/** The motion of one solid relative to another in this step, and the lengths that follow from it and their sizes. */
export class Encounter {
  /** Of b relative to a. */
  readonly travel = new Vector();
  distanceTravelled = 0;
  /** The inner radius of the thinner solid. */
  thickness = 0;
  /** A depth too small to matter. */
  skin = 0;
  /** The margin of a pair at rest. */
  padding = 0;
  /** The margin in a direction in which they neither travel nor are shoved. */
  leeway = 0;
  /** The margin in any direction, not counting `travel`. */
  reach = 0;
  isCalm = false;

  set(a: MovingSolid, b: MovingSolid): void {
    const { travel } = this;
    const shoves = a.shoveLength + b.shoveLength;
    const swings = a.swing + b.swing;
    travel.difference(b.travel, a.travel);
    this.distanceTravelled = Math.sqrt(travel.x * travel.x + travel.y * travel.y + travel.z * travel.z);
    this.thickness = Math.min(a.solid.innerRadius, b.solid.innerRadius);
    this.skin = Math.min(MAX_SKIN, 0.01 * this.thickness);
    this.padding = a.padding + b.padding;
    this.leeway = this.padding + swings + HEADROOM * (this.distanceTravelled + swings + 2 * shoves);
    this.reach = this.leeway + (1 - HEADROOM) * shoves;
    this.isCalm = this.distanceTravelled + swings + shoves < CALM * this.skin;
  }
}
