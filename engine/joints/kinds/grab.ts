import type { Body } from '../../bodies/body.ts';
import { INVERSE_MASS } from '../../bodies/store.ts';
import { IDENTITY } from '../../math/quaternion.ts';
import { readVector, type Vec3 } from '../../math/vector.ts';
import { APART, AXIS_STRIDE, measurePin, ANGULAR_A, ANGULAR_B } from '../measuring/axes.ts';
import type { Freedom } from '../definition.ts';
import { FRAME_A, FRAME_B, Joint } from '../joint.ts';
import { SPRING, type Laws } from '../law.ts';

const SPRING_GAINS = { frequency: 5, dampingRatio: 0.7 };
/** It pulls with at most this many times the weight of the mechanism, unless that has a joint to break. */
const STRENGTH = 3;
/** In m/s: it never hurries a body on faster than this. */
const FASTEST = 8;
/** Per second: calms the swinging of what hangs from it. */
const SPIN_DAMPING = 2;

const isBreakable = (joint: Joint): boolean => joint.settings.breakages.length > 0;

const SPINS = 3 * AXIS_STRIDE;

/** The mouse joint: a soft spring from a point of a body to a target in the world. */
export class Grab extends Joint {
  readonly freedoms: readonly Freedom[] = [];

  get point(): Vec3 {
    return this.worldFrame(this.b, FRAME_B).position;
  }

  get target(): Vec3 {
    return readVector(this.frames, FRAME_A);
  }

  take(body: Body, point: Vec3): void {
    const frame = { position: point, quaternion: IDENTITY };
    this.hold({ a: null, b: body, frameA: frame, frameB: frame }, true);
  }

  moveTo(target: Vec3): void {
    this.frames.set(target, FRAME_A);
    this.b?.wake();
  }

  /**
   * Before each step: scales the spring to the mechanism's mass, and moves its rest point. A spring as long as the whole
   * way to the target would arrive too fast to stop, so it is stretched only for the speed that the weight can brake from.
   */
  aim(data: Float64Array, gravity: Float64Array): void {
    const mechanism = this.b?.mechanism;
    if (!this.attached || !mechanism) return;
    const { mass, joints } = mechanism;
    const { reach } = this;
    const springs = this.laws.list;
    this.measure(data, false);
    const pull = Math.max(9.81, Math.sqrt(gravity[0] * gravity[0] + gravity[1] * gravity[1] + gravity[2] * gravity[2]));
    const away = Math.sqrt(
      reach[APART] * reach[APART] + reach[APART + 1] * reach[APART + 1] + reach[APART + 2] * reach[APART + 2],
    );
    const stretch = (Math.min(FASTEST, Math.sqrt(2 * pull * away)) * springs[0].damping) / springs[0].stiffness;
    // Where a joint can break, strength = STRENGTH · (away / radius)², so that a long pull breaks what a short one tries.
    const effort = joints.some(isBreakable) ? Math.max(1, away / this.b!.radius) : 1;
    for (let i = 0; i < 3; i++) {
      springs[i].inertia = mass;
      springs[i].cap = STRENGTH * effort * effort * pull * mass;
      springs[i].target = away > stretch ? reach[APART + i] * (1 - stretch / away) : 0;
    }
  }

  measure(data: Float64Array, withJacobians: boolean): void {
    this.locateAnchors(data);
    // In a planar world, the target's depth is no concern of the body's.
    if (data[this.ends[1] + INVERSE_MASS + 2] === 0) this.reach[APART + 2] = 0;
    measurePin(this.axes, 0, this.reach, withJacobians);
    for (let i = 0, axis = SPINS; withJacobians && i < 3; i++, axis += AXIS_STRIDE) {
      this.axes[axis + ANGULAR_A + i] = -1;
      this.axes[axis + ANGULAR_B + i] = 1;
    }
  }

  axisOf(): number {
    return 0;
  }

  protected countAxes(): number {
    return 6;
  }

  protected declare(laws: Laws): void {
    for (let i = 0; i < 3; i++)
      laws.add(SPRING, 'passive', i * AXIS_STRIDE, false).setGains(SPRING_GAINS).sharing = i === 0 ? 3 : 0;
    const moment = this.b ? 0.4 * this.b.mass * this.b.radius * this.b.radius : 0;
    for (let i = 0; i < 3; i++) {
      const law = laws.add(SPRING, 'passive', SPINS + i * AXIS_STRIDE, true);
      law.rateOnly = true;
      law.damping = SPIN_DAMPING * moment;
    }
  }
}
