// Finds for each particle of a cable the nearest thing that it touches, and gives bodies the push back.
import type { Body } from '../bodies/body.ts';
import { GROUND_FRICTION } from '../bodies/definition.ts';
import * as Store from '../bodies/store.ts';
import { IndexList } from '../memory/index-list.ts';
import { HEADER, MOVE, POSITION, PRESSURE, STRIDE, SUBSTEPS, type CableDefinition } from './definition.ts';
import { probe, Surface } from './surface.ts';

/** A contact is an outward normal, the gap along it, how far the surface moves in the substep, its friction and its stiffness. */
export const GAP = 3;
export const DRIFT = 4;
export const GRIP = 7;
export const FIRMNESS = 8;
export const CONTACT_STRIDE = 9;
export const NO_CONTACT = -1;

/** In N/m: more than any cable's own stiffness, which then sets that of the contact. */
const RIGID = 1e30;

/** The substep in hand. Its numbers are kept in an object, since passing them to a call would box them. */
export class Clock {
  step = 0.5;
  substep = 0.5;
  /** Since the step began. */
  elapsed = 0.5;
}

const surfaces = new WeakMap<Body, readonly Surface[]>();

function surfacesOf(body: Body): readonly Surface[] {
  return surfaces.get(body) ?? describe(body);
}

function describe(body: Body): readonly Surface[] {
  const made = body.parts.filter(({ shape }) => shape.type !== 'mesh').map((part) => new Surface(part));
  surfaces.set(body, made);
  return made;
}

export class Obstacles {
  readonly contacts: Float64Array;
  /** For each particle: the offset in the store of what it touches, 0 for the ground, or NO_CONTACT. */
  readonly touched: Int32Array;
  /** The indices of the bodies that it might touch in this step. */
  readonly near = new IndexList();
  private readonly box = new Float64Array(6);
  private readonly cable: CableDefinition;
  private readonly state: Float64Array;

  constructor(cable: CableDefinition, state: Float64Array) {
    this.cable = cable;
    this.state = state;
    this.contacts = new Float64Array(CONTACT_STRIDE * cable.points.length);
    this.touched = new Int32Array(cable.points.length).fill(NO_CONTACT);
  }

  /** A cable passes through the bodies that it is tied to, since its ends are as a rule inside them. */
  gather(bodies: readonly Body[], data: Float64Array, clock: Clock): void {
    const { box, state, near, cable } = this;
    near.count = 0;
    if (!cable.collide) return;
    for (let j = 0; j < 3; j++) {
      let least = Infinity,
        most = -Infinity;
      for (let at = HEADER + j; at < state.length; at += STRIDE) {
        const margin = 2 * cable.radius + 2 * SUBSTEPS * Math.abs(state[at + MOVE]);
        least = Math.min(least, state[at + POSITION] - margin);
        most = Math.max(most, state[at + POSITION] + margin);
      }
      box[j] = least;
      box[3 + j] = most;
    }
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      let isNear = body.settings.collide && body !== cable.a && body !== cable.b;
      for (let j = 0; isNear && j < 3; j++) {
        const reach = body.radius + Math.abs(data[body.at + Store.VELOCITY + j]) * clock.step;
        const centre = data[body.at + Store.POSITION + j];
        isNear = centre + reach >= box[j] && centre - reach <= box[3 + j];
      }
      if (isNear) near.push(i);
    }
  }

  detect(bodies: readonly Body[], data: Float64Array, ground: boolean, clock: Clock): void {
    const { contacts, touched, state, cable } = this;
    const grip = Math.sqrt(cable.friction * GROUND_FRICTION);
    for (let i = 0, at = HEADER, c = 0; i < touched.length; i++, at += STRIDE, c += CONTACT_STRIDE) {
      const gap = state[at + POSITION + 1] - cable.radius;
      const touches =
        ground && cable.collide && (gap + state[at + MOVE + 1] < 0 || (state[at + PRESSURE] > 0 && gap < cable.radius));
      touched[i] = touches ? 0 : NO_CONTACT;
      contacts[c + GAP] = touches ? gap : Infinity;
      if (!touches) continue;
      contacts[c] = contacts[c + 2] = contacts[c + DRIFT] = contacts[c + DRIFT + 1] = contacts[c + DRIFT + 2] = 0;
      contacts[c + 1] = 1;
      contacts[c + GRIP] = grip;
      contacts[c + FIRMNESS] = RIGID;
    }
    for (let n = 0; n < this.near.count; n++) this.detectOn(bodies[this.near.items[n]], data, clock);
  }

  /** Adds to the force on the body that particle `i` touches. `force` is that on the particle, for one substep. */
  pushBack(i: number, force: Float64Array, data: Float64Array): void {
    const b = this.touched[i],
      at = HEADER + i * STRIDE + POSITION;
    if (data[b + Store.MOTION] !== Store.DYNAMIC || data[b + Store.ASLEEP] === 1) return;
    for (let j = 0; j < 3; j++) {
      const p = (j + 1) % 3,
        q = (j + 2) % 3;
      const leverP = this.state[at + p] - data[b + Store.POSITION + p],
        leverQ = this.state[at + q] - data[b + Store.POSITION + q];
      data[b + Store.FORCE + j] -= force[j] / SUBSTEPS;
      data[b + Store.TORQUE + j] -= (leverP * force[q] - leverQ * force[p]) / SUBSTEPS;
    }
  }

  private detectOn(body: Body, data: Float64Array, clock: Clock): void {
    const { contacts, touched, state, cable } = this;
    const b = body.at,
      r = b + Store.ROTATION,
      v = b + Store.VELOCITY,
      w = b + Store.SPIN;
    const parts = surfacesOf(body);
    const grip = Math.sqrt(cable.friction * body.settings.friction);
    let count = 0;
    for (let i = 0, at = HEADER, c = 0; i < touched.length; i++, at += STRIDE, c += CONTACT_STRIDE) {
      let x = state[at] - data[b],
        y = state[at + 1] - data[b + 1],
        z = state[at + 2] - data[b + 2];
      const vx = data[v] + data[w + 1] * z - data[w + 2] * y;
      const vy = data[v + 1] + data[w + 2] * x - data[w] * z;
      const vz = data[v + 2] + data[w] * y - data[w + 1] * x;
      // The body is stored as it was when the step began, so the particle is taken back by its motion since.
      x -= vx * clock.elapsed;
      y -= vy * clock.elapsed;
      z -= vz * clock.elapsed;
      const dx = state[at + MOVE] - vx * clock.substep,
        dy = state[at + MOVE + 1] - vy * clock.substep,
        dz = state[at + MOVE + 2] - vz * clock.substep;
      const reach = body.radius + 2 * cable.radius + Math.abs(dx) + Math.abs(dy) + Math.abs(dz);
      if (x * x + y * y + z * z > reach * reach) continue;
      for (let p = 0; p < parts.length; p++) {
        for (let j = 0; j < 3; j++) probe[j] = data[r + j] * x + data[r + 3 + j] * y + data[r + 6 + j] * z;
        parts[p].measure();
        const gap = probe[3] - cable.radius;
        if (gap >= contacts[c + GAP]) continue;
        const nx = data[r] * probe[0] + data[r + 1] * probe[1] + data[r + 2] * probe[2];
        const ny = data[r + 3] * probe[0] + data[r + 4] * probe[1] + data[r + 5] * probe[2];
        const nz = data[r + 6] * probe[0] + data[r + 7] * probe[1] + data[r + 8] * probe[2];
        if (gap + Math.min(0, nx * dx + ny * dy + nz * dz) >= 0 && !(state[at + PRESSURE] > 0 && gap < cable.radius))
          continue;
        if (touched[i] !== b) count++;
        touched[i] = b;
        contacts[c] = nx;
        contacts[c + 1] = ny;
        contacts[c + 2] = nz;
        contacts[c + GAP] = gap;
        contacts[c + DRIFT] = vx * clock.substep;
        contacts[c + DRIFT + 1] = vy * clock.substep;
        contacts[c + DRIFT + 2] = vz * clock.substep;
        contacts[c + GRIP] = grip;
      }
    }
    if (count > 0) this.soften(body, count, data, clock);
  }

  /**
   * A dynamic body feels the cable as a force that is fixed for a step. That is stable only while all its contacts
   * together are softer than mass / step².
   */
  private soften(body: Body, count: number, data: Float64Array, clock: Clock): void {
    const { contacts, touched } = this;
    const isDynamic = data[body.at + Store.MOTION] === Store.DYNAMIC;
    const firmness = data[body.at + Store.MASS] / (2 * count * clock.step * clock.step);
    for (let i = 0; i < touched.length; i++)
      if (touched[i] === body.at) contacts[i * CONTACT_STRIDE + FIRMNESS] = isDynamic ? firmness : RIGID;
  }
}
