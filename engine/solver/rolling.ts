// Rolling resistance: a contact that presses with force N at a distance r from a body's centre resists the relative spin ω
// with a torque of up to C·N·r. It is small beside the other forces, so it is applied ahead of the step and needs no rows:
//   τ = clamp(held − k·ω),   held ← clamp(held − HOLD·k·ω).
// k would nearly stop the spin in one step, and `held` builds up until nothing creeps on a gentle slope.
import type { Body } from '../bodies/body.ts';
import type { Span } from '../bodies/motion.ts';
import * as Store from '../bodies/store.ts';
import type { Collisions } from '../collision/collisions.ts';
import * as Manifold from '../collision/manifold.ts';
import { IndexList } from '../memory/index-list.ts';
import { HELD_ROLLING, presses } from './contacts.ts';

/** The share of the spin that k takes in a step, and the share of that torque which is held. */
const GRIP = 0.8;
const HOLD = 0.15;

const torque = new Float64Array(3);

export class Rolling {
  /** The offsets of the manifolds that resist. */
  private readonly resisting = new IndexList();
  /** By slot: how many of those a body has, since they share its inertia. All 0 between calls. */
  private readonly counts = new IndexList();

  /** Adds the torques of the awake contacts to their bodies. */
  resist(bodies: readonly Body[], data: Float64Array, { active, manifolds }: Collisions, step: Span): void {
    const { resisting, counts } = this;
    while (counts.count <= bodies.length) counts.push(0);
    resisting.count = 0;
    for (let i = 0; i < active.count; i++) {
      const at = active.items[i] * Manifold.MANIFOLD_STRIDE;
      const a = manifolds[at + Manifold.BODY_A] | 0,
        b = manifolds[at + Manifold.BODY_B] | 0;
      if (!resists(bodies, a) && !resists(bodies, b)) continue;
      if (!presses(manifolds, at)) {
        for (let j = 0; j < 3; j++) manifolds[at + HELD_ROLLING + j] = 0;
        continue;
      }
      resisting.push(at);
      counts.items[a]++;
      counts.items[b]++;
    }
    for (let i = 0; i < resisting.count; i++) this.resistAt(bodies, data, manifolds, resisting.items[i], step);
    for (let i = 0; i < 2 * resisting.count; i++)
      counts.items[manifolds[resisting.items[i >> 1] + Manifold.BODY_A + (i & 1)] | 0] = 0;
  }

  private resistAt(bodies: readonly Body[], data: Float64Array, pool: Float64Array, at: number, step: Span): void {
    let bound = 0,
      mobility = 0;
    for (let side = 0; side < 2; side++) {
      const slot = pool[at + Manifold.BODY_A + side] | 0,
        body = slot * Store.BODY_STRIDE;
      if (data[body + Store.MOTION] !== Store.DYNAMIC) continue;
      const m = body + Store.MOMENTS;
      mobility += this.counts.items[slot] / Math.min(data[m], data[m + 1], data[m + 2]);
      let moment = 0;
      for (
        let n = 0, point = at + Manifold.POINTS;
        n < pool[at + Manifold.POINT_COUNT];
        n++, point += Manifold.POINT_STRIDE
      ) {
        let radius = 0;
        for (let j = 0; j < 3; j++)
          radius += pool[point + Manifold.ARM_A + 3 * side + j] * pool[at + Manifold.NORMAL + j];
        moment += pool[point + Manifold.NORMAL_FORCE] * Math.abs(radius);
      }
      bound = Math.max(bound, bodies[slot - 1].settings.rollingResistance * moment);
    }
    const a = (pool[at + Manifold.BODY_A] | 0) * Store.BODY_STRIDE,
      b = (pool[at + Manifold.BODY_B] | 0) * Store.BODY_STRIDE,
      held = at + HELD_ROLLING;
    const gain = GRIP / (mobility * step.seconds);
    let size = 0,
      heldSize = 0;
    for (let j = 0; j < 3; j++) {
      const against = gain * (data[a + Store.SPIN + j] - data[b + Store.SPIN + j]);
      torque[j] = pool[held + j] + against;
      pool[held + j] += HOLD * against;
      size += torque[j] * torque[j];
      heldSize += pool[held + j] * pool[held + j];
    }
    const share = size > bound * bound ? bound / Math.sqrt(size) : 1;
    const heldShare = heldSize > bound * bound ? bound / Math.sqrt(heldSize) : 1;
    for (let j = 0; j < 3; j++) {
      pool[held + j] *= heldShare;
      if (data[a + Store.MOTION] === Store.DYNAMIC) data[a + Store.TORQUE + j] -= share * torque[j];
      if (data[b + Store.MOTION] === Store.DYNAMIC) data[b + Store.TORQUE + j] += share * torque[j];
    }
  }
}

function resists(bodies: readonly Body[], slot: number): boolean {
  if (slot === Store.WORLD_SLOT) return false;
  const body = bodies[slot - 1];
  return body.settings.rollingResistance > 0 && body.motionCode === Store.DYNAMIC;
}
