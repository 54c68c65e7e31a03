// A node as the editor shows it: every label, unit and value settled for its place in the graph.
import type {
  Choice,
  Family,
  Input,
  InputKind,
  NodeType,
  Output,
  Start,
  Timing,
  Value,
  WireKind,
} from '../catalog/declaration.ts';
import { forMeasure, UNITS, type Quantity } from '../catalog/quantities.ts';
import type { RigNode } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import { findName } from '../values/names.ts';
import { timingOf, type GraphNode, type Status } from './graph.ts';

interface SocketView {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly quantity?: Quantity;
  /** Empty for a plain number. */
  readonly unit: string;
  /** False while it has no effect: hide it, unless it is wired. */
  readonly applies: boolean;
  readonly wired: boolean;
  /** Whether the card shows it of its own accord. */
  readonly onCard: boolean;
}

export interface InputView
  extends SocketView, Pick<Input, 'none' | 'min' | 'max' | 'integer' | 'trigger' | 'many' | 'section'> {
  readonly kind: InputKind;
  readonly timing: Timing;
  /** It has no value of its own: only a wire can give it. */
  readonly link: boolean;
  /** What was typed, read into its proper form, or else the default. `null` only where `none` is set, and for links. */
  readonly value: Value;
  /** What stands in while `value` is `null`, such as the anchor that a joint takes from its body. */
  readonly automatic?: Value;
  readonly default: Value;
  /** Whether the file gives it a value. */
  readonly isSet: boolean;
  readonly slider?: readonly [number, number];
  readonly choices?: readonly Choice[];
  /** The outputs that feed it, as `node.socket`. */
  readonly sources: readonly string[];
}

export interface OutputView extends SocketView {
  readonly kind: WireKind;
  /** A number, vector or flag that a run can show. */
  readonly reading: boolean;
}

export interface NodeView {
  readonly id: string;
  readonly node: RigNode;
  /** `undefined` for a type that this release does not know. */
  readonly type?: NodeType;
  readonly family?: Family;
  /** Of its type. */
  readonly title: string;
  readonly status: Status;
  readonly inputs: readonly InputView[];
  readonly outputs: readonly OutputView[];
  /** The name of the card's main reading. */
  readonly reading?: string;
  readonly problems: readonly Problem[];
}

const VALUES_ON_CARD = 3;
const LINK_KINDS: readonly InputKind[] = ['body', 'part', 'joint', 'limit', 'motor', 'breakage'];

export function quantityOf({ quantity }: Input | Output, node: GraphNode): Quantity | undefined {
  return typeof quantity === 'function' ? quantity(node.values, node) : quantity && forMeasure(quantity, node.measure);
}

function socketView(name: string, socket: Input | Output, node: GraphNode) {
  const quantity = quantityOf(socket, node);
  return {
    name,
    label: forMeasure(socket.label, node.measure),
    help: socket.help,
    quantity,
    unit: quantity ? UNITS[quantity] : '',
    applies: socket.applies?.(node.values, node) ?? true,
  };
}

/** The values that stand in for those that are `null`. They are all of a view that can depend on other nodes' values. */
export function automaticValues(node: GraphNode, start: Start): Record<string, Value> {
  const values: Record<string, Value> = {};
  for (const name in node.type?.inputs) {
    const { automatic } = node.type.inputs[name];
    if (automatic && node.typed[name] === null) values[name] = automatic(node.values, node, start);
  }
  return values;
}

function inputViews(node: GraphNode, type: NodeType, automatic: Record<string, Value>): InputView[] {
  const given = new Set(Object.keys(node.source.params).map((key) => findName(key, type.inputs)));
  const onCard = type.card.values
    .filter((name) => given.has(name) || !type.card.onceSet?.includes(name))
    .filter((name) => type.inputs[name].applies?.(node.values, node) ?? true)
    .slice(0, VALUES_ON_CARD);
  return Object.entries(type.inputs).map(([name, input]) => {
    const { kind, none, min, max, integer, trigger, many, section } = input;
    const socket = socketView(name, input, node);
    const link = LINK_KINDS.includes(kind);
    const sources = node.incoming
      .filter((each) => each.inputName === name)
      .map((each) => `${each.from.id}.${each.outputName}`);
    const settle = (value: unknown) =>
      (link ? null : (value ?? (none === undefined ? (automatic[name] ?? null) : null))) as Value;
    const isOffered = ({ value }: Choice): boolean =>
      value === node.typed[name] || (input.offers?.(value, node) ?? true);
    return {
      ...socket,
      ...{ kind, none, min, max, integer, trigger, many, section, link, sources },
      wired: sources.length > 0,
      onCard: link ? socket.applies : onCard.includes(name),
      timing: timingOf(input, node.typed),
      value: settle(node.typed[name]),
      automatic: automatic[name],
      default: settle(input.default),
      isSet: given.has(name),
      slider: input.slider && forMeasure(input.slider, node.measure),
      choices: input.choices?.filter(isOffered),
    };
  });
}

function outputViews(node: GraphNode, type: NodeType): OutputView[] {
  const wired = new Set(node.outgoing.map((link) => link.outputName));
  return Object.entries(type.outputs).map(([name, output]) => {
    const socket = socketView(name, output, node);
    const reading = !LINK_KINDS.includes(output.kind);
    const onCard = socket.applies && (!reading || name === type.card.reading);
    return { ...socket, kind: output.kind, reading, wired: wired.has(name), onCard };
  });
}

export function viewNode(node: GraphNode, automatic: Record<string, Value>): NodeView {
  const { id, source, type, status, problems } = node;
  return {
    ...{ id, node: source, type, status, problems },
    family: type?.family,
    title: type?.title ?? source.type,
    inputs: type ? inputViews(node, type, automatic) : [],
    outputs: type ? outputViews(node, type) : [],
    reading: type?.card.reading,
  };
}
