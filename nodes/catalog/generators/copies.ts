// What an array and a mirror share: which nodes belong to some bodies, and how a copy of them is wired.
import { canChange, type Graph, type GraphNode, type Link } from '../../analysis/graph.ts';
import { idSource } from '../../document/ids.ts';
import type { Report } from '../declaration.ts';
import type { Blueprint, Params } from './blueprint.ts';
import type { Size } from './generator.ts';
import { bodiesInput, driveInputs, DRIVES, paramsFor } from './shared-inputs.ts';

export const copyInputs = {
  bodies: bodiesInput(
    'The bodies to copy. The joints that hold them come too, with their limits, motors and breakage.',
  ),
  limit: { ...driveInputs.limit, help: 'More stops, for each copied joint that moves.' },
  motor: { ...driveInputs.motor, help: 'More drives, for each copied joint that moves.' },
  breakage: { ...driveInputs.breakage, help: 'The load at which each copied joint breaks.' },
};

/** Copies are made after the generators that make things from nothing, so that they include those joints. */
export const COPY_TURN = 2;

export function checkCopied({ bodies }: { readonly bodies: readonly string[] }, report: Report): void {
  if (bodies.length === 0) report.idle('bodies', 'it copies nothing yet. Wire one or more bodies to it.');
}

/** The bodies, the joints that hold them, and the gears between those joints. A joint holds its b, or its a if b is the world. */
export function originals(graph: Graph, bodies: readonly string[]): GraphNode[] {
  const chosen = new Set(bodies.flatMap((id) => graph.nodes.get(id) ?? []));
  for (const node of chosen) {
    for (const { to, inputName } of node.outgoing) {
      if (to.status !== 'running' || !to.type!.joint || !['a', 'b'].includes(inputName)) continue;
      const ends = to.incoming.filter((link) => link.inputName === 'a' || link.inputName === 'b');
      const held = to.type!.joint.kind === 'coupling' ? ends : ends.slice(-1);
      if (held.every(({ from }) => chosen.has(from))) chosen.add(to);
    }
  }
  return [...chosen];
}

export function sizeOfCopies(copies: number, bodies: readonly string[], graph: Graph | undefined): Size {
  const nodes = graph ? originals(graph, bodies).length : 1;
  return { bodies: copies * (graph ? bodies.length : 1), nodes: copies * nodes };
}

/** A wire that places a node in rig space would put the copy where the original is. */
const places = ({ input }: Link): boolean => input.space !== undefined;

/** Gives copies ids that follow the originals': `car/wheel` becomes `car-wheel` and then a suffix. */
export function copyNamer(): (original: GraphNode, suffix: string) => string {
  const freshId = idSource([]);
  return ({ id }, suffix) => freshId(id.replaceAll('/', '-') + suffix);
}

/** Adds a copy of each of `ids`' keys, with `changes` to its start values. What fed the originals feeds the copies. */
export function addCopies(
  blueprint: Blueprint,
  ids: ReadonlyMap<GraphNode, string>,
  changes: (original: GraphNode) => Params,
): void {
  for (const [node, id] of ids) {
    const type = node.type!;
    const values = { ...node.typed, ...changes(node) };
    blueprint.add(id, type.type, paramsFor(type.inputs, type.inputs, values));
    for (const link of node.incoming) {
      if (places(link) || (type.type === 'part' && link.input.kind === 'vector')) continue;
      const [copy, to] = [ids.get(link.from), `${id}.${link.inputName}`];
      if (copy) blueprint.wire(`${copy}.${link.outputName}`, to);
      else blueprint.wireFromOutside(`${link.from.id}.${link.outputName}`, to);
    }
    if (type.type === 'body') blueprint.expose('bodies', `${id}.body`);
    if (type.joint) blueprint.passAll(type.joint.freedoms(node.typed).length > 0 ? DRIVES : ['breakage'], id);
  }
}

/** The start values that wires give, where a copy cannot be given those wires. */
export function placedByWires({ incoming, values }: GraphNode): Params {
  return Object.fromEntries(incoming.filter(places).map(({ inputName }) => [inputName, values[inputName]])) as Params;
}

export function warnOfMovingPlaces(blueprint: Blueprint, nodes: readonly GraphNode[]): void {
  const link = nodes.flatMap(({ incoming }) => incoming).find((each) => places(each) && canChange(each));
  if (!link) return;
  const text = `a wire moves ${link.to.id}.${link.inputName} in a run, but its copy keeps the start value. Unpack to wire the copy too.`;
  blueprint.warn('bodies', text);
}
