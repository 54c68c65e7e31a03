import { World, type Part, type Shape } from '../../../../engine/index.ts';
import { add, DOWN, normalize, scale, subtract, type Vec3 } from '../../../../engine/math/vector.ts';
import type { Graph, GraphNode } from '../../../analysis/graph.ts';
import { makerOf } from '../../../document/address.ts';
import { Bulk, meetingPoint } from '../../../editing/bulk.ts';
import { convexPartsAt, partsOf } from '../../bodies/body.ts';
import type { ValuesOf } from '../../declaration.ts';
import { choice, flag, number } from '../../inputs.ts';
import type { Blueprint } from '../blueprint.ts';
import { COPY_TURN } from '../copies.ts';
import { defineGenerator, JOINT_READINGS } from '../generator.ts';
import { bodiesInput, DRIVES, glueInputs } from '../shared-inputs.ts';

/** A heap of bodies in one place would otherwise get a joint for every pair. */
const MOST_JOINTS_EACH = 26;

const inputs = {
  bodies: bodiesInput('The bodies to join. Left empty: all in the rig, or in the sub-rig that this node is in.'),
  ...glueInputs,
  joint: choice('Joint', 'What joins each pair.', { weld: 'Weld', ball: 'Ball' }, { timing: 'fixed' }),
  tolerance: number('Tolerance', 'Bodies that start this near count as touching.', 0.005, {
    quantity: 'length',
    timing: 'start',
    min: 1e-4,
    max: 1e4,
    slider: [0.001, 0.1],
  }),
  ground: flag('To the ground', 'Also joins to the world what stands on y = 0.', false, { timing: 'start' }),
};

/** A box grows along one axis at a time, so that boxes in a grid which share only an edge or a corner do not count. */
function grown(shape: Shape, margin: number): Shape[] {
  if (shape.type === 'box') {
    const [x, y, z] = scale(shape.size, 0.999);
    const [wide, tall, deep] = shape.size.map((edge) => edge + 2 * margin);
    const sizes: Vec3[] = [
      [wide, y, z],
      [x, tall, z],
      [x, y, deep],
    ];
    return sizes.map((size) => ({ ...shape, size }));
  }
  if (shape.type === 'cylinder')
    return [{ ...shape, radius: shape.radius + margin, length: shape.length + 2 * margin }];
  if ('radius' in shape) return [{ ...shape, radius: shape.radius + margin }];
  if (shape.type === 'mesh') return [];
  const middle = scale(shape.points.reduce(add), 1 / shape.points.length);
  return [
    {
      ...shape,
      points: shape.points.map((point) => add(point, scale(normalize(subtract(point, middle)), 2 * margin))),
    },
  ];
}

/** The convex parts of a body in rig space. A mesh is found from the other side. */
const probesOf = ({ values, pose }: Bulk, margin: number): Part[] =>
  convexPartsAt(values, pose).flatMap((part) => grown(part.shape, margin).map((shape) => ({ ...part, shape })));

function candidates({ bodies }: ValuesOf<typeof inputs>, owner: string, graph: Graph): GraphNode[] {
  const scope = makerOf(owner);
  const nodes = bodies.length > 0 ? bodies.flatMap((id) => graph.nodes.get(id) ?? []) : [...graph.nodes.values()];
  const isNear = ({ id }: GraphNode): boolean => bodies.length > 0 || scope === undefined || id.startsWith(`${scope}/`);
  return nodes.filter((node) => node.status === 'running' && node.type!.type === 'body' && isNear(node));
}

/** The bodies that a joint already ties it to. `undefined` is the world. */
const partnersOf = ({ outgoing }: GraphNode): Set<unknown> =>
  new Set(
    outgoing.flatMap(({ to, output }) => (output.kind === 'body' && to.type!.joint ? [to.values.a, to.values.b] : [])),
  );

function make(values: ValuesOf<typeof inputs>, blueprint: Blueprint, graph: Graph): void {
  const nodes = candidates(values, blueprint.owner, graph);
  const bulks = nodes.map((node) => new Bulk(node));
  const world = new World({ ground: true });
  for (const { values, pose } of bulks) world.addBody({ parts: partsOf(values), ...pose, motion: 'static' });
  const partners = nodes.map(partnersOf);
  const moves = (i: number): boolean => bulks[i].values.motion === 'dynamic';
  let joints = 0;
  const join = (a: number | undefined, b: number, anchor: Vec3): void => {
    const id = `joint-${++joints}`;
    blueprint.add(id, values.joint, { anchor });
    if (a !== undefined) blueprint.wireFromOutside(`${nodes[a].id}.body`, `${id}.a`);
    blueprint.wireFromOutside(`${nodes[b].id}.body`, `${id}.b`);
    blueprint.passAll(DRIVES, id);
  };

  bulks.forEach((bulk, b) => {
    if (!moves(b)) return;
    const probes = probesOf(bulk, values.tolerance);
    const touched = new Set(probes.flatMap((probe) => world.overlapping(probe).map(({ index }) => index)));
    const loose = [...touched].filter((a) => (a < b || !moves(a)) && !partners[b].has(nodes[a].id));
    for (const a of loose.slice(-MOST_JOINTS_EACH)) join(a, b, meetingPoint(bulks[a], bulk));
    if (!values.ground || partners[b].has(undefined)) return;
    if (probes.some((probe) => world.castShape(probe, DOWN, 0, (body) => body === null))) {
      join(undefined, b, bulk.nearestPoint([bulk.pose.position[0], 0, bulk.pose.position[2]]));
    }
  });
  if (joints === 0) {
    blueprint.warn(
      'tolerance',
      'no loose bodies touch at the start, so it joins nothing. Move them together, or raise the tolerance.',
    );
  }
}

export const weldTouching = defineGenerator({
  type: 'weldTouching',
  title: 'Weld whatever touches',
  help: 'Joins each pair of bodies that touch at the start and have no joint yet. It makes joint-1, joint-2…',
  aliases: ['auto weld', 'glue', 'mortar', 'destructible', 'fracture', 'generator'],
  inputs,
  outputs: JOINT_READINGS,
  card: { values: ['joint', 'tolerance', 'ground'], reading: 'breaks' },
  // Copies include the welds of bodies that it is given. With none given, it welds the copies too.
  turn: ({ bodies }) => (bodies.length > 0 ? COPY_TURN - 1 : COPY_TURN + 1),
  size: ({ bodies }) => ({ bodies: 0, nodes: bodies.length }),
  make,
});
