import type { Mechanism } from '../islands/mechanism.ts';
import type { Joint } from '../joints/joint.ts';
import { multiplyInto } from '../math/in-place.ts';
import { ORIGIN_POSE, toLocalPose, toWorldPose, type Pose } from '../math/pose.ts';
import { IDENTITY, normalizeQuaternion, readQuaternion, unrotate } from '../math/quaternion.ts';
import { cross, dot, length, readVector, subtract, ZERO, type Vec3 } from '../math/vector.ts';
import { withChanges, type WorldSettings } from '../world/settings.ts';
import type { Part } from '../shapes/shape.ts';
import { DEFAULT_BODY_SETTINGS, type BodyDefinition, type BodySettings } from './definition.ts';
import { halt, refreshInverseInertia } from './motion.ts';
import { solidOf } from './solid.ts';
import * as Store from './store.ts';

/** What a body needs of its world. */
export interface BodyHost {
  readonly store: Store.BodyStore;
  readonly settings: WorldSettings;
  /** Wakes the body, and whatever it touches or is joined to. */
  wake(body: Body): void;
  /** Its settings changed; `remade` when it now moves in another way. */
  reconfigure(body: Body, remade: boolean): void;
  relocate(body: Body): void;
}

export class Body {
  /** Its place in `world.bodies`. */
  readonly index: number;
  readonly mass: number;
  settings: BodySettings;

  /** @internal Its slot and offset in the store. */
  readonly slot: number;
  /** @internal */
  readonly at: number;
  /** @internal */
  readonly radius: number;
  /** @internal The stored frame, which is at the centre of mass and along the principal axes, in the body's own. */
  readonly principalFrame: Pose;
  /** @internal In the stored frame. */
  readonly parts: readonly Part[];
  /** @internal The active joints whose rows act on it. */
  readonly joints: Joint[] = [];
  /** @internal */
  mechanism: Mechanism | undefined = undefined;
  /** @internal Held still because its numbers stopped being finite. */
  frozen = false;

  private readonly host: BodyHost;
  /** The body's own frame in the stored one: a position, then a quaternion. */
  private readonly ownFrame: Float64Array;

  /** @internal */
  constructor(host: BodyHost, definition: BodyDefinition) {
    const { mass, moments, principalFrame, parts, radius } = solidOf(definition);
    this.host = host;
    this.mass = mass;
    this.radius = radius;
    this.parts = parts;
    this.principalFrame = principalFrame;
    const own = toLocalPose(principalFrame, ORIGIN_POSE);
    this.ownFrame = Float64Array.of(...own.position, ...own.quaternion);
    this.settings = withChanges(DEFAULT_BODY_SETTINGS, definition);
    this.slot = host.store.add();
    this.index = this.slot - 1;
    this.at = this.slot * Store.BODY_STRIDE;

    const { data } = host.store;
    data[this.at + Store.MASS] = mass;
    data[this.at + Store.RADIUS] = radius;
    data[this.at + Store.AGILITY] = data[this.at + Store.ASLEEP] = 1;
    data.set(moments, this.at + Store.MOMENTS);
    data.set([...(definition.velocity ?? ZERO), ...(definition.spin ?? ZERO)], this.at + Store.VELOCITY);
    this.writeStoredPose(Store.POSITION, {
      position: definition.position ?? ZERO,
      quaternion: definition.quaternion ?? IDENTITY,
    });
    Store.refreshRotation(data, this.at);
    this.applySettings();
  }

  /** Of the body's origin. */
  get position(): Vec3 {
    this.writePose(scratch, 0);
    return readVector(scratch, 0);
  }

  get quaternion(): Pose['quaternion'] {
    this.writePose(scratch, 0);
    return readQuaternion(scratch, 3);
  }

  get centerOfMass(): Vec3 {
    return this.read(Store.POSITION);
  }

  /** Of the centre of mass. */
  get velocity(): Vec3 {
    return this.read(Store.VELOCITY);
  }

  /** In world axes, in radians a second. */
  get spin(): Vec3 {
    return this.read(Store.SPIN);
  }

  get asleep(): boolean {
    return this.host.store.data[this.at + Store.ASLEEP] === 1;
  }

  get kineticEnergy(): number {
    const [moments, spin] = [this.read(Store.MOMENTS), unrotate(this.storedPose.quaternion, this.spin)];
    const momentum: Vec3 = [moments[0] * spin[0], moments[1] * spin[1], moments[2] * spin[2]];
    return (this.mass * dot(this.velocity, this.velocity) + dot(momentum, spin)) / 2;
  }

  /** Writes the origin's position and the quaternion, seven numbers, and allocates nothing. */
  writePose(out: Float32Array | Float64Array, at: number): void {
    const { data } = this.host.store;
    const own = this.ownFrame;
    for (let i = 0, r = this.at + Store.ROTATION; i < 3; i++, r += 3) {
      out[at + i] = data[this.at + Store.POSITION + i] + data[r] * own[0] + data[r + 1] * own[1] + data[r + 2] * own[2];
    }
    multiplyInto(turned, data, this.at + Store.QUATERNION, own, 3);
    for (let i = 0; i < 4; i++) out[at + 3 + i] = turned[i];
  }

  configure(changes: Partial<BodySettings>): void {
    const before = this.motionCode;
    this.settings = withChanges(this.settings, changes);
    if (changes.motion !== undefined) this.frozen = false;
    this.applySettings();
    this.host.reconfigure(this, this.motionCode !== before);
  }

  /** A kinematic body gets there by the end of the next step, and then stops unless it is moved again. Others teleport. */
  moveTo(pose: Pose): void {
    if (this.motionCode !== Store.KINEMATIC) {
      this.teleport(pose);
      return;
    }
    this.writeStoredPose(Store.DESTINATION, pose);
    this.host.store.data[this.at + Store.JOURNEY] = Store.BOUND;
    this.wake();
  }

  /** Puts it there at once, with the velocities that it had. */
  teleport(pose: Pose): void {
    const { data } = this.host.store;
    this.wake();
    this.writeStoredPose(Store.POSITION, pose);
    Store.refreshRotation(data, this.at);
    if (this.motionCode === Store.DYNAMIC) refreshInverseInertia(data, this.at);
    this.host.relocate(this);
  }

  setVelocity(velocity: Vec3): void {
    this.setRates(velocity, this.spin);
  }

  setSpin(spin: Vec3): void {
    this.setRates(this.velocity, spin);
  }

  /** Acts throughout the next step, at `point` or the centre of mass. */
  applyForce(force: Vec3, point?: Vec3): void {
    this.accumulate(Store.FORCE, force);
    if (point) this.applyTorque(cross(subtract(point, this.centerOfMass), force));
  }

  applyTorque(torque: Vec3): void {
    this.accumulate(Store.TORQUE, torque);
  }

  applyImpulse(impulse: Vec3, point: Vec3 = this.centerOfMass): void {
    const [xx, yy, zz, xy, xz, yz] = this.host.store.data.subarray(this.at + Store.INVERSE_INERTIA);
    const [x, y, z] = this.read(Store.INVERSE_MASS);
    const twist = cross(subtract(point, this.centerOfMass), impulse);
    this.accumulate(Store.VELOCITY, [x * impulse[0], y * impulse[1], z * impulse[2]]);
    this.accumulate(Store.SPIN, [dot([xx, xy, xz], twist), dot([xy, yy, yz], twist), dot([xz, yz, zz], twist)]);
  }

  wake(): void {
    this.host.wake(this);
  }

  /** @internal */
  get storedPose(): Pose {
    return {
      position: this.centerOfMass,
      quaternion: readQuaternion(this.host.store.data, this.at + Store.QUATERNION),
    };
  }

  /** @internal One of STATIC, KINEMATIC and DYNAMIC. */
  get motionCode(): number {
    return this.host.store.data[this.at + Store.MOTION] | 0;
  }

  /** @internal |r| times the largest inverse moment about an axis across r, for a lever r in the stored frame. */
  rockingAt(lever: Vec3): number {
    const size = length(lever);
    if (size === 0) return 0;
    const [a, b, c] = this.read(Store.MOMENTS).map((moment) => 1 / moment);
    const [x, y, z] = lever.map((part) => (part * part) / (size * size));
    // The sum and the product of the two eigenvalues of I⁻¹ in the plane across r.
    const sum = a * (1 - x) + b * (1 - y) + c * (1 - z);
    const product = b * c * x + a * c * y + a * b * z;
    return size * (sum / 2 + Math.sqrt(Math.max(0, (sum * sum) / 4 - product)));
  }

  /** @internal Writes the settings, and the world's, into the store. */
  applySettings(): void {
    const { data } = this.host.store;
    const { at, settings } = this;
    const { planar } = this.host.settings;
    const motion = this.frozen ? Store.STATIC : MOTION_CODES[settings.motion];
    const [x, y, z] = this.read(Store.MOMENTS);
    const round = motion !== Store.DYNAMIC || Math.max(x, y, z) - Math.min(x, y, z) < 1e-12 * x;
    if (motion !== data[at + Store.MOTION]) data[at + Store.JOURNEY] = Store.COASTING;
    data[at + Store.MOTION] = motion;
    data[at + Store.TURNING] = planar ? Store.PLANAR : round ? Store.ROUND : Store.TUMBLING;
    data[at + Store.GRAVITY_SCALE] = settings.gravityScale;
    data[at + Store.LINEAR_DAMPING] = settings.linearDamping;
    data[at + Store.ANGULAR_DAMPING] = settings.angularDamping;
    data.fill(0, at + Store.INVERSE_MASS, at + Store.INVERSE_INERTIA + 6);
    if (motion === Store.STATIC) halt(data, at);
    if (motion !== Store.DYNAMIC) return;
    data.fill(1 / this.mass, at + Store.INVERSE_MASS, at + Store.INVERSE_MASS + (planar ? 2 : 3));
    refreshInverseInertia(data, at);
    if (planar) data.fill(0, at + Store.VELOCITY + 2, at + Store.SPIN + 2);
  }

  private read(field: number): Vec3 {
    return readVector(this.host.store.data, this.at + field);
  }

  private writeStoredPose(field: number, { position, quaternion }: Pose): void {
    const stored = toWorldPose({ position, quaternion: normalizeQuaternion(quaternion) }, this.principalFrame);
    this.host.store.data.set([...stored.position, ...stored.quaternion], this.at + field);
  }

  private setRates(velocity: Vec3, spin: Vec3): void {
    const { data } = this.host.store;
    data.set([...velocity, ...spin], this.at + Store.VELOCITY);
    if (data[this.at + Store.JOURNEY] === Store.ARRIVED) data[this.at + Store.JOURNEY] = Store.COASTING;
    this.applySettings();
    this.wake();
  }

  private accumulate(field: number, amount: Vec3): void {
    if (this.motionCode !== Store.DYNAMIC) return;
    for (let i = 0; i < 3; i++) this.host.store.data[this.at + field + i] += amount[i];
    this.wake();
  }
}

const MOTION_CODES = { static: Store.STATIC, kinematic: Store.KINEMATIC, dynamic: Store.DYNAMIC };
const scratch = new Float64Array(7);
const turned = new Float64Array(4);
