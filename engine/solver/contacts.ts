// An island's contacts as rows. A manifold has a row for each point's normal, then friction at the centre of pressure:
// along the slip, across it, and (with two points or more) about the normal.
import type { Span } from '../bodies/motion.ts';
import * as Store from '../bodies/store.ts';
import * as Manifold from '../collision/manifold.ts';
import { IndexList } from '../memory/index-list.ts';
import { BLOCK_STRIDE, FORCE, GAP, IMPULSE, JACOBIAN, LEVER, RATE, ROW_STRIDE, SLIP, type Rows } from './rows.ts';

// The manifold's SOLVER_MEMORY.
export const FRICTION_FORCE = Manifold.SOLVER_MEMORY;
const TWIST_TORQUE = Manifold.SOLVER_MEMORY + 3;
/** The normal impulse of the last whole step. */
export const STEP_IMPULSE = Manifold.SOLVER_MEMORY + 4;
/** The torque on b that rolling resistance holds. */
export const HELD_ROLLING = Manifold.SOLVER_MEMORY + 5;

/** Slower than this, in m/s, the friction force shows the direction of slip better than the velocity does. */
const STICKING = 1e-3;
/** In m/s and rad/s: too slow to change a contact's rows within a step. */
const CREEPING = 0.05;
/** In metres. A point that bears all the load is the centre but for rounding, and must leave twist no room at all. */
const NO_LEVER = 1e-9;

export const rowsFor = (points: number): number => (points === 1 ? 3 : points + 3);

/** Whether any point of the manifold bore a force in the last step. */
export function presses(pool: Float64Array, at: number): boolean {
  for (let n = 0; n < pool[at + Manifold.POINT_COUNT]; n++)
    if (pool[at + Manifold.POINTS + n * Manifold.POINT_STRIDE + Manifold.NORMAL_FORCE] > 0) return true;
  return false;
}

/** A direction, and arms from a and b. */
const frame = new Float64Array(9);

export class Contacts {
  /** Offsets in the manifold pool, and of each manifold's first row. */
  readonly manifolds = new IndexList();
  readonly firstRows = new IndexList();
  pool: Float64Array = new Float64Array(0);
  /** The contacts' blocks are the last of the island's, from this one on. */
  firstBlock = 0;

  private readonly rows: Rows;

  constructor(rows: Rows) {
    this.rows = rows;
  }

  get count(): number {
    return this.manifolds.count;
  }

  /** Adds rows for `manifolds`, with the forces that they had in the last step. */
  load(bodies: Float64Array): void {
    this.firstBlock = this.rows.blockCount;
    this.firstRows.count = 0;
    for (let i = 0; i < this.count; i++) this.addRows(bodies, this.manifolds.items[i]);
  }

  /** Adds a manifold in the course of a step. Its separations are by now those in `gaps`, from `first` on. */
  append(bodies: Float64Array, at: number, gaps: Float64Array, first: number): void {
    this.manifolds.push(at);
    this.addRows(bodies, at);
    const row = this.firstRows.items[this.count - 1];
    for (let n = 0; n < this.pool[at + Manifold.POINT_COUNT]; n++)
      this.rows.data[row + n * ROW_STRIDE + GAP] = gaps[first + n];
  }

  private addRows(bodies: Float64Array, at: number): void {
    const { rows, pool } = this;
    const points = pool[at + Manifold.POINT_COUNT] | 0;
    const a = (pool[at + Manifold.BODY_A] | 0) * Store.BODY_STRIDE,
      b = (pool[at + Manifold.BODY_B] | 0) * Store.BODY_STRIDE;
    let row = rows.add(bodies, a, b, rowsFor(points));
    const { data } = rows;
    this.firstRows.push(row);
    for (let j = 0; j < 3; j++) frame[j] = pool[at + Manifold.NORMAL + j];
    for (let point = at + Manifold.POINTS, n = 0; n < points; n++, point += Manifold.POINT_STRIDE, row += ROW_STRIDE) {
      for (let j = 0; j < 6; j++) frame[3 + j] = pool[point + Manifold.ARM_A + j];
      writeSlide(data, row);
      data[row + FORCE] = pool[point + Manifold.NORMAL_FORCE];
      data[row + GAP] = pool[point + Manifold.SEPARATION];
    }
    // Until `linearize` turns them, the two friction rows are the remembered force's direction and nothing.
    for (let j = 0; j < 3; j++) {
      data[row + JACOBIAN + 6 + j] = pool[at + FRICTION_FORCE + j];
      data[row + ROW_STRIDE + JACOBIAN + 6 + j] = 0;
    }
    data[row + FORCE] = 1;

    pool[at + STEP_IMPULSE] = 0;
    if (points === 1) return;
    row += 2 * ROW_STRIDE;
    for (let j = 0; j < 3; j++) {
      data[row + JACOBIAN + j] = data[row + JACOBIAN + 6 + j] = 0;
      data[row + JACOBIAN + 3 + j] = -frame[j];
      data[row + JACOBIAN + 9 + j] = frame[j];
    }
    data[row + FORCE] = pool[at + TWIST_TORQUE];
  }

  /** Call while the bodies have the velocities at which they moved through the substep. */
  advanceGaps(bodies: Float64Array, substep: Span): void {
    const { data } = this.rows;
    for (let i = 0; i < this.count; i++) {
      const points = this.pool[this.manifolds.items[i] + Manifold.POINT_COUNT] | 0;
      for (let n = 0, row = this.firstRows.items[i]; n < points; n++, row += ROW_STRIDE) {
        this.rows.measureRate(bodies, row);
        data[row + GAP] += substep.seconds * data[row + RATE];
      }
    }
  }

  recordForces(substep: Span): void {
    const { pool } = this;
    const { data } = this.rows;
    const perSecond = 1 / substep.seconds;
    for (let i = 0; i < this.count; i++) {
      const at = this.manifolds.items[i];
      const points = pool[at + Manifold.POINT_COUNT] | 0;
      for (let n = 0, row = this.firstRows.items[i]; n < rowsFor(points); n++, row += ROW_STRIDE) {
        data[row + FORCE] = data[row + IMPULSE] * perSecond;
        if (n < points) pool[at + STEP_IMPULSE] += data[row + IMPULSE];
      }
    }
  }

  /** Hands the forces back to the manifolds, for the next step. */
  unload(): void {
    const { pool } = this;
    const { data } = this.rows;
    for (let i = 0; i < this.count; i++) {
      const at = this.manifolds.items[i];
      const points = pool[at + Manifold.POINT_COUNT] | 0;
      let row = this.firstRows.items[i];
      for (let n = 0; n < points; n++, row += ROW_STRIDE) {
        pool[at + Manifold.POINTS + n * Manifold.POINT_STRIDE + Manifold.NORMAL_FORCE] = data[row + FORCE];
      }
      const across = row + ROW_STRIDE;
      for (let j = 0; j < 3; j++) {
        pool[at + FRICTION_FORCE + j] =
          data[row + FORCE] * data[row + JACOBIAN + 6 + j] + data[across + FORCE] * data[across + JACOBIAN + 6 + j];
      }
      pool[at + TWIST_TORQUE] = points === 1 ? 0 : data[across + ROW_STRIDE + FORCE];
    }
  }

  /**
   * Moves each manifold's friction to its centre of pressure, turns it to lie along the slip, and brings the responses up
   * to date. Unless `all`, it passes over those that stick between bodies that barely turn.
   */
  linearize(bodies: Float64Array, all: boolean): void {
    const { rows, pool } = this;
    for (let i = 0; i < this.count; i++) {
      const at = this.manifolds.items[i],
        first = this.firstRows.items[i];
      const points = pool[at + Manifold.POINT_COUNT] | 0;
      const along = first + points * ROW_STRIDE,
        block = (first / BLOCK_STRIDE) | 0;
      if (
        !all &&
        rows.data[along + SLIP] < CREEPING &&
        barelyTurns(bodies, rows.ends.items[2 * block]) &&
        barelyTurns(bodies, rows.ends.items[2 * block + 1])
      )
        continue;
      this.findCentre(at, first);
      this.turnFriction(bodies, at, along);
      rows.respond(bodies, block, block + (((rowsFor(points) + 2) / 3) | 0));
    }
  }

  /** Sets the arms of `frame`, and each point's LEVER. */
  private findCentre(at: number, first: number): void {
    const { pool } = this;
    const { data } = this.rows;
    const points = pool[at + Manifold.POINT_COUNT] | 0;
    if (points === 1) {
      for (let j = 0; j < 6; j++) frame[3 + j] = pool[at + Manifold.POINTS + Manifold.ARM_A + j];
      return;
    }
    let force = 0,
      nearest = Infinity,
      total = 0;
    for (let n = 0, row = first; n < points; n++, row += ROW_STRIDE) {
      force += data[row + FORCE];
      nearest = Math.min(nearest, data[row + GAP]);
    }
    for (let j = 3; j < 9; j++) frame[j] = 0;
    for (
      let n = 0, row = first, point = at + Manifold.POINTS;
      n < points;
      n++, row += ROW_STRIDE, point += Manifold.POINT_STRIDE
    ) {
      const weight = force > 0 ? data[row + FORCE] : data[row + GAP] < nearest + 1e-3 ? 1 : 0;
      total += weight;
      for (let j = 0; j < 6; j++) frame[3 + j] += weight * pool[point + Manifold.ARM_A + j];
    }
    for (let j = 3; j < 9; j++) frame[j] /= total;
    for (
      let n = 0, row = first, point = at + Manifold.POINTS;
      n < points;
      n++, row += ROW_STRIDE, point += Manifold.POINT_STRIDE
    ) {
      const x = pool[point] - frame[3],
        y = pool[point + 1] - frame[4],
        z = pool[point + 2] - frame[5];
      const squared = x * x + y * y + z * z;
      data[row + LEVER] = squared > NO_LEVER * NO_LEVER ? Math.sqrt(squared) : 0;
    }
  }

  private turnFriction(bodies: Float64Array, at: number, along: number): void {
    const { pool } = this;
    const { data } = this.rows;
    const across = along + ROW_STRIDE;
    const nx = pool[at + Manifold.NORMAL],
      ny = pool[at + Manifold.NORMAL + 1],
      nz = pool[at + Manifold.NORMAL + 2];
    const t = along + JACOBIAN + 6,
      s = across + JACOBIAN + 6;
    const f1 = data[along + FORCE],
      f2 = data[across + FORCE],
      p1 = data[along + IMPULSE],
      p2 = data[across + IMPULSE];
    const fx = f1 * data[t] + f2 * data[s],
      fy = f1 * data[t + 1] + f2 * data[s + 1],
      fz = f1 * data[t + 2] + f2 * data[s + 2];
    const px = p1 * data[t] + p2 * data[s],
      py = p1 * data[t + 1] + p2 * data[s + 1],
      pz = p1 * data[t + 2] + p2 * data[s + 2];

    // The direction in which friction pushes b: against its slip.
    let x = 0,
      y = 0,
      z = 0;
    for (let side = 0; side < 2; side++) {
      const v = this.rows.ends.items[2 * ((along / BLOCK_STRIDE) | 0) + side] + Store.VELOCITY;
      const sign = side === 0 ? 1 : -1,
        r = 3 + 3 * side;
      x += sign * (bodies[v] + bodies[v + 4] * frame[r + 2] - bodies[v + 5] * frame[r + 1]);
      y += sign * (bodies[v + 1] + bodies[v + 5] * frame[r] - bodies[v + 3] * frame[r + 2]);
      z += sign * (bodies[v + 2] + bodies[v + 3] * frame[r + 1] - bodies[v + 4] * frame[r]);
    }
    let normal = x * nx + y * ny + z * nz;
    let size = x * x + y * y + z * z - normal * normal;
    data[along + SLIP] = size > STICKING * STICKING ? Math.sqrt(size) : 0;
    if (data[along + SLIP] === 0) {
      x = fx;
      y = fy;
      z = fz;
      normal = x * nx + y * ny + z * nz;
      size = x * x + y * y + z * z - normal * normal;
      if (!(size > 1e-20 + 1e-6 * normal * normal)) {
        x = Math.abs(nx) < 0.7 ? 1 : 0;
        y = 1 - x;
        z = 0;
        normal = x * nx + y * ny;
        size = 1 - normal * normal;
      }
    }
    const shrink = 1 / Math.sqrt(size);
    x = frame[0] = (x - normal * nx) * shrink;
    y = frame[1] = (y - normal * ny) * shrink;
    z = frame[2] = (z - normal * nz) * shrink;
    writeSlide(data, along);
    data[along + FORCE] = fx * x + fy * y + fz * z;
    data[along + IMPULSE] = px * x + py * y + pz * z;
    frame[0] = ny * z - nz * y;
    frame[1] = nz * x - nx * z;
    frame[2] = nx * y - ny * x;
    writeSlide(data, across);
    data[across + FORCE] = fx * frame[0] + fy * frame[1] + fz * frame[2];
    data[across + IMPULSE] = px * frame[0] + py * frame[1] + pz * frame[2];
  }
}

function barelyTurns(bodies: Float64Array, at: number): boolean {
  return (
    Math.abs(bodies[at + Store.SPIN]) + Math.abs(bodies[at + Store.SPIN + 1]) + Math.abs(bodies[at + Store.SPIN + 2]) <
    CREEPING
  );
}

/** J = (−n, −r_a × n, n, r_b × n), from `frame`. */
function writeSlide(data: Float64Array, row: number): void {
  const x = frame[0],
    y = frame[1],
    z = frame[2];
  const j = row + JACOBIAN;
  data[j] = -x;
  data[j + 1] = -y;
  data[j + 2] = -z;
  data[j + 3] = frame[5] * y - frame[4] * z;
  data[j + 4] = frame[3] * z - frame[5] * x;
  data[j + 5] = frame[4] * x - frame[3] * y;
  data[j + 6] = x;
  data[j + 7] = y;
  data[j + 8] = z;
  data[j + 9] = frame[7] * z - frame[8] * y;
  data[j + 10] = frame[8] * x - frame[6] * z;
  data[j + 11] = frame[6] * y - frame[7] * x;
}
