// Projected Gauss-Seidel: each row in turn gets the impulse that would satisfy it alone,
//   λ ← clamp(λ − residual / (J·M⁻¹·Jᵀ + compliance), lower, upper).
import * as Store from '../bodies/store.ts';
import * as Manifold from '../collision/manifold.ts';
import { rowsFor, type Contacts } from './contacts.ts';
import * as Row from './rows.ts';
import type { Rows } from './rows.ts';

/** The largest change of a row's rate since it was last set to zero, in m/s or rad/s. */
export class Unrest {
  rate = 0.5;
}

/** One pass over the joints' blocks from `first` up to `end`. */
export function sweepJoints(rows: Rows, bodies: Float64Array, first: number, end: number, unrest: Unrest): void {
  const { data } = rows;
  const ends = rows.ends.items,
    owners = rows.owners.items;
  for (let block = first; block < end; block++) {
    const legsEnd = 2 * block + (block + 1 < end && owners[block + 1] === block ? 4 : 2);
    for (let row = block * Row.BLOCK_STRIDE; row < (block + 1) * Row.BLOCK_STRIDE; row += Row.ROW_STRIDE) {
      if (data[row + Row.LOWER] === data[row + Row.UPPER] || data[row + Row.MOBILITY] === 0) continue;
      const before = data[row + Row.IMPULSE];
      let residual = data[row + Row.BIAS] + data[row + Row.COMPLIANCE] * before;
      for (let leg = 2 * block; leg < legsEnd; leg++) {
        const j = row + ((leg >> 1) - block) * Row.BLOCK_STRIDE + 6 * (leg & 1),
          v = ends[leg] + Store.VELOCITY;
        if (ends[leg] !== 0) for (let i = 0; i < 6; i++) residual += data[j + Row.JACOBIAN + i] * bodies[v + i];
      }
      const wanted = before - residual / (data[row + Row.MOBILITY] + data[row + Row.COMPLIANCE]);
      data[row + Row.IMPULSE] = Math.max(data[row + Row.LOWER], Math.min(data[row + Row.UPPER], wanted));
      const change = data[row + Row.IMPULSE] - before;
      unrest.rate = Math.max(unrest.rate, Math.abs(change) * data[row + Row.MOBILITY]);
      for (let leg = 2 * block; leg < legsEnd; leg++) {
        const j = row + ((leg >> 1) - block) * Row.BLOCK_STRIDE + 6 * (leg & 1),
          v = ends[leg] + Store.VELOCITY;
        if (ends[leg] !== 0) for (let i = 0; i < 6; i++) bodies[v + i] += data[j + Row.RESPONSE + i] * change;
      }
    }
  }
}

/** One pass over the contacts. Friction is bounded by the normal impulses that its manifold has just got. */
export function sweepContacts(
  rows: Rows,
  bodies: Float64Array,
  contacts: Contacts,
  rubs: boolean,
  unrest: Unrest,
): void {
  const { data } = rows;
  const { pool } = contacts;
  const manifolds = contacts.manifolds.items,
    firstRows = contacts.firstRows.items,
    ends = rows.ends.items;
  let worst = unrest.rate;
  for (let i = 0; i < contacts.count; i++) {
    const first = firstRows[i],
      points = pool[manifolds[i] + Manifold.POINT_COUNT] | 0;
    const block = (first / Row.BLOCK_STRIDE) | 0;
    const a = ends[2 * block] + Store.VELOCITY,
      b = ends[2 * block + 1] + Store.VELOCITY;
    let a0 = bodies[a],
      a1 = bodies[a + 1],
      a2 = bodies[a + 2],
      a3 = bodies[a + 3],
      a4 = bodies[a + 4],
      a5 = bodies[a + 5];
    let b0 = bodies[b],
      b1 = bodies[b + 1],
      b2 = bodies[b + 2],
      b3 = bodies[b + 3],
      b4 = bodies[b + 4],
      b5 = bodies[b + 5];
    const friction = pool[manifolds[i] + Manifold.FRICTION];
    const count = rubs ? rowsFor(points) : points;
    let pressing = 0,
      leverage = 0,
      moved = false;
    for (let n = 0, row = first; n < count; n++, row += Row.ROW_STRIDE) {
      const before = data[row + Row.IMPULSE];
      const upper = n < points ? data[row + Row.UPPER] : friction * (n < points + 2 ? pressing : leverage);
      if (upper === 0 && before === 0) continue;
      const compliance = data[row + Row.COMPLIANCE],
        mobility = data[row + Row.MOBILITY];
      const residual =
        data[row + 6] * (b0 - a0) +
        data[row + 7] * (b1 - a1) +
        data[row + 8] * (b2 - a2) +
        (data[row + 3] * a3 + data[row + 4] * a4 + data[row + 5] * a5) +
        (data[row + 9] * b3 + data[row + 10] * b4 + data[row + 11] * b5) +
        (data[row + Row.BIAS] + compliance * before);
      const lower = n < points ? 0 : -upper;
      // The reciprocal does not wait for the residual, as a division would.
      let impulse = before - residual * (1 / (mobility + compliance));
      impulse = impulse < lower ? lower : impulse > upper ? upper : impulse;
      if (n < points) {
        pressing += impulse;
        leverage += impulse * data[row + Row.LEVER];
      }
      const change = impulse - before;
      if (change === 0) continue;
      data[row + Row.IMPULSE] = impulse;
      moved = true;
      const rate = Math.abs(change) * mobility;
      if (rate > worst) worst = rate;
      const w = row + Row.RESPONSE;
      a0 += data[w] * change;
      a1 += data[w + 1] * change;
      a2 += data[w + 2] * change;
      a3 += data[w + 3] * change;
      a4 += data[w + 4] * change;
      a5 += data[w + 5] * change;
      b0 += data[w + 6] * change;
      b1 += data[w + 7] * change;
      b2 += data[w + 8] * change;
      b3 += data[w + 9] * change;
      b4 += data[w + 10] * change;
      b5 += data[w + 11] * change;
    }
    if (!moved) continue;
    bodies[a] = a0;
    bodies[a + 1] = a1;
    bodies[a + 2] = a2;
    bodies[a + 3] = a3;
    bodies[a + 4] = a4;
    bodies[a + 5] = a5;
    bodies[b] = b0;
    bodies[b + 1] = b1;
    bodies[b + 2] = b2;
    bodies[b + 3] = b3;
    bodies[b + 4] = b4;
    bodies[b + 5] = b5;
  }
  unrest.rate = worst;
}

/** Adds the contacts' PENDING impulses, with friction kept within the bounds that the normals give it. */
export function warmContacts(rows: Rows, bodies: Float64Array, contacts: Contacts): void {
  const { data } = rows;
  const { pool } = contacts;
  for (let i = 0; i < contacts.count; i++) {
    const at = contacts.manifolds.items[i],
      points = pool[at + Manifold.POINT_COUNT] | 0;
    let pressing = 0,
      leverage = 0;
    for (let n = 0, row = contacts.firstRows.items[i]; n < rowsFor(points); n++, row += Row.ROW_STRIDE) {
      const before = data[row + Row.IMPULSE];
      let impulse = before + data[row + Row.PENDING];
      if (n < points) {
        pressing += impulse;
        leverage += impulse * data[row + Row.LEVER];
      } else {
        const bound = pool[at + Manifold.FRICTION] * (n < points + 2 ? pressing : leverage);
        impulse = impulse > bound ? bound : impulse < -bound ? -bound : impulse;
        data[row + Row.PENDING] = impulse - before;
      }
      data[row + Row.IMPULSE] = impulse;
    }
  }
  rows.push(
    bodies,
    contacts.firstBlock,
    rows.blockCount,
    data,
    contacts.firstBlock * Row.BLOCK_STRIDE + Row.PENDING,
    Row.ROW_STRIDE,
  );
}
