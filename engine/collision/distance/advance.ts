// Conservative advancement. Two convex solids cannot meet before the gap along any one normal has closed, so they
// can safely be moved on by that long, and measured again. Without turning, this is Newton's method.
import { MovingSolid } from '../geometry/moving-solid.ts';
import { Vector } from '../geometry/vector.ts';
import type { Gap } from './gap.ts';

const MAX_ADVANCES = 32;

const tilt = new Vector();

export class Advance {
  /** Set by the caller: the solids meet when their distance is within `tolerance` of `target`, or below it. */
  target = 0;
  tolerance = 0;
  turning = false;
  /** The share of the motion that has passed. */
  time = 0;
  /** The solids at that time, once it is above zero. */
  readonly a = new MovingSolid();
  readonly b = new MovingSolid();
  private readonly measure: (a: MovingSolid, b: MovingSolid, gap: Gap) => void;

  constructor(measure: (a: MovingSolid, b: MovingSolid, gap: Gap) => void) {
    this.measure = measure;
  }

  /** Whether they meet. `gap` comes in measured at the start, and goes out measured at `time`. */
  run(a: MovingSolid, b: MovingSolid, gap: Gap): boolean {
    const { normal } = gap;
    this.time = 0;
    gap.reach = Infinity;
    for (let i = 0; i < MAX_ADVANCES; i++) {
      const room = gap.distance - this.target;
      if (room <= this.tolerance) break;
      let closing =
        normal.x * (a.travel.x - b.travel.x) +
        normal.y * (a.travel.y - b.travel.y) +
        normal.z * (a.travel.z - b.travel.z);
      for (let side = 0; this.turning && side < 2; side++) {
        // Turning about the normal itself closes nothing.
        const { turn, swing, centre, origin, solid } = side === 0 ? a : b;
        tilt.difference(centre, origin);
        const lever = Math.sqrt(tilt.x * tilt.x + tilt.y * tilt.y + tilt.z * tilt.z) + solid.radius;
        tilt.cross(turn, normal);
        closing += Math.min(swing, lever * Math.sqrt(tilt.x * tilt.x + tilt.y * tilt.y + tilt.z * tilt.z));
      }
      if (!(room <= closing * (1 - this.time))) return false;
      this.time += room / closing;
      this.a.foresee(a, this);
      this.b.foresee(b, this);
      this.measure(this.a, this.b, gap);
    }
    return true;
  }
}
