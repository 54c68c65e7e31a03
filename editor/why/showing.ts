import { hasFlag } from '../../nodes/scene/frame.ts';
import { moment } from '../simulation/run.ts';

/** The indices of the joints that show `flag`. A ragdoll's are at their stops more often than not, and are left out. */
export const showing = (flag: number): number[] =>
  moment.value?.scene.joints.flatMap(({ inFigure }, i) =>
    !inFigure && hasFlag(moment.value!.frame, i, flag) ? i : [],
  ) ?? [];
