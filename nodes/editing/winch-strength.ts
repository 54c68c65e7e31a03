// How strong a winch's rope must be, to bear its load and little more.
import type { Graph, GraphNode } from '../analysis/graph.ts';
import { isDynamic, sourceOf, type Load } from './joint-load.ts';
import { ropeTravel } from './rope-travel.ts';

/** In metres a second. A new winch hauls at this. */
export const WINCH_SPEED = 0.25;
/**
 * A winch changes speed within a step. At worst it slackens, and hauls again just as the falling load has used up the
 * slack: the load's speed then changes by twice the winch's range, within a new breakage's window of 1/60 s.
 */
const JERK = 2 * 60;
const MARGIN = 1.1;
/** Beyond this, the pull depends too much on just where the load is. */
const MOST_GEARING = 2;

/** From its fastest hauling to its fastest paying out, or to rest. A select, a key, an axis or a knob gives its own range. */
function speedRange(winch: GraphNode): number {
  const link = winch.incoming.find(({ inputName }) => inputName === 'speed');
  const { ifTrue, ifFalse, scale, min, max } = link?.from.values ?? {};
  const reverse = link?.from.type?.type === 'keyAxis' && -Number(scale);
  const speeds = [ifTrue, ifFalse, scale, reverse, min, max].map((speed) => Number(speed) || 0);
  const wired = link?.output.kind === 'flag' ? 1 : Math.max(0, ...speeds) - Math.min(0, ...speeds);
  const range = wired || Math.abs(Number(winch.typed.speed));
  return winch.typed.mode === 'servo' ? 2 * (range || 1) : range || WINCH_SPEED;
}

const isLever = (body: GraphNode): boolean =>
  body.outgoing.some(({ to: { type } }) => type?.joint?.kind === 'frame' && !['slider', 'weld'].includes(type.type));

/** Nothing unless `rope` has a winch of known speed that lifts its load directly, and not by a lever. */
export function winchStrength(rope: GraphNode, { mass, force }: Load, graph: Graph): number | undefined {
  const winch = sourceOf(rope, 'motor');
  if (rope.type!.type !== 'rope' || !winch || winch.typed.mode === 'spring') return undefined;
  if ([sourceOf(rope, 'a'), sourceOf(rope, 'b')].filter(isDynamic).some(isLever)) return undefined;
  const gearing = ropeTravel(rope, graph)?.gearing ?? 1;
  return gearing < MOST_GEARING ? MARGIN * gearing * (force + gearing * mass * JERK * speedRange(winch)) : undefined;
}
