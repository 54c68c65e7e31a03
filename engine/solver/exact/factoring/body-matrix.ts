// Factors M + Jᵀ·W·J, with six unknowns for each body however many rows it has. This suits bodies with many rows: a hub,
// or a ragdoll on the ground.
import * as Store from '../../../bodies/store.ts';
import { IndexList } from '../../../memory/index-list.ts';
import { BLOCK_STRIDE, type Rows } from '../../rows.ts';
import { addTurnProducts } from '../../turn-kernels.ts';
import { addWeightedProducts, writeMasses } from './body-kernels.ts';
import { BodyOrdering } from './body-ordering.ts';
import { Cholesky } from './cholesky.ts';
import type { Costs } from './method.ts';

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

export class BodyMatrix implements Costs {
  cost = 0;
  solveCost = 0;
  /** The length of a vector. */
  size = 0;
  /** For each block: the numbers of its two bodies. */
  readonly legs = new IndexList();
  /** W is their sum. The first are of the rows that have no bounds, whose products are kept while others come and go. */
  steadyWeights = new Float64Array(0);
  looseWeights = new Float64Array(0);
  isFactored = false;
  private readonly rows: Rows;
  private readonly cholesky = new Cholesky();
  /** The store offsets of the dynamic bodies. */
  private readonly members = new IndexList();
  /** For each block: the entries that its products go to. */
  private readonly targets = new IndexList();
  private first = 0;
  private masses = new Float64Array(0);
  private diagonal = new Float64Array(0);
  private steadySum = new Float64Array(0);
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
    if (this.steadyWeights.length < 3 * blocks) {
      this.steadyWeights = new Float64Array(4 * blocks);
      this.looseWeights = new Float64Array(4 * blocks);
    }
    if (this.steadySum.length !== cholesky.entries.length) {
      this.steadySum = new Float64Array(cholesky.entries.length);
      this.masses = new Float64Array(cholesky.entries.length);
    }
    this.size = 6 * members.count;
    if (this.diagonal.length < this.size) this.diagonal = new Float64Array(this.size);
    return true;
  }

  assemble(bodies: Float64Array, first: number): void {
    const { members, masses } = this;
    this.first = first;
    this.summed = this.isFactored = false;
    masses.fill(0);
    for (let body = 0; body < members.count; body++)
      writeMasses(bodies, members.items[body], body, masses, this.diagonal);
  }

  reweigh(row: number, steady: number, loose: number): void {
    const { cholesky } = this;
    if (this.summed) {
      const leg = 2 * ((row / 3) | 0),
        a = this.legs.items[leg],
        b = this.legs.items[leg + 1];
      if (a !== NONE) cholesky.outdate(2 * a);
      if (b !== NONE) cholesky.outdate(2 * b);
      this.summed = this.steadyWeights[row] === steady;
    }
    this.isFactored = false;
    this.steadyWeights[row] = steady;
    this.looseWeights[row] = loose;
  }

  factor(): void {
    const { cholesky, steadySum } = this;
    if (!this.summed) {
      cholesky.outdateAll();
      steadySum.set(this.masses);
      this.addBlocks(this.steadyWeights, steadySum);
    }
    cholesky.load(steadySum);
    this.addBlocks(this.looseWeights, cholesky.entries);
    cholesky.factor(this.diagonal);
    this.summed = this.isFactored = true;
  }

  /** u ← (M + Jᵀ·W·J)⁻¹·u */
  solve(u: Float64Array): void {
    this.cholesky.solve(u);
  }

  /** Adds to the stale columns only. */
  private addBlocks(weights: Float64Array, sum: Float64Array): void {
    const { data, turning } = this.rows;
    const { stale } = this.cholesky;
    const targets = this.targets.items,
      legs = this.legs.items;
    for (let block = 0, i = 0, count = this.legs.count >> 1; block < count; block++, i += 3) {
      if (weights[i] === 0 && weights[i + 1] === 0 && weights[i + 2] === 0) continue;
      for (let side = 0; side < 2; side++) {
        const body = legs[2 * block + side];
        if (body === NONE || stale[2 * body] === 0) continue;
        const at = (this.first + block) * BLOCK_STRIDE,
          target = 16 * block + 8 * side;
        // Of the side's eight targets, 5 and 7 are where its turn meets a's turn and b's.
        if (turning.items[this.first + block] === 0)
          addWeightedProducts(data, at, side, weights, i, targets, target, sum);
        else addTurnProducts(data, at, weights, i, sum, targets[target + 5 + 2 * side], targets[target + 7 - 2 * side]);
      }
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
