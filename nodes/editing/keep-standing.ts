import { add } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { Graph } from '../analysis/graph.ts';
import { tidyPoint, writeNode } from '../building/write.ts';
import type { Rig } from '../document/rig.ts';
import { Bulk } from './bulk.ts';

/** In metres. */
const TOUCHING = 1e-3;

export const hasGround = ({ nodes }: Graph): boolean =>
  [...nodes.values()].some(({ type, values }) => type?.type === 'world' && values.ground);

/** A body that stood on the ground `before` it was resized stands on it still, unless something is fitted to its place. */
export function keepStanding(before: Rig, after: Rig, id: string): Rig {
  const graph = analyze(before);
  const [old, now] = [graph.nodes.get(id), analyze(after).nodes.get(id)];
  if (old?.type?.type !== 'body' || old.status !== 'running' || now?.status !== 'running') return after;
  // Joints have their anchors in rig space, and would be left behind.
  const isJoined = old.outgoing.some(({ output }) => output.kind === 'body');
  if (!hasGround(graph) || isJoined || Math.abs(new Bulk(old).bounds.min[1]) > TOUCHING) return after;
  const { pose, bounds } = new Bulk(now);
  return writeNode(after, id, { position: tidyPoint(add(pose.position, [0, -bounds.min[1], 0])) });
}
