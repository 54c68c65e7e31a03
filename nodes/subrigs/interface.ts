// The sockets of a sub-rig, as its Input and Output nodes give them.
import { compareText, type Graph, type GraphNode, type Link } from '../analysis/graph.ts';
import { quantityOf } from '../analysis/node-view.ts';
import { isValueKind, type Input, type Output, type Values, type WireKind } from '../catalog/declaration.ts';
import type { Made } from '../catalog/generators/generator.ts';
import { group, vector } from '../catalog/inputs.ts';
import { forMeasure } from '../catalog/quantities.ts';
import { splitAddress } from '../document/address.ts';
import { wiresInto, wiresOutOf } from '../document/lookup.ts';
import type { Rig } from '../document/rig.ts';
import { findName } from '../values/names.ts';

export const placementInputs = group(
  { section: 'Placement' },
  {
    position: vector('Position', 'Of the origin of the sub-rig.', [0, 0, 0], {
      quantity: 'length',
      timing: 'start',
      space: 'point',
    }),
    rotation: vector('Rotation', 'Euler angles in the order XYZ.', [0, 0, 0], {
      quantity: 'angle',
      timing: 'start',
      space: 'rotation',
    }),
  },
);

/** In the order of their cards, from the top. */
function portsOf(definition: Rig, graph: Graph, side: 'input' | 'output'): GraphNode[] {
  const height = ({ id }: GraphNode): number => definition.layout.get(id)?.[1] ?? 0;
  return [...graph.nodes.values()]
    .filter(({ type, status }) => type?.port === side && status !== 'muted')
    .sort((a, b) => height(a) - height(b) || compareText(a.id, b.id));
}

/** A port's kind is the name of the socket that its wires use. */
const kindAt = (address: string | undefined, sockets: object) =>
  (address && findName(splitAddress(address).socket, sockets)) as WireKind | undefined;

const labelOf = ({ id, source }: GraphNode): string =>
  source.label ?? id[0].toUpperCase() + id.slice(1).replaceAll('-', ' ');

function inputFor(port: GraphNode, kind: WireKind, links: readonly Link[]): Input {
  const [first] = links as readonly (Link | undefined)[];
  const isLive = links.every(({ input }) => input.timing !== 'start');
  const help = first
    ? `${forMeasure(first.input.label, first.to.measure)} of "${first.to.id}". ${first.input.help}`
    : '';
  const socket = { kind, label: labelOf(port), help, timing: isLive ? 'live' : 'start' } as const;
  if (!isValueKind(kind)) {
    const many = first !== undefined && links.every(({ input }) => input.many);
    return { ...socket, many, default: many ? [] : undefined };
  }
  const initial = port.typed[kind] ?? first?.to.typed[first.inputName] ?? '';
  if (first?.input.kind !== kind) return { ...socket, section: 'Inputs', default: initial };
  const { min, max, integer, slider, choices, direction, trigger } = first.input;
  return {
    ...{ ...socket, section: 'Inputs', default: initial, min, max, integer, choices, direction, trigger },
    quantity: quantityOf(first.input, first.to),
    slider: slider && forMeasure(slider, first.to.measure),
  };
}

/** `graph` is that of the definition by itself. A port with no wire has no kind yet, and gives no socket. */
export function inputsOf(definition: Rig, graph: Graph): Record<string, Input> {
  const entries = portsOf(definition, graph, 'input').flatMap((port) => {
    const wires = wiresOutOf(definition, port.id);
    const kind = kindAt(wires[0]?.from, port.type!.outputs);
    if (!kind || Object.hasOwn(placementInputs, port.id)) return [];
    return [
      [
        port.id,
        inputFor(
          port,
          kind,
          wires.flatMap((wire) => graph.links.get(wire) ?? []),
        ),
      ] as const,
    ];
  });
  return Object.fromEntries(entries);
}

export function outputsOf(definition: Rig, graph: Graph): Record<string, Output<Values, Made>> {
  const entries = portsOf(definition, graph, 'output').flatMap((port) => {
    const [wire] = wiresInto(definition, port.id);
    const kind = kindAt(wire?.to, port.type!.inputs);
    if (!kind) return [];
    const link = graph.links.get(wire);
    const output: Output<Values, Made> = {
      kind,
      label: labelOf(port),
      help: link ? `${forMeasure(link.output.label, link.from.measure)} of "${link.from.id}". ${link.output.help}` : '',
      quantity: link && quantityOf(link.output, link.from),
      relayed: true,
      ...(isValueKind(kind) && { read: (made) => made.relay(port.id) }),
    };
    return [[port.id, output] as const];
  });
  return Object.fromEntries(entries);
}
