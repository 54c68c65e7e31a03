// Random rows with random bounds, against the conditions that define their solution.
import { expect, test } from 'vitest';
import { BodyMethod } from '../../../engine/solver/exact/factoring/body-method.ts';
import { Cholesky } from '../../../engine/solver/exact/factoring/cholesky.ts';
import { RowMethod } from '../../../engine/solver/exact/factoring/row-method.ts';
import { System, Work } from '../../../engine/solver/exact/system.ts';
import * as Row from '../../../engine/solver/rows.ts';
import { Lab } from '../kit.js';
import { seeded } from '../shapes/seeded.js';

const BLOCKS = 40;
const CONTACT_BLOCK = 25;
const ROUNDS = 100;
const offsets = Array.from({ length: 3 * BLOCKS }, (_, i) => i * Row.ROW_STRIDE);
const isTurning = (row) => Math.floor(row / Row.BLOCK_STRIDE) % 3 === 0;
const impulsesOf = ({ data }) => offsets.map((row) => data[row + Row.IMPULSE]);

/** Solves the rows of `seed`, changes the bounds of the last of them as friction does, and solves again. */
function solve(seed, Method, marksTurns = true) {
  const { between, vector, pick } = seeded(seed);
  const world = new Lab({ planar: seed % 4 === 3 });
  const boxes = Array.from({ length: 6 }, () =>
    world.box([between(0.02, 2), between(0.1, 1), 0.3], { mass: between(0.1, 100), quaternion: [...vector(1), 1] }),
  );
  const bodies = world.parts.store.data;
  const rows = new Row.Rows();
  for (let block = 0; block < BLOCKS; block++) rows.add(bodies, pick([0, boxes[0].at]), pick(boxes.slice(1)).at, 3);
  const { data } = rows;
  const late = offsets.slice(3 * CONTACT_BLOCK);
  const limit = (row, bound) => ([data[row + Row.LOWER], data[row + Row.UPPER]] = [-bound, bound]);
  for (const row of offsets) {
    for (let i = 0; i < 12; i++) data[row + Row.JACOBIAN + i] = between(-1, 1);
    if (isTurning(row)) {
      const g = vector(1);
      data.set([0, 0, 0, ...g.map((part) => -part), 0, 0, 0, ...g], row + Row.JACOBIAN);
    }
    data[row + Row.BIAS] = between(-1, 1);
    data[row + Row.COMPLIANCE] = pick([0.1, 1]);
    limit(row, pick(late.includes(row) ? [0, 1, 30] : [0, 0, 30, Infinity, Infinity]));
    if (!late.includes(row) && pick([true, false, false, false, false])) data[row + Row.LOWER] = 0;
  }
  for (let block = 0; marksTurns && block < BLOCKS; block += 3) rows.markTurning(bodies, block);
  rows.respond(bodies, 0, BLOCKS);

  const system = new System(rows, new Work());
  // So many contacts leave only the row method.
  expect(system.cover(bodies, 0, BLOCKS, 1e6, Method === RowMethod ? 1000 : 0)).toBe(true);
  expect(system.choice.method).toBeInstanceOf(Method);
  system.bounded = true;
  system.open(bodies, ROUNDS);
  for (const row of late) {
    limit(row, pick([0, 0.5, 30]));
    data[row + Row.PENDING] = pick([0, 0, 0, 0, Infinity]);
  }
  for (let i = 0; i < 3; i++) system.rebound(bodies, CONTACT_BLOCK, ROUNDS);
  system.close(bodies);
  return { rows, bodies };
}

const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7];

test.each(SEEDS.flatMap((seed) => [RowMethod, BodyMethod].map((Method) => [Method.name, seed, Method])))(
  '%s leaves each row holding, or pushed against a bound (seed %i)',
  (_name, seed, Method) => {
    const { rows, bodies } = solve(seed, Method);
    const { data } = rows;
    const stated = offsets.map((row) => data[row + Row.RATE]);
    rows.measureRates(bodies, 0, BLOCKS);
    offsets.forEach((row, i) => {
      const [impulse, lower, upper] = [Row.IMPULSE, Row.LOWER, Row.UPPER].map((field) => data[row + field]);
      const residual = data[row + Row.RATE] + data[row + Row.BIAS] + data[row + Row.COMPLIANCE] * impulse;
      expect(stated[i]).toBeCloseTo(data[row + Row.RATE], 4);
      expect(impulse >= lower && impulse <= upper).toBe(true);
      if (impulse > lower) expect(residual).toBeLessThan(1e-4);
      if (impulse < upper) expect(residual).toBeGreaterThan(-1e-4);
    });
  },
);

function expectSameImpulses(one, other, share) {
  const [wanted, found] = [one, other].map(({ rows }) => impulsesOf(rows));
  const largest = Math.max(...wanted.map(Math.abs));
  expect(largest).toBeGreaterThan(0.1);
  wanted.forEach((impulse, i) => expect(Math.abs(found[i] - impulse)).toBeLessThan(share * largest));
}

test.each(SEEDS)('both methods give the same impulses (seed %i)', (seed) => {
  expectSameImpulses(solve(seed, RowMethod), solve(seed, BodyMethod), 1e-4);
});

test.each(SEEDS)('the kernels for blocks that only turn agree with the general ones (seed %i)', (seed) => {
  const marked = solve(seed, BodyMethod);
  expect([...marked.rows.turning.items]).toContain(1);
  expectSameImpulses(solve(seed, BodyMethod, false), marked, 1e-9);
});

test.each([RowMethod, BodyMethod])('factoring only the stale columns gives the same bits as all (%o)', (Method) => {
  const partly = impulsesOf(solve(1, Method).rows);
  const { outdate, outdateAll } = Cholesky.prototype;
  Cholesky.prototype.outdate = outdateAll;
  try {
    expect(impulsesOf(solve(1, Method).rows)).toEqual(partly);
  } finally {
    Cholesky.prototype.outdate = outdate;
  }
});
