import { removeNodes } from '../../nodes/document/edits.ts';
import type { Rig } from '../../nodes/document/rig.ts';
import type { PeakLoads } from '../../nodes/timeline/peak-loads.ts';
import { changeBetween } from '../../nodes/timeline/rig-change.ts';

const withoutBreakages = (rig: Rig): Rig =>
  removeNodes(
    rig,
    rig.nodes.flatMap(({ id, type }) => (type === 'breakage' ? id : [])),
  );

/** The peak loads of a run that was stopped, and the rig that gave them. */
export interface LastPeaks {
  readonly peaks: PeakLoads;
  readonly rig: Rig;
}

/** Breakages are what the peaks are kept for, so only other edits make them stale. */
export const stillHold = (last: LastPeaks, rig: Rig): boolean =>
  !changeBetween(withoutBreakages(last.rig), withoutBreakages(rig));
