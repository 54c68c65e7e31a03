import { distance, ZERO, type Vec3 } from '../../engine/math/vector.ts';
import type { Rig } from '../../nodes/document/rig.ts';
import type { Simulation } from '../../nodes/simulation/simulation.ts';

/** Per second. Enough that nothing coasts, and little enough that the mouse joint still leads. */
const DAMPING = 10;
/** The pose has settled when the held point moves less than this in a step, in metres, some steps in a row. */
const STILL = { distance: 2e-6, steps: 3 };
/** A pose that never settles, as when joints contradict each other, is left after this many seconds of its own. */
const PATIENCE = 4;

/** A weightless, damped, motorless copy of a run, whose bodies stay wherever they are pulled. */
export class Posing {
  readonly copy: Simulation;
  private calm = STILL.steps;
  private until = 0;
  private lettingGo = false;

  constructor(original: Simulation, rig: Rig) {
    this.copy = original.fork(rig);
    const { world } = this.copy;
    world.configure({ sleep: false });
    for (const body of world.bodies)
      body.configure({ gravityScale: 0, linearDamping: DAMPING, angularDamping: DAMPING });
    this.halt();
  }

  get moving(): boolean {
    return this.calm < STILL.steps || (this.lettingGo && this.copy.world.grabbed !== null);
  }

  grab(body: string, point: Vec3, freed?: string): void {
    const { joints } = this.copy.scene();
    this.copy.world.joints.forEach((joint, index) => {
      const { node, kind, freedoms, limits, cones, motors, springs } = joints[index];
      const kept = node === freed ? [] : limits;
      // A rod telescopes only for as long as it has a limit or a motor.
      const telescopes = kind === 'rod' && limits.length + motors.length > 0;
      joint.configure({
        limits: telescopes && kept.length === 0 ? [{ freedom: 'x', min: 0, max: Infinity }] : kept,
        cones: node === freed ? [] : cones,
        // Those that are left hold a springy weld together.
        springs: springs.filter(({ freedom }) => !freedoms.includes(freedom)),
        ...{ motors: [], orientationMotors: [], breakages: [], friction: 0, damping: 0 },
      });
    });
    this.lettingGo = false;
    this.copy.grab(body, point);
  }

  pull(point: Vec3): void {
    this.copy.moveGrab(point);
    this.calm = 0;
    this.until = this.copy.time + PATIENCE;
  }

  /** The body is let go once it has caught up. */
  release(): void {
    this.lettingGo = true;
  }

  settle(hasTime: () => boolean): void {
    const { world } = this.copy;
    while (this.calm < STILL.steps && world.grabbed) {
      const before = world.grabbed.point;
      world.step();
      const isCalm = distance(before, world.grabbed?.point ?? before) < STILL.distance;
      this.calm = world.time > this.until ? STILL.steps : isCalm ? this.calm + 1 : 0;
      if (!hasTime()) return;
    }
    this.calm = STILL.steps;
    if (!this.lettingGo) return;
    world.releaseGrab();
    this.halt();
  }

  private halt(): void {
    for (const body of this.copy.world.bodies) {
      body.setVelocity(ZERO);
      body.setSpin(ZERO);
    }
  }
}
