// "Break at 120% of the peak load so far": thresholds set by what the run has shown.

import { computed } from 'vue';
import type { NodeView } from '../../nodes/analysis/node-view.ts';
import { ownerOf } from '../../nodes/document/address.ts';
import { addNode, connect } from '../../nodes/document/edits.ts';
import { wiresOutOf } from '../../nodes/document/lookup.ts';
import type { Rig } from '../../nodes/document/rig.ts';
import { driveId } from '../../nodes/editing/drive-id.ts';
import { formatSetting, inWords } from '../fields/format.ts';
import { setParam } from '../fields/set-param.ts';
import { edit, rig } from '../state/document.ts';
import { reading } from '../state/live.ts';
import { notify } from '../state/notices.ts';
import { selectedNodes } from '../state/resolved.ts';

const MARGIN = 1.2;
/** Loads below this, in N or N·m, are rounding error. */
const NEGLIGIBLE = 1e-4;
/** Each joint watched costs the simulation a little, so a huge selection is left alone. */
const MAX_JOINTS = 200;

/** A breakage and all the joints that it feeds, or a joint that has none yet. */
interface Target {
  readonly breakage?: string;
  readonly joints: readonly string[];
}

function breakagesOf(node: NodeView): readonly string[] {
  if (node.family === 'breakage') return [node.id];
  return node.inputs.find((input) => input.kind === 'breakage')?.sources.map(ownerOf) ?? [];
}

const targets = computed((): Target[] => {
  const nodes = selectedNodes.value.length > MAX_JOINTS ? [] : selectedNodes.value;
  const unprotected = nodes.filter((node) => node.inputs.some((input) => input.kind === 'breakage' && !input.wired));
  return [
    ...unprotected.map(({ id }) => ({ joints: [id] })),
    ...[...new Set(nodes.flatMap(breakagesOf))].map((breakage) => ({
      breakage,
      joints: wiresOutOf(rig.value, breakage).map((wire) => ownerOf(wire.to)),
    })),
  ];
});

/** The joints whose readings the command needs. */
export const loadedJoints = computed(() => targets.value.flatMap((target) => target.joints));

/** The force and the torque, from Stop until the next run or an edit that makes them stale. */
export const lastPeaks = (joint: string) => reading(`${joint}.lastPeaks`) as readonly number[] | undefined;

export function peakLoad(joints: readonly string[], which: 'peakForce' | 'peakTorque'): number | undefined {
  const peakOf = (joint: string) => lastPeaks(joint)?.[which === 'peakForce' ? 0 : 1] ?? reading(`${joint}.${which}`);
  const peak = joints.reduce((most, joint) => Math.max(most, Number(peakOf(joint)) || 0), 0);
  return peak > NEGLIGIBLE && Number.isFinite(peak) ? peak : undefined;
}

function thresholdsFor({ joints }: Target) {
  const loads = [
    { name: 'force', unit: 'N', peak: peakLoad(joints, 'peakForce') },
    { name: 'torque', unit: 'N·m', peak: peakLoad(joints, 'peakTorque') },
  ];
  return loads.flatMap(({ name, unit, peak }) =>
    peak ? { name, unit, value: Number((peak * MARGIN).toPrecision(3)) } : [],
  );
}

export function canBreakAtPeak(): boolean {
  return targets.value.some((target) => thresholdsFor(target).length > 0);
}

function withBreakage(current: Rig, { breakage, joints }: Target): { rig: Rig; id: string } {
  if (breakage !== undefined) return { rig: current, id: breakage };
  const { rig: added, id } = addNode(current, { type: 'breakage', id: driveId(current, joints[0], 'breakage') });
  return { rig: connect(added, { from: `${id}.breakage`, to: `${joints[0]}.breakage` }), id };
}

function protect(current: Rig, target: Target): Rig {
  const { rig: start, id } = withBreakage(current, target);
  return thresholdsFor(target).reduce((result, { name, value }) => setParam(result, [id], name, () => value), start);
}

export function breakAtPeak(): void {
  const loaded = targets.value.filter((target) => thresholdsFor(target).length > 0);
  const figures = thresholdsFor(loaded[0]).map(({ value, unit }) => inWords(formatSetting(value, unit)));
  edit('Break at 120% of the peak load', (current) => loaded.reduce(protect, current));
  notify(loaded.length === 1 ? `It now breaks above ${figures.join(' or ')}.` : `${loaded.length} breakages are set.`);
}
