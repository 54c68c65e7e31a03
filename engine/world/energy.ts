import { DYNAMIC } from '../bodies/store.ts';
import { START } from '../joints/measuring/axes.ts';
import { STOP, type Law } from '../joints/law.ts';
import { dot } from '../math/vector.ts';
import type { World } from './world.ts';

/** In joules. */
export interface Energy {
  /** Σ ½·m·v² + ½·ωᵀ·I·ω */
  readonly kinetic: number;
  /** Σ −m·g·r, which is m·g·h from the height of the origin. */
  readonly gravitational: number;
  /** In springs, soft limits, spring motors and cables. NaN while a spring that is given by its frequency has no stiffness yet. */
  readonly elastic: number;
}

/** How far a soft law is from rest. A stop and a rope have some play, in which they hold nothing. */
function stretchOf(law: Law): number {
  const value = law.axes[law.axis + START];
  if (law.kind === STOP) return Math.max(0, law.low - value, value - law.high);
  return law.reel ? Math.max(0, value - law.target) : Math.abs(value - law.target);
}

/** ½·k·x² up to the stretch x₁ at which the force reaches its cap, and cap·(x − x₁) more beyond that. */
function storedIn(law: Law): number {
  if (!law.isSoft || law.stiffness === 0 || law.rateOnly) return 0;
  const stretch = stretchOf(law);
  if (stretch < 1e-12) return 0;
  const stiffness = law.stiffness * (law.perInertia ? law.inertia || NaN : 1);
  const linear = Math.min(stretch, law.cap / stiffness);
  return stiffness * linear * (stretch - linear / 2);
}

/** Of the dynamic bodies, the joints and the cables. */
export function energyOf({ bodies, joints, cables, settings }: World): Energy {
  let [kinetic, gravitational, elastic] = [0, 0, 0];
  for (const body of bodies) {
    if (body.motionCode !== DYNAMIC) continue;
    kinetic += body.kineticEnergy;
    gravitational -= body.mass * body.settings.gravityScale * dot(settings.gravity, body.centerOfMass);
  }
  for (const joint of joints) if (joint.active) for (const law of joint.laws.list) elastic += storedIn(law);
  for (const cable of cables) {
    const its = cable.energy();
    kinetic += its.kinetic;
    gravitational += its.gravitational;
    elastic += its.elastic;
  }
  return { kinetic, gravitational, elastic };
}
