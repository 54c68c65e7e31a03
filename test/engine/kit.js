// Short ways to build small rigs straight on the engine, run them, and add up what mechanics conserves.
import { World } from '../../engine/index.ts';
import { fromAxisAndNormal, rotate, unrotate } from '../../engine/math/quaternion.ts';
import { add, cross, dot, readVector, scale, X_AXIS, ZERO } from '../../engine/math/vector.ts';
import { MOMENTS } from '../../engine/bodies/store.ts';

export const G = 9.81;
export const DEGREE = Math.PI / 180;

/** What each named joint leaves free, the main freedom first. */
export const FREE = {
  weld: [],
  hinge: ['rx'],
  slider: ['x'],
  ball: ['rx', 'ry', 'rz'],
  cylindrical: ['x', 'rx'],
  universal: ['rx', 'ry'],
  pinSlot: ['x', 'ry'],
  planar: ['y', 'z', 'rx'],
  rectangular: ['y', 'z'],
  cartesian: ['x', 'y', 'z'],
  parallel: ['rx', 'x', 'y', 'z'],
  wheel: ['rx', 'y', 'ry'],
  free: ['x', 'y', 'z', 'rx', 'ry', 'rz'],
};

export const frame = (position = ZERO, axis = X_AXIS, normal = undefined) => ({
  position,
  quaternion: fromAxisAndNormal(axis, normal),
});

export const motor = (freedom, options) => ({
  freedom,
  mode: 'speed',
  speed: 0,
  target: 0,
  maxForce: Infinity,
  ...options,
});

export const limit = (freedom, min, max, options) => ({ freedom, min, max, ...options });
export const breakage = (options) => ({ force: Infinity, torque: Infinity, window: 1 / 60, ...options });

/** A world that does not sleep unless it is asked to. */
export class Lab extends World {
  constructor(settings) {
    super({ sleep: false, ...settings });
  }

  box(size, options) {
    return this.addBody({ parts: [{ shape: { type: 'box', size } }], ...options });
  }

  sphere(radius, options) {
    return this.addBody({ parts: [{ shape: { type: 'sphere', radius } }], ...options });
  }

  /** A body that touches nothing, with the same moment of inertia about every axis. */
  lump(position, mass = 1, moment = mass / 10, options = {}) {
    return this.sphere(0.1, { position, mass, inertia: [moment, moment, moment, 0, 0, 0], collide: false, ...options });
  }

  /** A frame joint, by its name in FREE or by its freedoms. Its frame is at b's origin, along x, unless told otherwise. */
  join(type, a, b, { anchor = (b ?? a).position, axis, normal, ...options } = {}) {
    const at = frame(anchor, axis, normal);
    const pinInA = type === 'wheel' ? 'ry' : undefined;
    return this.addJoint({ kind: 'frame', free: FREE[type] ?? type, pinInA, a, b, frameA: at, frameB: at, ...options });
  }

  /** A rod, rope, spring, pulley or path, between the bodies' origins unless told otherwise. */
  tie(kind, a, b, { from = a?.position ?? ZERO, to = b.position, ...options } = {}) {
    return this.addJoint({ kind, a, b, frameA: frame(from), frameB: frame(to), ...options });
  }

  couple(jointA, jointB, ratio, options) {
    return this.addJoint({ kind: 'coupling', jointA, jointB, ratio, ...options });
  }

  /** Calls `watch` after each step. */
  run(seconds, watch) {
    for (let steps = Math.round(seconds * this.settings.rate); steps > 0; steps--) {
      this.step();
      watch?.();
    }
  }

  /** The least and the most that `read` gives in a run. */
  range(seconds, read) {
    let [least, most] = [Infinity, -Infinity];
    this.run(seconds, () => {
      const value = read();
      [least, most] = [Math.min(least, value), Math.max(most, value)];
    });
    return { least, most };
  }

  /** The mean time between the moments at which `read` rises through zero. */
  period(seconds, read) {
    const crossings = [];
    let before = read();
    this.run(seconds, () => {
      const now = read();
      if (before < 0 && now >= 0) crossings.push(this.time - now / (now - before) / this.settings.rate);
      before = now;
    });
    return (crossings.at(-1) - crossings[0]) / (crossings.length - 1);
  }

  get loose() {
    return this.bodies.filter(({ settings }) => settings.motion === 'dynamic');
  }

  get kineticEnergy() {
    return this.loose.reduce((sum, body) => sum + body.kineticEnergy, 0);
  }

  /** Kinetic and gravitational. */
  get energy() {
    const { gravity } = this.settings;
    return this.loose.reduce((sum, body) => sum - body.mass * dot(gravity, body.centerOfMass), this.kineticEnergy);
  }

  get momentum() {
    return this.loose.reduce((sum, body) => add(sum, scale(body.velocity, body.mass)), ZERO);
  }

  /** About the origin. */
  get angularMomentum() {
    return this.loose.reduce((sum, body) => {
      const { quaternion } = body.storedPose;
      const moments = readVector(this.parts.store.data, body.at + MOMENTS);
      const own = unrotate(quaternion, body.spin).map((spin, i) => spin * moments[i]);
      return add(add(sum, rotate(quaternion, own)), cross(body.centerOfMass, scale(body.velocity, body.mass)));
    }, ZERO);
  }

  get widestGap() {
    return this.joints.reduce((widest, { gap }) => Math.max(widest, gap), 0);
  }

  /** Every number that a user can read, for comparing runs bit by bit. */
  get readings() {
    return [
      this.time,
      ...this.bodies.flatMap((body) => [
        ...body.position,
        ...body.quaternion,
        ...body.velocity,
        ...body.spin,
        Number(body.asleep),
      ]),
      ...this.joints.flatMap((joint) => [
        ...joint.freedoms.flatMap((freedom) => [joint.position(freedom), joint.speed(freedom), joint.effort(freedom)]),
        ...[joint.force, joint.torque, joint.gap, joint.length, joint.loadShare],
        ...[joint.broken, joint.stalled, joint.atStop].map(Number),
      ]),
    ];
  }
}

export const weightless = (settings) => new Lab({ gravity: ZERO, ...settings });
