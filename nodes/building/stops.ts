import { isTurn, type Freedom } from '../../engine/joints/definition.ts';
import { analyze } from '../analysis/analyze.ts';
import { addNode, connect, type ParamChanges } from '../document/edits.ts';
import type { Rig } from '../document/rig.ts';
import { driveId } from '../editing/drive-id.ts';
import type { SceneJoint } from '../scene/scene.ts';
import { tidy, tidyDegrees, writeNode } from './write.ts';

export type Stop = 'min' | 'max';

/** A position in the units of the file. */
export const inFileUnits = (position: number, freedom: Freedom): number =>
  isTurn(freedom) ? tidyDegrees(position) : tidy(position);

/** What a limit node calls a stop: on a cone limit it bounds the twist. */
export function stopParam(rig: Rig, limit: string, stop: Stop): string {
  const isCone = analyze(rig).nodes.get(limit)?.type?.type === 'coneLimit';
  return isCone ? { min: 'twistMin', max: 'twistMax' }[stop] : stop;
}

function withLimit(rig: Rig, joint: SceneJoint, type: string, params: ParamChanges): Rig {
  const { id, rig: added } = addNode(rig, { type, id: driveId(rig, joint.node, 'limit') });
  return writeNode(connect(added, { from: `${id}.limit`, to: `${joint.node}.limit` }), id, params);
}

/** Puts a stop of the joint's main freedom at `position`, adding a limit if it has none. */
export function setStop(rig: Rig, joint: SceneJoint, stop: Stop, position: number): Rig {
  const [freedom] = joint.freedoms;
  const { nodes } = analyze(rig);
  const limit = joint.limits.find((each) => each.freedom === freedom && nodes.get(each.node)?.type?.family === 'limit');
  if (!limit) return withLimit(rig, joint, 'limit', { [stop]: inFileUnits(position, freedom) });
  // Which way a joint counts is easy to mistake, so stops that cross change places.
  const [min, max] = (stop === 'min' ? [position, limit.max] : [limit.min, position]).sort((a, b) => a - b);
  const bound = (value: number) => (Number.isFinite(value) ? inFileUnits(value, freedom) : undefined);
  return writeNode(rig, limit.node, {
    [stopParam(rig, limit.node, 'min')]: bound(min),
    [stopParam(rig, limit.node, 'max')]: bound(max),
  });
}

/** Makes the joint's cone a round one about its axis, `swing` wide on each side, adding a cone limit if it has none. */
export function setCone(rig: Rig, joint: SceneJoint, swing: number): Rig {
  const params = { swing: tidyDegrees(swing), swingZ: undefined, centerY: 0, centerZ: 0 };
  return joint.cones.length > 0
    ? writeNode(rig, joint.cones[0].node, params)
    : withLimit(rig, joint, 'coneLimit', params);
}
