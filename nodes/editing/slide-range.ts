import { rotate } from '../../engine/math/quaternion.ts';
import { X_AXIS } from '../../engine/math/vector.ts';
import type { Graph, GraphNode } from '../analysis/graph.ts';
import { Bulk } from './bulk.ts';
import { isDynamic, sourceOf } from './joint-load.ts';
import { hasGround } from './keep-standing.ts';

/** In metres, each way. */
const REACH = 1;
/** The sine of the least slope that counts as going up. */
const LEVEL = 0.1;

/** Where the ground is within reach, the range ends on it, and lets the body rise by its own height, as a gate does. */
export function slideRange(slider: GraphNode, graph: Graph): { min: number; max: number } {
  const either = { min: -REACH, max: REACH };
  const [a, b] = [sourceOf(slider, 'a'), sourceOf(slider, 'b')];
  const body = [b, a].find(isDynamic);
  if (!body || !hasGround(graph)) return either;
  const plan = slider.type!.joint!.plan(slider.values, graph.start);
  const rise = plan.kind === 'frame' ? rotate(plan.frameA.quaternion, X_AXIS)[1] * (body === b ? 1 : -1) : 0;
  const { min, max } = new Bulk(body).bounds;
  const down = Math.floor((100 * Math.max(0, min[1])) / Math.abs(rise) + 1e-6) / 100;
  if (Math.abs(rise) < LEVEL || down >= REACH) return either;
  const up = Math.max(REACH, Number((max[1] - min[1]).toFixed(1)));
  return rise > 0 ? { min: 0 - down, max: up } : { min: -up, max: down };
}
