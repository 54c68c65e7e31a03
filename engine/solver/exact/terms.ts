import type { Island } from '../../islands/island.ts';
import { Substep } from '../substep.ts';

/** Joints are springs this stiff, in N/m or N·m/rad, which lets redundant ones share a load evenly. */
const STIFFNESS = 1e10;
/** Heavier islands get stiffer joints, so that their own weight never stretches one by more than a micrometre. */
const STIFFNESS_PER_KILOGRAM = 1e7;
/** How closely the joints must hold at the end of a substep, in metres or radians. */
export const TOLERANCE = 2e-5;

/** Slower impacts, in m/s or rad/s, do not bounce, so that bouncing ends. */
export const SLOWEST_BOUNCE = 0.25;

/** The exact solver's constants for one island and one length of substep. */
export class Terms extends Substep {
  /** Compliances: of locks and stops, of drives, and of contacts' normals and friction. */
  hold = 0.5;
  drive = 0.5;
  touch = 0.5;
  rub = 0.5;
  tolerance = 0.5;
  /** An error that grows by more than this at once was not caused by forces, and becomes a misfit. */
  slack = 0.5;
  /** The worst error that the last measuring found. */
  error = 0.5;

  /**
   * Which overlaps the position stage pushes out; deep ones are otherwise left to the repair. Sweeps converge too slowly
   * for a stack to take such feedback without trembling, but a crowd lies low, and cannot afford the repair.
   */
  overlaps: 'shallow' | 'none' | 'deep' = 'shallow';

  /** Call when `seconds` has changed. */
  scaleTo(island: Island): void {
    const h = this.seconds;
    // A half substep's impulse is −k·C·h/2, so C/h + R·λ = 0 with R = 2/(k·h²).
    this.hold = 2 / (Math.max(STIFFNESS, STIFFNESS_PER_KILOGRAM * island.mass) * h * h);
    this.drive = 1e-8 / island.mass;
    this.rub = 1e-4 / island.mass;
    // Contacts give way before joints do.
    this.touch = Math.max(this.rub, 4 * this.hold);
    this.tolerance = Math.min(TOLERANCE, Math.max(1e-3 * island.smallest, 1e-7));
    this.slack = 15 * this.tolerance;
  }
}
