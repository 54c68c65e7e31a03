// A rig under a classroom solver, which treats it as a game engine would.
import { findNodeType } from '../catalog/node-types.ts';
import { addNode } from '../document/edits.ts';
import type { JsonObject, Rig } from '../document/rig.ts';
import { playRig } from '../recording/playback.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { worstGap } from './channels.ts';
import { withValue } from './sweep.ts';

export type ClassroomSolver = 'soft' | 'baumgarte';

export interface Classroom {
  readonly substeps: number;
  readonly iterations: number;
  readonly warmStart: boolean;
}

export const MOST_SUBSTEPS = 256;

function withWorld(rig: Rig, params: JsonObject): Rig {
  const world = rig.nodes.find(({ type, muted }) => !muted && findNodeType(type)?.family === 'world');
  if (!world) return addNode(rig, { type: 'world', params }).rig;
  return Object.entries(params).reduce((changed, [name, value]) => withValue(changed, world.id, name, value), rig);
}

export const underSolver = (rig: Rig, solver: ClassroomSolver, { substeps, iterations, warmStart }: Classroom): Rig =>
  withWorld(rig, { solver, substeps, iterations, warmStart });

const brokenCount = ({ world }: Simulation): number => world.joints.filter(({ broken }) => broken).length;

export interface Demand {
  /** In metres: how much wider than under the exact solver the widest gap may get. */
  readonly tolerance: number;
  readonly seconds: number;
}

/** The number of substeps that it takes. If `MOST_SUBSTEPS` are too few, the widest gap that they leave. */
export type Verdict = { readonly needed: number } | { readonly gapLeft: number };

/**
 * Finds a number of substeps with which the rig holds, while with one fewer it does not. It holds if its gaps stay within
 * the tolerance, and no more joints break than under the exact solver. The search doubles and then bisects, and tells
 * `onTrial` of each number that it tries.
 */
export function substepsNeeded(
  rig: Rig,
  solver: ClassroomSolver,
  classroom: Classroom,
  { tolerance, seconds }: Demand,
  onTrial?: (substeps: number) => void,
): Verdict {
  const exactGaps: number[] = [];
  let exactBreaks = 0;
  for (const { simulation } of playRig(withWorld(rig, { solver: 'exact' }), seconds)) {
    exactGaps.push(worstGap(simulation.world));
    exactBreaks = Math.max(exactBreaks, brokenCount(simulation));
  }

  let gapLeft = 0;
  function holds(substeps: number): boolean {
    onTrial?.(substeps);
    let [step, hasHeld] = [0, true];
    gapLeft = 0;
    for (const { simulation } of playRig(underSolver(rig, solver, { ...classroom, substeps }), seconds)) {
      const gap = worstGap(simulation.world);
      const isWhole = simulation.world.frozen.length === 0 && brokenCount(simulation) <= exactBreaks;
      hasHeld &&= isWhole && gap <= (exactGaps[step++] ?? 0) + tolerance;
      gapLeft = Math.max(gapLeft, gap);
      if (!hasHeld && substeps < MOST_SUBSTEPS) break;
    }
    return hasHeld;
  }

  let [tooFew, enough] = [0, 1];
  for (; !holds(enough); [tooFew, enough] = [enough, 2 * enough]) if (enough >= MOST_SUBSTEPS) return { gapLeft };
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (holds(middle)) enough = middle;
    else tooFew = middle;
  }
  return { needed: enough };
}
