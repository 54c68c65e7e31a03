// The inertia that a spring or motor moves: 1 / (its axis's change of rate under a unit impulse), with the mechanism's
// locks holding and everything else slack. It is measured when the mechanism is put together and then kept, since a
// stiffness that changed with the pose could pump energy in.
import * as Motion from '../../bodies/motion.ts';
import { SUBSTEP_START } from '../../bodies/store.ts';
import type { Island } from '../../islands/island.ts';
import type { Mechanism } from '../../islands/mechanism.ts';
import { LOCK, type Law } from '../../joints/law.ts';
import { needsInertia } from '../drives.ts';
import * as Row from '../rows.ts';
import type { Equations } from './equations.ts';

/** Each measurement is a solve. Past this many laws times blocks, the two bodies' own inertia stands in. */
const BUDGET = 1_000_000;

export function measureInertias(island: Island, equations: Equations): void {
  for (let m = island.head; m; m = m.next) {
    let missing = 0;
    for (let i = 0; !m.rigid && i < m.laws.length; i++) if (lacksInertia(m.laws, i)) missing++;
    if (missing > 0) measureMechanism(island, equations, m, missing * (m.endBlock - m.firstBlock) <= BUDGET);
  }
}

/** Whether the law needs a measurement. If another on the same axis has had one, it takes that instead. */
function lacksInertia(laws: readonly Law[], index: number): boolean {
  const law = laws[index];
  if (law.inertia !== 0 || !needsInertia(law)) return false;
  for (let step = -1; step <= 1; step += 2) {
    for (let i = index + step; i >= 0 && i < laws.length && laws[i].axes === law.axes; i += step)
      if (laws[i].axis === law.axis && needsInertia(laws[i])) law.inertia ||= laws[i].inertia;
  }
  return law.inertia === 0;
}

function measureMechanism({ rows, bodies }: Island, equations: Equations, m: Mechanism, affordable: boolean): void {
  const { data } = rows;
  const system = affordable ? equations.systemOf(m) : undefined;
  for (const at of m.offsets) Motion.saveState(bodies, at, SUBSTEP_START);
  rows.measureRates(bodies, m.firstBlock, m.endBlock);
  for (const { row, kind } of m.laws) {
    data[row + Row.BIAS] = -data[row + Row.RATE];
    data[row + Row.COMPLIANCE] = 1e-9 / m.mass;
    data[row + Row.UPPER] = kind === LOCK ? Infinity : 0;
    data[row + Row.LOWER] = -data[row + Row.UPPER];
  }
  for (const [index, law] of m.laws.entries()) {
    if (!lacksInertia(m.laws, index)) continue;
    const { row } = law;
    let mobility = data[row + Row.MOBILITY];
    if (system) {
      for (const other of m.laws) data[other.row + Row.IMPULSE] = 0;
      const block = Math.floor(row / Row.BLOCK_STRIDE);
      data[row + Row.PENDING] = m.mass;
      rows.push(bodies, block, block + 1, data, block * Row.BLOCK_STRIDE + Row.PENDING, Row.ROW_STRIDE);
      data[row + Row.PENDING] = 0;
      rows.measureRates(bodies, m.firstBlock, m.endBlock);
      system.settle(bodies, 0);
      rows.measureRates(bodies, block, block + 1);
      mobility = (data[row + Row.RATE] + data[row + Row.BIAS]) / m.mass;
      for (const at of m.offsets) Motion.restoreVelocities(bodies, at, SUBSTEP_START);
    }
    // An axis that other joints lock has no inertia to speak of, and is given a very large one.
    law.inertia = 1 / Math.max(mobility, 1e-6 / m.mass);
  }
}
