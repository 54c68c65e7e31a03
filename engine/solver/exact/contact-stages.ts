// Contacts as rows, in the two stages of a substep; see law-stages.ts.
import * as Store from '../../bodies/store.ts';
import * as Manifold from '../../collision/manifold.ts';
import type { Island } from '../../islands/island.ts';
import { rowsFor } from '../contacts.ts';
import * as Row from '../rows.ts';
import { SLOWEST_BOUNCE, type Terms } from './terms.ts';

/**
 * Bodies rest this many tolerances deep in each other. A door that hangs exactly on the floor then puts all its weight
 * on its hinge, and none on the floor.
 */
export const REST_DEPTH = 2.5;
/** Overlaps of up to this many tolerances are pushed out by forces, a share in each substep. Deeper ones are repaired. */
export const SHALLOW = 50;
const PUSH_OUT_SHARE = 0.2;
/** In m/s. */
const FASTEST_PUSH_OUT = 0.5;
/** Friction is solved again while a bound that it leans on has changed by more than this share. */
const FRICTION_TOLERANCE = 2e-3;
const FRICTION_TOLERANCE_WHEN_DRAGGING = 0.05;
/** In each round a bound makes up at least this share of what it lacks. */
const LEAST_FRICTION_MOVE = 0.1;

/** Call before the kick. */
export function beginContactPositions({ rows, contacts, bodies }: Island, terms: Terms): void {
  const { data } = rows;
  const shallow = SHALLOW * terms.tolerance;
  const { pool } = contacts;
  const h = terms.seconds;
  for (let i = 0; i < contacts.count; i++) {
    const at = contacts.manifolds.items[i];
    const points = pool[at + Manifold.POINT_COUNT] | 0;
    let row = contacts.firstRows.items[i];
    const slip = data[row + points * Row.ROW_STRIDE + Row.SLIP];
    const bouncy = pool[at + Manifold.RESTITUTION] > 0;
    let pressing = 0,
      arriving = 0;
    for (let n = 0; n < points; n++, row += Row.ROW_STRIDE) {
      const gap = data[row + Row.GAP] + REST_DEPTH * terms.tolerance;
      let closing = Math.max(gap, 0);
      if (terms.overlaps === 'shallow' && gap < 0 && gap > -shallow) closing = PUSH_OUT_SHARE * gap;
      else if (terms.overlaps === 'deep' && gap < -shallow)
        closing = Math.max(PUSH_OUT_SHARE * (gap + shallow), -FASTEST_PUSH_OUT * h);
      data[row + Row.BIAS] = closing / h;
      data[row + Row.COMPLIANCE] = terms.touch;
      data[row + Row.LOWER] = data[row + Row.IMPULSE] = 0;
      data[row + Row.UPPER] = Infinity;
      data[row + Row.PENDING] = (data[row + Row.FORCE] * h) / 2;
      pressing += data[row + Row.FORCE] * h;
      if (!bouncy && (slip === 0 || pressing > 0)) continue;
      rows.measureRate(bodies, row);
      data[row + Row.APPROACH] = data[row + Row.RATE];
      arriving = Math.max(arriving, Math.abs(data[row + Row.RATE]) / (data[row + Row.MOBILITY] + terms.touch));
    }
    const along = row;
    for (let n = points; n < rowsFor(points); n++, row += Row.ROW_STRIDE) {
      data[row + Row.BIAS] = data[row + Row.IMPULSE] = data[row + Row.LOWER] = data[row + Row.UPPER] = 0;
      data[row + Row.COMPLIANCE] = terms.rub;
      data[row + Row.PENDING] = (data[row + Row.FORCE] * h) / 2;
    }
    // Coulomb's law, linearised about the slip u: across it, λ = −μ·N·u⊥/|u|, which is a compliance of |u|/(μ·N).

    if (slip > 0) {
      const grip = pool[at + Manifold.FRICTION] * Math.max(pressing, arriving);
      data[along + Row.ROW_STRIDE + Row.COMPLIANCE] += slip / (grip + 1e-12);
    }
  }
}

/** The rows' RATE must be that which the position stage left. */
export function beginContactVelocities({ rows, contacts, bodies }: Island, terms: Terms): void {
  const { data } = rows;
  const { pool } = contacts;
  const h = terms.seconds;
  for (let i = 0; i < contacts.count; i++) {
    const at = contacts.manifolds.items[i];
    const points = pool[at + Manifold.POINT_COUNT] | 0;
    const restitution = pool[at + Manifold.RESTITUTION];
    for (let n = 0, row = contacts.firstRows.items[i]; n < rowsFor(points); n++, row += Row.ROW_STRIDE) {
      const first = data[row + Row.IMPULSE];
      const touches = n >= points || first > 0 || data[row + Row.GAP] + REST_DEPTH * terms.tolerance < 1e-7;
      data[row + Row.PENDING] = touches ? (data[row + Row.FORCE] * h) / 2 : 0;
      if (n >= points) continue;
      data[row + Row.BIAS] = -terms.touch * (first + data[row + Row.PENDING]);
      if (!touches) data[row + Row.UPPER] = 0;
      const approach = data[row + Row.APPROACH];
      if (restitution === 0 || !touches || approach > -SLOWEST_BOUNCE) continue;
      // It went on falling from the substep's start until it touched: u² = u₀² + 2·g·distance.
      let falling = 0;
      for (let side = 0; side < 2; side++) {
        const body = (pool[at + Manifold.BODY_A + side] | 0) * Store.BODY_STRIDE;
        if (bodies[body + Store.MOTION] !== Store.DYNAMIC) continue;
        for (let j = 0; j < 3; j++)
          falling += data[row + Row.JACOBIAN + 6 * side + j] * terms.gravity[j] * bodies[body + Store.GRAVITY_SCALE];
      }
      const fallen = h * Math.min(0, data[row + Row.RATE]);
      data[row + Row.BIAS] -= restitution * Math.sqrt(Math.max(0, approach * approach + 2 * falling * fallen));
    }
  }
}

/**
 * Whether friction is out of step with the normal impulses, counting what is PENDING. With `adjust`, gives it the bounds
 * ±μ·Σλ (and ±μ·Σλ·lever for twist), and makes what was sliding follow them. Friction that lifts its own contact would
 * switch on and off for ever, and shake a body along. So from the second `round` on, a bound goes only as far as the
 * secant through its last two tries says: it makes up MOVE/(LACK − lack) of what it lacks.
 */
export function boundFriction({ rows, contacts, drags }: Island, adjust: boolean, round = 0): boolean {
  const tolerance = drags ? FRICTION_TOLERANCE_WHEN_DRAGGING : FRICTION_TOLERANCE;
  const { data } = rows;
  const { pool } = contacts;
  for (let i = 0; i < contacts.count; i++) {
    const at = contacts.manifolds.items[i];
    const points = pool[at + Manifold.POINT_COUNT] | 0;
    let row = contacts.firstRows.items[i];

    let pressing = 0,
      leverage = 0;
    for (let n = 0; n < points; n++, row += Row.ROW_STRIDE) {
      const impulse = data[row + Row.IMPULSE] + data[row + Row.PENDING];
      pressing += impulse;
      leverage += impulse * data[row + Row.LEVER];
    }
    for (let n = points; n < rowsFor(points); n++, row += Row.ROW_STRIDE) {
      let bound = pool[at + Manifold.FRICTION] * (n < points + 2 ? pressing : leverage);
      const old = data[row + Row.UPPER],
        impulse = data[row + Row.IMPULSE] + data[row + Row.PENDING];
      const leans = Math.abs(data[row + Row.IMPULSE]) >= old;
      if (!adjust) {
        const off = leans ? Math.abs(bound - old) : Math.abs(impulse) - bound;
        if (off > tolerance * bound && off * data[row + Row.MOBILITY] > 1e-6) return true;
        continue;
      }
      const lack = bound - old;
      const secant = round === 0 ? 1 : data[row + Row.MOVE] / (data[row + Row.LACK] - lack);
      if (secant > 0 && secant < 1) bound = old + Math.max(LEAST_FRICTION_MOVE, secant) * lack;
      data[row + Row.LACK] = lack;
      data[row + Row.MOVE] = bound - old;
      data[row + Row.LOWER] = -bound;
      data[row + Row.UPPER] = bound;
      if (old === 0 && n === points && data[row + Row.SLIP] > 0) data[row + Row.PENDING] = Infinity;
      else if ((leans && old > 0) || Math.abs(impulse) > 0.99 * bound)
        data[row + Row.PENDING] = impulse < 0 ? -Infinity : Infinity;
    }
  }
  return false;
}
