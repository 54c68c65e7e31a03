// What a motor's load needs, found by experiment: its cap is lifted, and the solver moves it slowly along its travel.
// So linkages, gears, springs, friction and whatever rides along all count, as they do in the run.
import type { Body, Joint } from '../../../engine/index.ts';
import { dot, length, ZERO } from '../../../engine/math/vector.ts';
import { sizeOf, type Linked } from '../../../engine/mobility/tree.ts';
import { greatest, median } from '../finding.ts';
import { settingsOf, slipAt, type Inquiry } from '../inquiry.ts';
import { errandOf, isAtCap, lawOf, type Pushing } from './drives.ts';

/** In radians, or sizes of the mechanism, a second. */
const CREEP = 0.004;
const CREEP_SECONDS = 0.4;
/** In sizes of the mechanism a second. A linkage near its dead centre would take a body past this. */
const FASTEST_CREEP = 0.01;
/** No body goes faster than this share of √(g · size), which keeps the forces of inertia near 1% of the weights. */
const FROUDE = 0.12;
/** The share of a change of speed that is made in one step. All at once, it would ring and throw the load off. */
const EASING = 0.2;
const SECONDS = { ramp: 1, travel: 6, most: 25 };
/** Steps times bodies, which bounds the time that a large rig takes. */
const MOST_BODY_STEPS = 60_000;
const MOST_TURNS = 50;
/** Samples on either side in the median, which takes out knocks. */
const SMOOTHING = 4;

export interface Creep {
  /** Nothing short of breaking it would move it. */
  readonly blocked: boolean;
  readonly need: number;
  /** The parts of `need` that go into friction, the greatest first. */
  readonly frictions: readonly { readonly part: Joint | Body; readonly need: number }[];
  /** The body whose weight takes the most of `need`, and how far it rises for each metre or radian of the motor. */
  readonly lifted?: { readonly body: Body; readonly weight: number; readonly rise: number };
  /** Turns of the motor for one turn of the slowest joint that it drives. */
  readonly gearing: number;
}

/** A position of the joint, and the need there. */
export type Sample = readonly [number, number];

export interface Course {
  readonly points: readonly Sample[];
  /** Where it could go no further. */
  readonly blockedAt?: number;
}

const speedOf = (bodies: readonly Body[]): number =>
  bodies.reduce((most, body) => Math.max(most, length(body.velocity)), 0);

export class LoadTrial {
  private readonly size: number;
  private speed = 0;
  private creepSpeed: number;
  private readonly riders = new Set<Body>();

  /** The `drives` share one motor node. Each pushes in its own sense. */
  constructor(
    private readonly inquiry: Inquiry,
    private readonly linked: Linked,
    private readonly drives: readonly Pushing[],
  ) {
    this.size = sizeOf(linked);
    this.creepSpeed = CREEP * (drives[0].angular ? 1 : this.size);
  }

  /** Leaves the world as it is at the end, with the forces that a blocked motor causes. */
  creep(): Creep {
    const { inquiry, linked, drives } = this;
    let needs = this.creepingNeeds();
    const haste = speedOf(linked.bodies) / (FASTEST_CREEP * this.size);
    if (haste > 1 && !this.isBlocked()) {
      this.creepSpeed /= Math.min(haste, MOST_TURNS);
      needs = this.creepingNeeds();
    }
    const turns = linked.joints.flatMap((joint) => (joint.freedoms[0]?.length === 2 ? Math.abs(joint.speed()) : []));
    const slowest = Math.min(this.speed, ...turns.filter((speed) => speed > this.speed / MOST_TURNS));
    // The power that friction takes, over the motors' speed.
    const perSpeed = 1 / (this.speed * drives.length);
    const inJoints = linked.joints.map((part) => ({
      part,
      need:
        part.freedoms.reduce((sum, each) => sum + part.settings.friction * Math.abs(part.speed(each)), 0) * perSpeed,
    }));
    const onSurfaces = inquiry.contactsOf(this.movers()).map((touch) => ({
      part: greatest([touch.a, touch.b], (body) => (body ? length(body.velocity) : -1))!,
      need: -dot(touch.friction, slipAt(touch)) * perSpeed,
    }));
    const { gravity } = inquiry.world.settings;
    const lifts = this.movers().map((body) => ({
      body,
      weight: body.mass * body.settings.gravityScale * length(gravity),
      rise: -dot(body.velocity, gravity) / (length(gravity) * this.speed || 1),
    }));
    return {
      blocked: this.isBlocked(),
      need: median(needs.slice(needs.length >> 1)),
      frictions: [...inJoints, ...onSurfaces].filter(({ need }) => need > 0).sort((a, b) => b.need - a.need),
      lifted: greatest(lifts, ({ weight, rise }) => weight * rise),
      gearing: this.speed / slowest,
    };
  }

  /** From here to the target, a stop, an obstacle or a whole turn. Leaves the world as it is at the end. */
  travel(gearing: number): Course {
    const { inquiry, drives } = this;
    inquiry.rewind();
    const [{ joint, motor }] = drives;
    const [start, reach, movers] = [joint.position(motor.freedom), this.reach(gearing), this.movers()];
    const fastest = FROUDE * Math.sqrt(9.81 * this.size);
    const { rate } = inquiry.simulation;
    const seconds = Math.min(SECONDS.most, MOST_BODY_STEPS / inquiry.world.bodies.length / rate);
    const samples: Sample[] = [];
    let blockedAt: number | undefined;
    let [energy, speedBefore] = [0, 0];
    this.speed = Math.min(reach, this.creepSpeed);
    for (const time of this.run(reach > 0 ? seconds : 0)) {
      if (this.isBlocked()) {
        blockedAt = joint.position(motor.freedom);
        samples.splice(-SMOOTHING);
        break;
      }
      // What goes into speeding things up is no part of the load: F = F_motor − ΔE / Δx.
      const now = movers.reduce((sum, body) => sum + body.kineticEnergy, 0);
      // No more than the motor's own speeding up accounts for, since a load that swings gains speed from its weight.
      const gained = Math.min(now - energy, now * (1 - (speedBefore * speedBefore) / (this.speed * this.speed)));
      const inertial = (Math.max(0, gained) * rate) / (((speedBefore + this.speed) / 2) * drives.length);
      [energy, speedBefore] = [now, this.speed];
      const position = joint.position(motor.freedom);
      samples.push([position, this.need() - inertial]);
      if (Math.abs(position - start) >= reach) break;
      const leverage = speedOf(movers) / this.speed;
      const wanted = Math.min(1, time / SECONDS.ramp) * Math.min(reach / SECONDS.travel, fastest / leverage);
      this.speed += EASING * (wanted - this.speed);
    }
    const points = samples
      .slice(SMOOTHING, -SMOOTHING)
      .map(([position], i): Sample => [
        position,
        median(samples.slice(i, i + 2 * SMOOTHING + 1).map(([, need]) => need)),
      ]);
    return { points, blockedAt };
  }

  private creepingNeeds(): number[] {
    this.speed = this.creepSpeed;
    const needs = Array.from(this.run(CREEP_SECONDS), () => this.need());
    // A moment at the start, or asleep, has no contacts to tell what rides along.
    for (const body of this.movers()) this.riders.add(body);
    return needs;
  }

  private reach(gearing: number): number {
    const [drive] = this.drives;
    const { joint, motor, sense, angular } = drive;
    if (motor.mode !== 'speed' || motor.speed === 0) return Math.abs(errandOf(drive));
    const stops = joint.settings.limits
      .filter(({ freedom }) => freedom === motor.freedom)
      .map(({ min, max }) => sense * ((sense > 0 ? max : min) - joint.position(motor.freedom)));
    const open = angular ? 2 * Math.PI * gearing : Math.max(joint.length, 2 * this.size);
    const toStop = Math.max(0, Math.min(...stops));
    return angular ? Math.min(open, toStop) : toStop < Infinity ? toStop : open;
  }

  /** The mechanism's bodies, and the dynamic ones that they touch. */
  private movers(): Body[] {
    const { bodies } = this.linked;
    const touched = this.inquiry.contactsOf(bodies).flatMap(({ a, b }) => [a, b]);
    return [...new Set([...bodies, ...touched, ...this.riders])].filter(
      (body): body is Body => body?.settings.motion === 'dynamic',
    );
  }

  private need(): number {
    return Math.max(...this.drives.map((drive) => drive.sense * (lawOf(drive)?.meanForce ?? 0)));
  }

  private isBlocked(): boolean {
    return this.drives.some((drive) => {
      const law = lawOf(drive);
      return isAtCap(law) && drive.sense * law.rate < 0.5 * this.speed;
    });
  }

  /** From rest. Damping holds nothing still, and breaking would end the trial, so both are off. */
  private run(seconds: number): Generator<number> {
    let isFirst = true;
    return this.inquiry.trial(seconds, () => {
      if (isFirst) {
        for (const joint of this.linked.joints) joint.configure({ damping: 0, breakages: [] });
        for (const body of this.movers()) {
          body.configure({ linearDamping: 0, angularDamping: 0 });
          body.setVelocity(ZERO);
          body.setSpin(ZERO);
        }
      }
      isFirst = false;
      for (const { joint, motor, sense } of this.drives) {
        const strong = { ...motor, mode: 'speed' as const, speed: sense * this.speed, maxForce: Infinity };
        joint.configure({ motors: settingsOf(joint).motors.map((each) => (each.node === motor.node ? strong : each)) });
      }
    });
  }
}
