import type { Joint } from '../../../engine/index.ts';
import { nodeById } from '../../../nodes/document/lookup.ts';
import { pointConstraintOf, type PointConstraint } from '../../../nodes/lessons/point-constraint.ts';
import { PINNING_TYPES } from '../../../nodes/lessons/subjects.ts';
import type { Watcher } from '../../simulation/extension.ts';

/** The joints that leave no slide free. */
export function watcher(): Watcher<{ joint: string }, { constraint?: PointConstraint }> {
  let id = '';
  return {
    configure: ({ joint }) => void (id = joint),
    report({ simulation, rig }) {
      const joint =
        PINNING_TYPES.includes(nodeById(rig, id)?.type ?? '') && (simulation.subjectOf(id) as Joint | undefined);
      return joint ? { constraint: pointConstraintOf(simulation.world, joint) } : {};
    },
  };
}
