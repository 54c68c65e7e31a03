// The equations of one island. A row is one scalar constraint between two bodies, with impulse λ:
//   residual = J·v + bias + compliance·λ,   lower ≤ λ ≤ upper,
// and the residual is zero unless λ is at a bound and the residual pushes against it.
// Rows come in blocks of three that share their bodies, padded with idle rows, so that the kernels can be unrolled.
import * as Store from '../bodies/store.ts';
import { IndexList } from '../memory/index-list.ts';
import { IN_RANGE } from '../memory/offsets.ts';
import { addCross } from '../math/in-place.ts';
import { BLOCK_STRIDE, IMPULSE, LOWER, MOBILITY, PENDING, RATE, RESPONSE, ROW_STRIDE, UPPER } from './row-layout.ts';
import { measureTurns, respondToTurns } from './turn-kernels.ts';

export * from './row-layout.ts';

/** The row's impulse with what is PENDING, as far as its bounds allow. */
export function pendingImpulse(data: Float64Array, row: number): number {
  const impulse = data[row + IMPULSE] + data[row + PENDING];
  return impulse < data[row + LOWER] ? data[row + LOWER] : impulse > data[row + UPPER] ? data[row + UPPER] : impulse;
}

const shift = new Float64Array(3);

export class Rows {
  /** Replaced when it grows. All zeros beyond the last block. */
  data = new Float64Array(16 * BLOCK_STRIDE);
  /** For each block, the store offsets of a and b. A static body counts as the world, at 0. */
  readonly ends = new IndexList();
  /** The same, but with the members of welded clusters where `ends` has their proxies. */
  readonly origins = new IndexList();
  /**
   * For each block, the block whose equations its Jacobians belong to. That is itself, except for the block after a
   * coupling's, which only carries the coupling's second pair of bodies.
   */
  readonly owners = new IndexList();
  /** For each block: 1 if it is one for turn-kernels.ts. */
  readonly turning = new IndexList();

  get blockCount(): number {
    return this.owners.count;
  }

  clear(): void {
    this.data.fill(0, 0, this.blockCount * BLOCK_STRIDE);
    this.ends.count = this.origins.count = this.owners.count = this.turning.count = 0;
  }

  /** Adds blocks for `count` rows, all idle for now, and returns the offset of the first. */
  add(bodies: Float64Array, a: number, b: number, count: number): number {
    const first = this.blockCount * BLOCK_STRIDE;
    for (let added = 0; added < count; added += 3) {
      this.owners.push(this.blockCount);
      this.turning.push(0);
      for (let side = 0; side < 2; side++) {
        const body = side === 0 ? a : b;
        this.origins.push(body);
        this.ends.push(bodies[body + Store.MOTION] === Store.STATIC ? 0 : bodies[body + Store.PROXY] | 0 || body);
      }
    }
    const end = this.blockCount * BLOCK_STRIDE;
    if (end > this.data.length) {
      const larger = new Float64Array(2 * end);
      larger.set(this.data);
      this.data = larger;
    }
    return first;
  }

  /** Adds the block that carries a second pair of bodies for the last one. */
  extend(bodies: Float64Array, a: number, b: number): void {
    this.add(bodies, a, b, 1);
    this.owners.items[this.blockCount - 1]--;
  }

  /** Tells it that the block's rows all have J = (0, −g, 0, g). */
  markTurning(bodies: Float64Array, block: number): void {
    const a = this.ends.items[2 * block],
      b = this.ends.items[2 * block + 1];
    if (a !== b && bodies[a + Store.MOTION] === Store.DYNAMIC && bodies[b + Store.MOTION] === Store.DYNAMIC)
      this.turning.items[block] = 1;
  }

  /** Takes the Jacobians of the blocks before `end` about the proxies' centres: angular += (member − proxy) × linear. */
  shiftToProxies(bodies: Float64Array, end: number): void {
    for (let leg = 0; leg < 2 * end; leg++) {
      const member = this.origins.items[leg],
        proxy = this.ends.items[leg];
      if (proxy === 0 || proxy === member) continue;
      for (let i = 0; i < 3; i++) shift[i] = bodies[member + Store.POSITION + i] - bodies[proxy + Store.POSITION + i];
      for (let lane = 0, j = (leg >> 1) * BLOCK_STRIDE + 6 * (leg & 1); lane < 3; lane++, j += ROW_STRIDE) {
        addCross(this.data, j + 3, shift, 0, this.data, j);
      }
    }
  }

  /** Sets RESPONSE and MOBILITY of the blocks from `first` up to `end`, from their Jacobians. */
  respond(bodies: Float64Array, first: number, end: number): void {
    const { data } = this;
    const ends = this.ends.items,
      owners = this.owners.items,
      turning = this.turning.items;
    for (let block = first; block < end; block++) {
      const at = (block * BLOCK_STRIDE) & IN_RANGE,
        sum = owners[block] * BLOCK_STRIDE + MOBILITY;
      data[at + MOBILITY] = data[at + ROW_STRIDE + MOBILITY] = data[at + 2 * ROW_STRIDE + MOBILITY] = 0;
      if (turning[block] === 1) {
        respondToTurns(
          data,
          at,
          bodies,
          ends[2 * block] + Store.INVERSE_INERTIA,
          ends[2 * block + 1] + Store.INVERSE_INERTIA,
        );
        continue;
      }
      for (let side = 0; side < 2; side++) {
        const body = ends[2 * block + side];
        if (body === 0) continue;
        const m = body + Store.INVERSE_MASS,
          i = body + Store.INVERSE_INERTIA;
        const mx = bodies[m],
          my = bodies[m + 1],
          mz = bodies[m + 2];
        const xx = bodies[i],
          yy = bodies[i + 1],
          zz = bodies[i + 2],
          xy = bodies[i + 3],
          xz = bodies[i + 4],
          yz = bodies[i + 5];
        for (let lane = 0; lane < BLOCK_STRIDE; lane += ROW_STRIDE) {
          const j = (at + lane + 6 * side) & IN_RANGE,
            w = j + RESPONSE;
          const x = data[j],
            y = data[j + 1],
            z = data[j + 2],
            p = data[j + 3],
            q = data[j + 4],
            r = data[j + 5];
          const wp = xx * p + xy * q + xz * r,
            wq = xy * p + yy * q + yz * r,
            wr = xz * p + yz * q + zz * r;
          data[w] = mx * x;
          data[w + 1] = my * y;
          data[w + 2] = mz * z;
          data[w + 3] = wp;
          data[w + 4] = wq;
          data[w + 5] = wr;
          data[sum + lane] += mx * x * x + my * y * y + mz * z * z + wp * p + wq * q + wr * r;
        }
      }
    }
  }

  /** RATE ← J·v */
  measureRates(bodies: Float64Array, first: number, end: number): void {
    const { data } = this;
    const ends = this.ends.items,
      owners = this.owners.items,
      turning = this.turning.items;
    for (let block = first; block < end; block++) {
      const at = (block * BLOCK_STRIDE) & IN_RANGE;
      if (turning[block] === 1) {
        measureTurns(
          data,
          at,
          bodies,
          ends[2 * block] + Store.SPIN,
          ends[2 * block + 1] + Store.SPIN,
          data,
          at + RATE,
          ROW_STRIDE,
        );
        continue;
      }
      let r0 = 0,
        r1 = 0,
        r2 = 0;
      for (let side = 0; side < 2; side++) {
        const body = ends[2 * block + side];
        if (body === 0) continue;
        const v = (body + Store.VELOCITY) & IN_RANGE;
        const x = bodies[v],
          y = bodies[v + 1],
          z = bodies[v + 2],
          p = bodies[v + 3],
          q = bodies[v + 4],
          r = bodies[v + 5];
        const j0 = (at + 6 * side) & IN_RANGE,
          j1 = j0 + ROW_STRIDE,
          j2 = j1 + ROW_STRIDE;
        r0 +=
          data[j0] * x + data[j0 + 1] * y + data[j0 + 2] * z + data[j0 + 3] * p + data[j0 + 4] * q + data[j0 + 5] * r;
        r1 +=
          data[j1] * x + data[j1 + 1] * y + data[j1 + 2] * z + data[j1 + 3] * p + data[j1 + 4] * q + data[j1 + 5] * r;
        r2 +=
          data[j2] * x + data[j2 + 1] * y + data[j2 + 2] * z + data[j2 + 3] * p + data[j2 + 4] * q + data[j2 + 5] * r;
      }
      if (owners[block] === block) {
        data[at + RATE] = r0;
        data[at + ROW_STRIDE + RATE] = r1;
        data[at + 2 * ROW_STRIDE + RATE] = r2;
      } else data[at - BLOCK_STRIDE + RATE] += r0;
    }
  }

  /** As `measureRates`, for one row on one pair of bodies. */
  measureRate(bodies: Float64Array, row: number): void {
    const { data } = this;
    const leg = 2 * ((row / BLOCK_STRIDE) | 0);
    const a = this.ends.items[leg] + Store.VELOCITY,
      b = this.ends.items[leg + 1] + Store.VELOCITY;
    data[row + RATE] =
      data[row] * bodies[a] +
      data[row + 1] * bodies[a + 1] +
      data[row + 2] * bodies[a + 2] +
      (data[row + 3] * bodies[a + 3] + data[row + 4] * bodies[a + 4] + data[row + 5] * bodies[a + 5]) +
      (data[row + 6] * bodies[b] + data[row + 7] * bodies[b + 1] + data[row + 8] * bodies[b + 2]) +
      (data[row + 9] * bodies[b + 3] + data[row + 10] * bodies[b + 4] + data[row + 11] * bodies[b + 5]);
  }

  /** v ← v + M⁻¹·Jᵀ·x. Block `first` finds its first impulse at `x[from]`, and each next row `step` further on. */
  push(bodies: Float64Array, first: number, end: number, x: Float64Array, from: number, step: number): void {
    const { data } = this;
    const ends = this.ends.items,
      owners = this.owners.items,
      turning = this.turning.items;
    for (let block = first; block < end; block++) {
      const own = from + 3 * step * (owners[block] - first);
      const x0 = x[own],
        x1 = x[own + step],
        x2 = x[own + 2 * step];
      if (x0 === 0 && x1 === 0 && x2 === 0) continue;
      for (let side = 0; side < 2; side++) {
        const body = ends[2 * block + side];
        if (body === 0) continue;
        const v = (body + Store.VELOCITY) & IN_RANGE;
        const w0 = (block * BLOCK_STRIDE + RESPONSE + 6 * side) & IN_RANGE,
          w1 = w0 + ROW_STRIDE,
          w2 = w1 + ROW_STRIDE;
        if (turning[block] === 0) {
          bodies[v] += data[w0] * x0 + data[w1] * x1 + data[w2] * x2;
          bodies[v + 1] += data[w0 + 1] * x0 + data[w1 + 1] * x1 + data[w2 + 1] * x2;
          bodies[v + 2] += data[w0 + 2] * x0 + data[w1 + 2] * x1 + data[w2 + 2] * x2;
        }
        bodies[v + 3] += data[w0 + 3] * x0 + data[w1 + 3] * x1 + data[w2 + 3] * x2;
        bodies[v + 4] += data[w0 + 4] * x0 + data[w1 + 4] * x1 + data[w2 + 4] * x2;
        bodies[v + 5] += data[w0 + 5] * x0 + data[w1 + 5] * x1 + data[w2 + 5] * x2;
      }
    }
  }

  /** Moves each row's impulse by PENDING, as far as its bounds allow, and applies the change. */
  applyPending(bodies: Float64Array, first: number, end: number): void {
    const { data } = this;
    for (let row = first * BLOCK_STRIDE; row < end * BLOCK_STRIDE; row += ROW_STRIDE) {
      const impulse = pendingImpulse(data, row);
      data[row + PENDING] = impulse - data[row + IMPULSE];
      data[row + IMPULSE] = impulse;
    }
    this.push(bodies, first, end, data, first * BLOCK_STRIDE + PENDING, ROW_STRIDE);
    for (let row = first * BLOCK_STRIDE; row < end * BLOCK_STRIDE; row += ROW_STRIDE) data[row + PENDING] = 0;
  }
}
