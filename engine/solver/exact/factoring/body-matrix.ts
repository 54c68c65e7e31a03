// Solves the same equations with six unknowns for each body, however many rows it has. With weights W = R⁻¹,
//   (M + Jᵀ·W·J)·u = Jᵀ·W·x,   λ = W·(x − J·u),
// where u is the change of velocity that λ makes. This suits bodies with many rows: a hub, or a ragdoll on the ground.
import * as Store from '../../../bodies/store.ts';
import { IndexList } from '../../../memory/index-list.ts';
import { BLOCK_STRIDE, LOWER, MOBILITY, ROW_STRIDE, UPPER, type Rows } from '../../rows.ts';
import { addWeightedProducts, gatherImpulses, spreadImpulses, writeMasses } from './body-kernels.ts';
import { BodyOrdering } from './body-ordering.ts';
import { Cholesky } from './cholesky.ts';
import type { Matrix } from './matrix.ts';

/** Added to each compliance, as a share of the row's mobility. A greater weight would drown the masses in rounding. */
const ROUNDING_GUARD = 1e-10;
/** Ordering takes a time that grows as the square of their number. */
const MOST_BODIES = 512;
/** In 3×3 products: what a block of rows adds to a factorisation and to a solve, and a body of a tree to the first. */
const BLOCK_COST = 6;
const BLOCK_SOLVE_COST = 8;
const LEAF_COST = 16;
/** A row matrix is the more accurate and solves faster, so it has to be this much dearer to factor. */
const HANDICAP = 1.5;
/** The more rows, the more often one changes sides and the matrix is factored again; so the budget is shared out. */
const BLOCKS_PER_BUDGET = 48;
const NONE = -1;

const ordering = new BodyOrdering();
/** By slot. All NONE between calls. */
const numbers = new IndexList();
const blockCounts = new IndexList();

export class BodyMatrix implements Matrix {
  cost = 0;
  solveCost = 0;
  private readonly rows: Rows;
  private readonly cholesky = new Cholesky();
  /** The store offsets of the dynamic bodies. */
  private readonly members = new IndexList();
  /** For each block: the numbers of its two bodies, and the entries that its products go to. */
  private readonly legs = new IndexList();
  private readonly targets = new IndexList();
  private first = 0;
  private weights = new Float64Array(0);
  private masses = new Float64Array(0);
  private diagonal = new Float64Array(0);
  private velocities = new Float64Array(0);
  /** The sum over the blocks that have no bounds, which is kept while other rows come and go, and which those are. */
  private steadySum = new Float64Array(0);
  private readonly steady = new IndexList();
  private summed = false;

  constructor(rows: Rows) {
    this.rows = rows;
  }

  /** Takes on the blocks from `first` up to `end`. False if a row matrix suits them better, or they pass `budget`. */
  fit(bodies: Float64Array, first: number, end: number, budget: number): boolean {
    const { cholesky, members } = this;
    if (!this.numberBodies(bodies, first, end)) return false;
    const blocks = end - first;
    let rival = 0;
    for (let body = 0; body < members.count; body++) {
      const size = blockCounts.items[body];
      rival += (size * (size + 1) * (size + 2)) / 6;
    }
    const allowed = Math.min(budget / Math.max(1, blocks / BLOCKS_PER_BUDGET), rival / HANDICAP) - BLOCK_COST * blocks;
    if (allowed < LEAF_COST * members.count || !ordering.run(members.count, this.legs, allowed | 0)) return false;
    cholesky.follow(ordering);
    this.cost = ordering.cost + BLOCK_COST * blocks;
    this.solveCost = 2 * cholesky.pattern.entryRows.count + BLOCK_SOLVE_COST * blocks;
    this.listTargets();
    if (this.weights.length < 3 * blocks) this.weights = new Float64Array(4 * blocks);
    if (this.steadySum.length !== cholesky.entries.length) {
      this.steadySum = new Float64Array(cholesky.entries.length);
      this.masses = new Float64Array(cholesky.entries.length);
    }
    if (this.diagonal.length < 6 * members.count) {
      this.diagonal = new Float64Array(8 * members.count);
      this.velocities = new Float64Array(this.diagonal.length);
    }
    this.steady.reset(blocks, 0);
    return true;
  }

  assemble(bodies: Float64Array, first: number): boolean {
    const { members, masses } = this;
    this.first = first;
    this.summed = false;
    masses.fill(0);
    for (let body = 0; body < members.count; body++)
      writeMasses(bodies, members.items[body], body, masses, this.diagonal);
    return false;
  }

  factor(compliances: Float64Array): void {
    const { cholesky, steadySum } = this;
    if (!this.weigh(compliances)) {
      steadySum.set(this.masses);
      this.addBlocks(steadySum, 1);
      this.summed = true;
    }
    cholesky.entries.set(steadySum);
    this.addBlocks(cholesky.entries, 0);
    cholesky.factor(this.diagonal);
  }

  solve(x: Float64Array): void {
    const { rows, legs, weights, velocities } = this;
    const base = this.first * BLOCK_STRIDE;
    velocities.fill(0);
    spreadImpulses(rows.data, base, legs, weights, x, velocities);
    this.cholesky.solve(velocities);
    gatherImpulses(rows.data, base, legs, weights, velocities, x);
  }

  /** Sets the weights and which blocks are steady. Returns whether `steadySum` still holds. */
  private weigh(compliances: Float64Array): boolean {
    const { weights } = this;
    const { data } = this.rows;
    const steady = this.steady.items;
    let holds = this.summed;
    for (let block = 0, i = 0, row = this.first * BLOCK_STRIDE; block < this.steady.count; block++) {
      let unbounded = 1,
        same = true;
      for (let lane = 0; lane < 3; lane++, i++, row += ROW_STRIDE) {
        const mobility = data[row + MOBILITY];
        const weight = 1 / (compliances[i] + ROUNDING_GUARD * mobility);
        if (weight !== weights[i]) same = false;
        if (mobility !== 0 && (data[row + LOWER] > -Infinity || data[row + UPPER] < Infinity)) unbounded = 0;
        weights[i] = weight;
      }
      if (unbounded !== steady[block] || (unbounded === 1 && !same)) holds = false;
      steady[block] = unbounded;
    }
    return holds;
  }

  private addBlocks(sum: Float64Array, steadiness: number): void {
    const { weights } = this;
    const { data } = this.rows;
    const steady = this.steady.items,
      targets = this.targets.items;
    for (let block = 0, i = 0; block < this.steady.count; block++, i += 3) {
      if (steady[block] !== steadiness || (weights[i] === 0 && weights[i + 1] === 0 && weights[i + 2] === 0)) continue;
      addWeightedProducts(data, (this.first + block) * BLOCK_STRIDE, weights, i, targets, 16 * block, sum);
    }
  }

  /** False if there are too many bodies, or a coupling, whose rows have four. */
  private numberBodies(bodies: Float64Array, first: number, end: number): boolean {
    const { members, legs } = this;
    const ends = this.rows.ends.items,
      owners = this.rows.owners.items;
    while (numbers.count * Store.BODY_STRIDE < bodies.length) numbers.push(NONE);
    members.count = legs.count = blockCounts.count = 0;
    let coupled = false;
    for (let leg = 2 * first; leg < 2 * end; leg++) {
      const body = ends[leg],
        slot = (body / Store.BODY_STRIDE) | 0;
      coupled ||= owners[leg >> 1] !== leg >> 1;
      if (bodies[body + Store.MOTION] === Store.DYNAMIC) {
        if (numbers.items[slot] === NONE) {
          numbers.items[slot] = members.count;
          members.push(body);
          blockCounts.push(0);
        }
        blockCounts.items[numbers.items[slot]]++;
      }
      legs.push(numbers.items[slot]);
    }
    for (let i = 0; i < members.count; i++) numbers.items[(members.items[i] / Store.BODY_STRIDE) | 0] = NONE;
    return !coupled && members.count <= MOST_BODIES;
  }

  /** A Jacobian has four parts: linear and angular, for each body. Each pair of them has an entry, or NONE. */
  private listTargets(): void {
    const { targets, legs } = this;
    targets.reset(8 * legs.count, NONE);
    for (let leg = 0; leg < legs.count; leg += 2) {
      for (let pair = 0; pair < 16; pair++) {
        const down = legs.items[leg + ((pair >> 1) & 1)],
          across = legs.items[leg + (pair >> 3)];
        if (down === NONE || across === NONE) continue;
        targets.items[8 * leg + pair] = this.cholesky.pattern.offsetOf(
          2 * down + (pair & 1),
          2 * across + ((pair >> 2) & 1),
        );
      }
    }
  }
}
