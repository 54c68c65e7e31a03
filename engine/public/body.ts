import type { Body as Inner } from '../bodies/body.ts';
import type { BodyDefinition, BodySettings as InnerSettings, Tensor } from '../bodies/definition.ts';
import type { Part } from '../shapes/shape.ts';
import {
  amount,
  finite,
  flag,
  listOf,
  oneOf,
  positive,
  quaternion,
  record,
  tupleOf,
  vector,
  wholeWithin,
  within,
  type Read,
} from './readers.ts';
import { placedShape, readPart } from './shapes.ts';
import type { Body, BodySettings, Quat, Vec3 } from './types.ts';

const groupBits = (value: unknown, name: string): number =>
  listOf(wholeWithin(1, 32))(value, name).reduce((bits, group) => bits | (1 << (group - 1)), 0);

const SETTINGS = {
  motion: oneOf(['dynamic', 'kinematic', 'static']),
  friction: amount,
  restitution: within(0, 1),
  rollingResistance: within(0, 1),
  linearDamping: amount,
  angularDamping: amount,
  gravityScale: finite,
  collide: flag,
  groups: groupBits,
  ignores: groupBits,
};

const readOptions = record({
  ...placedShape,
  parts: listOf(readPart),
  mass: positive,
  density: positive,
  centerOfMass: vector,
  inertia: tupleOf<Tensor>(['xx', 'yy', 'zz', 'xy', 'xz', 'yz']),
  velocity: vector,
  spin: vector,
  ...SETTINGS,
});

function settingsOf(read: Read<typeof SETTINGS>, parts: readonly Part[]): Partial<InnerSettings> {
  if (read.motion === 'dynamic' && parts.some(({ shape }) => shape.type === 'mesh'))
    throw new RangeError(
      'A mesh has no mass, so it cannot be dynamic. Make the body static or kinematic, or use a hull.',
    );
  return { ...read, mask: read.ignores === undefined ? undefined : ~read.ignores };
}

export function bodyDefinition(options: unknown): BodyDefinition {
  const { shape, parts: more = [], ...rest } = readOptions(options, 'body');
  const parts = shape ? [{ shape }, ...more] : more;
  if (parts.length === 0)
    throw new RangeError("A body needs a shape, such as { shape: { type: 'sphere', radius: 0.5 } }.");
  return { ...rest, ...settingsOf({ motion: 'dynamic', ...rest }, parts), parts };
}

export class BodyHandle implements Body {
  readonly #body: Inner;

  constructor(body: Inner) {
    this.#body = body;
  }

  get position(): Vec3 {
    return this.#body.position;
  }

  get quaternion(): Quat {
    return this.#body.quaternion;
  }

  get centerOfMass(): Vec3 {
    return this.#body.centerOfMass;
  }

  get velocity(): Vec3 {
    return this.#body.velocity;
  }

  get spin(): Vec3 {
    return this.#body.spin;
  }

  get mass(): number {
    return this.#body.mass;
  }

  get kineticEnergy(): number {
    return this.#body.kineticEnergy;
  }

  get asleep(): boolean {
    return this.#body.asleep;
  }

  get frozen(): boolean {
    return this.#body.frozen;
  }

  configure(changes: BodySettings): void {
    this.#body.configure(settingsOf(record(SETTINGS)(changes, 'body'), this.#body.parts));
  }

  moveTo(position: Vec3, turn = this.quaternion): void {
    this.#body.moveTo({ position: vector(position, 'position'), quaternion: quaternion(turn, 'quaternion') });
  }

  setVelocity(velocity: Vec3): void {
    this.#body.setVelocity(vector(velocity, 'velocity'));
  }

  setSpin(spin: Vec3): void {
    this.#body.setSpin(vector(spin, 'spin'));
  }

  applyForce(force: Vec3, point?: Vec3): void {
    this.#body.applyForce(vector(force, 'force'), point && vector(point, 'point'));
  }

  applyTorque(torque: Vec3): void {
    this.#body.applyTorque(vector(torque, 'torque'));
  }

  applyImpulse(impulse: Vec3, point?: Vec3): void {
    this.#body.applyImpulse(vector(impulse, 'impulse'), point && vector(point, 'point'));
  }
}
