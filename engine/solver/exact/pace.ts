// How long a substep may be. Joints are exact whatever its length, but tension makes light bodies rock: one whose joints
// pull with forces F at levers r is a torsion spring with ω² = Σ F·r / I, which an explicit step follows only while ω·h < 2.
import * as Store from '../../bodies/store.ts';
import type { Span } from '../../bodies/motion.ts';
import type { Island } from '../../islands/island.ts';
import { TENSION } from '../../joints/load.ts';

const LONGEST = 1 / 120;
const LONGEST_WHEN_DRAGGING = 1 / 60;
/** The most that one substep may cover, in radians: of rocking, of a body's turn, and of a spring's cycle. */
const ROCK = 1.3;
const TURN = 0.25;
const RING = 0.3;
/** Springs that would need shorter substeps than this are damped instead. */
const SHORTEST_FOR_SPRINGS = 1 / 480;
/** A joint that has only just taken hold knows no tension yet. */
const FIRST = 1 / 480;
/** Substeps a second: at most this many, or as many as the budget of 3×3 products pays for, but never fewer than this. */
const MOST = 64 * 60;
const BUDGET = 60_000 * 60;
const OVERDRAFT = 8;
const FEWEST_ALLOWED = 3 * 60;
/** In a pile of ragdolls, one limb's hurry would make all the others take short substeps too, so piles get fewer. */
const CROWD_BUDGET = 15_000 * 60;
const FEWEST_IN_A_CROWD = 60;

export class Pace {
  /** The longest substep that the island's present state allows, and the shortest that it can afford. */
  longest = 0.5;
  shortest = 0.5;
  /** Whether the island is a pile of so many mechanisms that it gets fewer substeps than any other would. */
  crowded = false;
  /** Whether some joint knows no tension yet, so that `longest` is only a cautious guess. */
  guesses = false;
  private calm = 0.5;

  /** `cost` is that of one substep, and `crowdCost` the part of it that is due to many small mechanisms. */
  enter(island: Island, step: Span, cost: number, crowdCost: number): void {
    this.shortest = 1 / Math.max(FEWEST_ALLOWED, Math.min(MOST, BUDGET / cost));
    this.shortest = Math.max(this.shortest, Math.min(1 / FEWEST_IN_A_CROWD, crowdCost / CROWD_BUDGET));
    this.crowded = this.shortest > LONGEST;
    this.calm = cost === 0 ? step.seconds : island.drags ? LONGEST_WHEN_DRAGGING : LONGEST;
    for (let m = island.head; m; m = m.next) {
      for (let i = 0; !m.rigid && i < m.laws.length; i++) {
        const law = m.laws[i];
        if (!(law.stiffness > 0)) continue;
        const ringing = Math.sqrt(law.perInertia ? law.stiffness : law.stiffness / law.inertia);
        // Past critical damping it does not ring, but creeps at a rate of k/c or a little more.
        const rate = Math.min(ringing, (2 * law.stiffness) / law.damping);
        this.calm = Math.min(this.calm, Math.max(SHORTEST_FOR_SPRINGS, RING / rate));
      }
    }
  }

  /** Rows that keep changing sides make substeps dearer than foreseen. Then the island can afford fewer. */
  economize(products: number, substeps: number): void {
    this.shortest = Math.max(this.shortest, Math.min(1 / FEWEST_ALLOWED, products / substeps / (OVERDRAFT * BUDGET)));
  }

  /** Sets `longest`, and each body's ROCKING. */
  gauge(island: Island): void {
    const { bodies } = island;
    let fastest = 1 / (this.calm * this.calm);
    this.guesses = false;
    for (let m = island.head; m; m = m.next) {
      const { joints, offsets } = m;
      for (let i = 0; i < offsets.length; i++) bodies[offsets[i] + Store.ROCKING] = 0;
      for (let i = 0; i < joints.length; i++) {
        const joint = joints[i];
        const tension = joint.load.values[TENSION];
        fastest = Math.max(fastest, joint.haste * joint.haste);
        this.guesses ||= tension < 0;
        if (!(tension > 0)) continue;
        joint.gaugeRocking(bodies);
        for (let end = 0; end < 2; end++) {
          const at = joint.ends[end],
            proxy = bodies[at + Store.PROXY] | 0;
          if (bodies[at + Store.MOTION] !== Store.DYNAMIC) continue;
          const share = proxy === 0 ? 1 : bodies[at + Store.MASS] / bodies[proxy + Store.MASS];
          bodies[(proxy || at) + Store.ROCKING] += share * tension * joint.rocking[end];
        }
      }
      for (let i = 0; i < offsets.length; i++) {
        const at = offsets[i];
        fastest = Math.max(fastest, bodies[at + Store.ROCKING] / (ROCK * ROCK));
        const damping = Math.max(bodies[at + Store.LINEAR_DAMPING], bodies[at + Store.ANGULAR_DAMPING]);
        fastest = Math.max(fastest, damping * damping);
        if (joints.length === 0 && bodies[at + Store.TURNING] !== Store.TUMBLING) continue;
        const x = bodies[at + Store.SPIN],
          y = bodies[at + Store.SPIN + 1],
          z = bodies[at + Store.SPIN + 2];
        fastest = Math.max(fastest, (x * x + y * y + z * z) / (TURN * TURN));
      }
    }
    if (this.guesses) fastest = Math.max(fastest, 1 / (FIRST * FIRST));
    this.longest = fastest < Infinity ? Math.max(this.shortest, 1 / Math.sqrt(fastest)) : this.shortest;
  }

  /**
   * A body that would rock too fast even for the shortest substep is given more inertia, which slows the rocking.
   * Its spin is scaled to keep its energy, since extra inertia at the old spin would pump energy in.
   */
  steady(bodies: Float64Array, at: number): void {
    const rock = bodies[at + Store.ROCKING] * this.shortest * this.shortest;
    const agility = rock > ROCK * ROCK ? (ROCK * ROCK) / rock : 1;
    const kept = agility / bodies[at + Store.AGILITY];
    bodies[at + Store.AGILITY] = agility;
    if (kept !== 1) for (let i = 0; i < 3; i++) bodies[at + Store.END_SPIN + i] *= Math.sqrt(kept);
  }
}
