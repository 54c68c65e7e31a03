// Turns some nodes into a sub-rig, and leaves one copy of it in their place. The rig moves as it did.
import { IDENTITY } from '../../engine/math/quaternion.ts';
import { add, scale, ZERO, type Vec3 } from '../../engine/math/vector.ts';
import { analyze, typeFinderOf } from '../analysis/analyze.ts';
import type { Graph, Link } from '../analysis/graph.ts';
import { forMeasure } from '../catalog/quantities.ts';
import { ownerOf } from '../document/address.ts';
import { addNode, removeNodes } from '../document/edits.ts';
import { extractRig } from '../document/fragments.ts';
import { idSource } from '../document/ids.ts';
import { wiresInto } from '../document/lookup.ts';
import { removeAnnotations } from '../document/presentation.ts';
import type { Json, JsonObject, Point, Rig, RigNode, Wire } from '../document/rig.ts';
import { carriedNode } from './instantiate.ts';
import { placementInputs } from './interface.ts';
import { setSubrig } from './library.ts';
import { subrigType } from './names.ts';

/** On the ground under the middle of the bodies, to a decimetre, so that heights read the same inside. */
function originOf(graph: Graph, ids: ReadonlySet<string>): Vec3 {
  const bodies = [...graph.nodes.values()].filter(({ id, type }) => type?.type === 'body' && ids.has(ownerOf(id)));
  const sum = bodies.reduce((total, { id }) => add(total, graph.start.pose(id).position), ZERO);
  const [x, , z] = scale(sum, 10 / Math.max(1, bodies.length));
  return [Math.round(x) / 10 + 0, 0, Math.round(z) / 10 + 0];
}

/** Where several wires from one output cross the border, they share a port. */
function bySource(wires: readonly Wire[], graph: Graph): Link[][] {
  const groups = new Map<string, Link[]>();
  for (const link of wires.flatMap((wire) => graph.links.get(wire) ?? [])) {
    groups.set(link.wire.from, [...(groups.get(link.wire.from) ?? []), link]);
  }
  return [...groups.values()];
}

function defaultOf({ to, inputName, input, output }: Link): JsonObject {
  const value = to.values[inputName] as Json;
  const isValue = ['number', 'vector', 'flag'].includes(output.kind) && value !== null;
  return isValue ? { [output.kind]: output.kind === input.kind ? value : value !== 0 } : {};
}

export interface Grouping {
  readonly rig: Rig;
  /** Of the copy, and of the sub-rig. */
  readonly id: string;
  readonly name: string;
}

/** The world stays outside. The ports have no layout yet. */
export function groupNodes(
  rig: Rig,
  nodeIds: Iterable<string>,
  annotationIds: Iterable<string> = [],
  wanted = 'sub-rig',
): Grouping {
  const graph = analyze(rig);
  const ids = new Set(
    [...nodeIds].filter((id) => graph.nodes.get(id)?.type?.family !== 'world' && !graph.nodes.get(id)?.type?.port),
  );
  const inner = extractRig(rig, ids, annotationIds);
  const origin = originOf(graph, ids);
  const name = idSource(rig.subrigs?.keys() ?? [])(wanted);
  const corners = [...inner.layout.values()];
  const least = (axis: 0 | 1): number => corners.reduce((low, corner) => Math.min(low, corner[axis]), Infinity);
  const { rig: outer, id } = addNode(
    removeAnnotations(
      removeNodes(rig, ids),
      inner.annotations.map((each) => each.id),
    ),
    {
      type: subrigType(name),
      id: name,
      params: origin.some(Boolean) ? { position: origin } : {},
      position: corners.length > 0 ? ([least(0), least(1)] satisfies Point) : undefined,
    },
  );

  const freshId = idSource([...ids, ...Object.keys(placementInputs), 'bodies']);
  const [ports, innerWires, outerWires]: [RigNode[], Wire[], Wire[]] = [[], [], []];
  const isIn = (address: string): boolean => ids.has(ownerOf(address));
  const entering = rig.wires.filter(({ from, to }) => !isIn(from) && isIn(to));
  const leaving = rig.wires.filter(({ from, to }) => isIn(from) && !isIn(to));
  for (const links of bySource(entering, graph)) {
    const [{ wire, from, to, input, inputName, output }] = links;
    const isNamedBySource = input.default === undefined || input.many;
    const port = freshId(isNamedBySource ? ownerOf(from.id) : inputName);
    const label = isNamedBySource ? from.source.label : forMeasure(input.label, to.measure);
    ports.push({ id: port, type: 'input', ...(label && { label }), params: defaultOf(links[0]) });
    innerWires.push(...links.map((link) => ({ ...link.wire, from: `${port}.${output.kind}` })));
    outerWires.push({ from: wire.from, to: `${id}.${port}` });
  }
  // A wire that leaves goes on addressing its node, through the copy, unless an Output can carry it.
  const carried = new Set<Wire>();
  for (const links of bySource(leaving, graph)) {
    const [{ wire, from, output, outputName }] = links;
    if (output.kind === 'choice' || outputName === 'bodies') continue;
    const port = freshId(`${from.id}-${outputName}`);
    ports.push({ id: port, type: 'output', params: {} });
    innerWires.push({ from: wire.from, to: `${port}.${output.kind}` });
    outerWires.push(...links.map((link) => ({ ...link.wire, from: `${id}.${port}` })));
    for (const link of links) carried.add(link.wire);
  }
  for (const wire of leaving) if (!carried.has(wire)) outerWires.push({ ...wire, from: `${id}/${wire.from}` });
  for (const wire of entering) if (!graph.links.has(wire)) outerWires.push({ ...wire, to: `${id}/${wire.to}` });

  const inward = { position: scale(origin, -1), quaternion: IDENTITY };
  const nodes = inner.nodes.map((node) =>
    carriedNode(node, inward, typeFinderOf(rig), (input) =>
      wiresInto(rig, node.id).some(({ to }) => to === `${node.id}.${input}`),
    ),
  );
  const definition = { ...inner, nodes: [...nodes, ...ports], wires: [...inner.wires, ...innerWires] };
  return { rig: setSubrig({ ...outer, wires: [...outer.wires, ...outerWires] }, name, definition), id, name };
}
