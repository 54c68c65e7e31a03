// What a joint has to carry and to move.
import { distance, length, type Vec3 } from '../../engine/math/vector.ts';
import type { Graph, GraphNode, Link } from '../analysis/graph.ts';
import { Bulk } from './bulk.ts';

const EARTH_GRAVITY = 9.81;

export interface Load {
  readonly mass: number;
  /** Its weight, and never less than on Earth, so that motors in weightless rigs have something to go by. */
  readonly force: number;
  /** The moment of that weight about the anchor, were it all held out level. */
  readonly torque: number;
}

export const sourceOf = (node: GraphNode, input: string): GraphNode | undefined =>
  node.incoming.find((link) => link.inputName === input)?.from;

export const isDynamic = (body: GraphNode | undefined): body is GraphNode =>
  body?.status === 'running' && body.values.motion === 'dynamic';

/** Not a mirror, a camera or a sensor, which take a body without holding it. A chain or a bridge has ends as a joint does. */
const ties = ({ to, inputName, output }: Link): boolean =>
  output.kind === 'body' && to.type?.family !== 'signal' && (inputName === 'a' || inputName === 'b');

/** The dynamic bodies on either side of the joint, and all that they are joined to, short of crossing it. */
function sideOf(joint: GraphNode, end: string): Set<GraphNode> {
  const side = new Set([sourceOf(joint, end)].filter(isDynamic));
  for (const body of side) {
    for (const { to } of body.outgoing.filter(ties)) {
      if (to === joint) continue;
      for (const other of [sourceOf(to, 'a'), sourceOf(to, 'b')].filter(isDynamic)) side.add(other);
    }
  }
  return side;
}

/** Whether the world, or a body that forces do not move, holds one of `bodies` by some joint other than `except`. */
function isGrounded(bodies: ReadonlySet<GraphNode>, except: GraphNode): boolean {
  const holds = (joint: GraphNode): boolean =>
    joint !== except && !['a', 'b'].every((end) => isDynamic(sourceOf(joint, end)));
  return bodies.size === 0 || [...bodies].some((body) => body.outgoing.some((link) => ties(link) && holds(link.to)));
}

export function loadOn(joint: GraphNode, graph: Graph): Load {
  const [a, b] = [sideOf(joint, 'a'), sideOf(joint, 'b')];
  // The load is what hangs beyond the joint. Where neither side is held, as in a vehicle, it is both.
  const carried =
    isGrounded(a, joint) && b.size > 0 ? b : isGrounded(b, joint) && a.size > 0 ? a : new Set([...a, ...b]);
  const bulks = [...carried].map((body) => new Bulk(body));
  const world = [...graph.nodes.values()].find((node) => node.type?.family === 'world');
  const gravity = Math.max(EARTH_GRAVITY, world ? length(world.values.gravity as Vec3) : 0);
  const anchor =
    (joint.values.anchor as Vec3 | null) ?? graph.start.pose((joint.values.b ?? joint.values.a) as string).position;

  const mass = bulks.reduce((sum, bulk) => sum + bulk.mass, 0) || 1;
  const moment =
    bulks.reduce((sum, bulk) => sum + bulk.mass * Math.max(distance(bulk.pose.position, anchor), bulk.radius / 2), 0) ||
    1;
  return { mass, force: mass * gravity, torque: moment * gravity };
}
