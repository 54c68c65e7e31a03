// The lengths that a rope passes through as the body on it goes from one stop of its slider or hinge to the other.
import { fromAxisAngle, rotate } from '../../engine/math/quaternion.ts';
import { add, distance, scale, subtract, X_AXIS, type Vec3 } from '../../engine/math/vector.ts';
import type { Graph, GraphNode } from '../analysis/graph.ts';
import { endsOf } from '../catalog/joints/distance-joint.ts';
import { isDynamic, sourceOf } from './joint-load.ts';

/** In metres, and as a share of the travel. A winch halts this far short, so that its load does not coast into the stop. */
const SHORT = { most: 0.02, share: 0.05 };
const SAMPLES = 64;

/** The length at which to halt a winch that hauls in from `from`, and whose load meets a stop at `stop`. */
export function shortOfStop(from: number, stop: number): number {
  const gap = Math.min(SHORT.most, SHORT.share * Math.abs(from - stop));
  return Number((stop + gap).toFixed(gap < SHORT.most ? 3 : 2));
}

/** Where a point of `body` can be, if `guide` holds that body to something fixed and has a stop at each end. */
function sweep(guide: GraphNode, body: GraphNode, point: Vec3, graph: Graph): Vec3[] | undefined {
  const { type, values, status } = guide;
  if (status !== 'running' || (type?.type !== 'slider' && type?.type !== 'hinge')) return undefined;
  const [a, b] = [sourceOf(guide, 'a'), sourceOf(guide, 'b')];
  const plan = type.joint!.plan(values, graph.start);
  if (plan.kind !== 'frame' || isDynamic(b === body ? a : b)) return undefined;
  const { limits } = type.joint!.settings(values);
  const [min, max] = [Math.max(...limits.map((each) => each.min)), Math.min(...limits.map((each) => each.max))];
  if (!Number.isFinite(min) && !Number.isFinite(max)) return undefined;
  // An open end is taken to be where the body starts, as a gate does on the ground.
  const [from, to] = [min, max].map((stop) => (Number.isFinite(stop) ? stop : 0));
  const { position: anchor, quaternion } = plan.frameA;
  const axis = scale(rotate(quaternion, X_AXIS), b === body ? 1 : -1);
  return Array.from({ length: SAMPLES + 1 }, (_, i) => {
    const moved = from + ((to - from) * i) / SAMPLES;
    return type.type === 'slider'
      ? add(point, scale(axis, moved))
      : add(anchor, rotate(fromAxisAngle(axis, moved), subtract(point, anchor)));
  });
}

/** The joint that guides `body` between stops, and the places of `point` from its min stop to its max. */
export function guidedPath(body: GraphNode, point: Vec3, graph: Graph): { guide: string; points: Vec3[] } | undefined {
  for (const { to } of body.outgoing) {
    const points = sweep(to, body, point, graph);
    if (points) return { guide: to.id, points };
  }
  return undefined;
}

interface RopeTravel {
  readonly shortest: number;
  readonly longest: number;
  readonly guide: string;
  /** The guide's stop that hauling in leads to. */
  readonly stop: 'min' | 'max';
  /** The most that the tied point moves for each metre of rope: 1 for a straight pull. */
  readonly gearing: number;
}

/** Nothing unless one end is fixed, and the other is on a body that is guided between stops. */
export function ropeTravel(rope: GraphNode, graph: Graph): RopeTravel | undefined {
  const [a, b] = [sourceOf(rope, 'a'), sourceOf(rope, 'b')];
  if (isDynamic(a) === isDynamic(b)) return undefined;
  const { frameA, frameB } = endsOf(rope.values, graph.start);
  const [body, tied, hook] = isDynamic(b) ? [b, frameB, frameA] : [a!, frameA, frameB];
  const path = guidedPath(body, tied.position, graph);
  if (!path) return undefined;
  const lengths = path.points.map((point) => distance(point, hook.position));
  const leastHaul = Math.min(...lengths.slice(1).map((length, i) => Math.abs(length - lengths[i])));
  return {
    shortest: Math.min(...lengths),
    longest: Math.max(...lengths),
    guide: path.guide,
    stop: lengths[0] < lengths[SAMPLES] ? 'min' : 'max',
    gearing: distance(path.points[0], path.points[1]) / leastHaul,
  };
}
