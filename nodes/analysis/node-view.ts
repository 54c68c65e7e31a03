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
  readonly counts?: boolean;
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
const LINK_KINDS: readonly InputKind[] = ['body', 'part', 'clip', 'joint', 'limit', 'motor', 'breakage'];

export function quantityOf({ quantity }: Input | Output, node: GraphNode): Quantity | undefined {
  return typeof quantity === 'function' ? quantity(node.values, node) : quantity && forMeasure(quantity, node.measure);
}

/** A chain of signals is followed no farther, which also ends a loop of wires. */
const LONGEST_CHAIN = 4;

/** The quantity of all that an output feeds, if they agree and the output only passes on the node's own values. */
function fedQuantity(name: string, node: GraphNode, depth = 0): Quantity | undefined {
  if (node.type?.family !== 'signal' || depth > LONGEST_CHAIN) return undefined;
  if (!Object.values(node.type.inputs).some(({ unitTo }) => unitTo === name)) return undefined;
  const fed = node.outgoing
    .filter(({ outputName }) => outputName === name)
    .map(
      ({ input, to }) => quantityOf(input, to) ?? (input.unitTo ? fedQuantity(input.unitTo, to, depth + 1) : undefined),
    );
  return fed.every((quantity) => quantity === fed[0]) ? fed[0] : undefined;
}

/** The quantities that a node takes from what it feeds, as a Select does from a motor's speed. */
export const fedQuantities = (node: GraphNode): (Quantity | undefined)[] =>
  node.outgoing.map(({ outputName }) => fedQuantity(outputName, node));

/** The quantity that an input takes from a wire, as a check's bounds do from the reading that it checks. */
export function borrowedQuantity({ unitFrom, unitTo }: Input, node: GraphNode): Quantity | undefined {
  if (unitTo !== undefined) return fedQuantity(unitTo, node);
  const link = unitFrom === undefined ? undefined : node.incoming.find(({ inputName }) => inputName === unitFrom);
  return link && quantityOf(link.output, link.from);
}

const appliesIn = (node: GraphNode, socket: Input | Output): boolean => socket.applies?.(node.values, node) ?? true;

/** The values that stand in for those that are `null`. They are all of a view that can depend on other nodes' values. */
export function automaticValues(node: GraphNode, start: Start): Record<string, Value> {
  const values: Record<string, Value> = {};
  for (const name in node.type?.inputs) {
    const { automatic, none } = node.type.inputs[name];
    // A rope that joins nothing is not 0 m long: its words say more.
    if (node.status === 'idle' && none !== undefined) continue;
    if (automatic && node.typed[name] === null) values[name] = automatic(node.values, node, start);
  }
  return values;
}

export const wiredOutputs = (node: GraphNode): Set<string> =>
  new Set([...node.outgoing, ...node.relayed.filter(({ from }) => from === node)].map((link) => link.outputName));

const drivenOnCard = ({ incoming }: GraphNode, { card }: NodeType) =>
  card.driven && incoming.some(({ input }) => input.kind === 'motor') ? card.driven : undefined;

// The views below list every field: a rig can have 100,000 sockets, and V8 is many times slower to spread objects.

function inputViews(node: GraphNode, type: NodeType, automatic: Record<string, Value>): InputView[] {
  const given = new Set(Object.keys(node.source.params).map((key) => findName(key, type.inputs)));
  const onCard = type.card.values
    .filter((name) => (given.has(name) || !type.card.onceSet?.includes(name)) && appliesIn(node, type.inputs[name]))
    .filter((name) => name !== drivenOnCard(node, type)?.value)
    .slice(0, type.card.showsAll ? undefined : VALUES_ON_CARD)
    .concat(type.card.also ?? []);
  return Object.keys(type.inputs).map((name) => {
    const input = type.inputs[name];
    const { offers } = input;
    const [quantity, applies, link] = [
      quantityOf(input, node) ?? borrowedQuantity(input, node),
      appliesIn(node, input),
      LINK_KINDS.includes(input.kind) || type.port === 'output',
    ];
    const wires = node.incoming.filter((each) => each.inputName === name);
    const standIn = (input.none === undefined ? automatic[name] : null) ?? null;
    return {
      name,
      kind: input.kind,
      label: forMeasure(input.label, node.measure),
      help: input.help,
      section: input.section,
      quantity,
      unit: quantity ? UNITS[quantity] : '',
      applies,
      wired: wires.length > 0,
      sources: wires.map(({ from, outputName }) => `${from.id}.${outputName}`),
      onCard: link ? applies : onCard.includes(name),
      link,
      many: input.many,
      trigger: input.trigger,
      timing: timingOf(input, node.typed),
      value: link ? null : ((node.typed[name] as Value) ?? standIn),
      default: link ? null : ((input.default as Value) ?? standIn),
      automatic: automatic[name],
      isSet: given.has(name),
      none: input.none,
      min: input.min,
      max: input.max,
      integer: input.integer,
      slider: input.slider && forMeasure(input.slider, node.measure),
      choices: offers
        ? input.choices?.filter(({ value }) => value === node.typed[name] || offers(value, node))
        : input.choices,
    };
  });
}

function outputViews(node: GraphNode, type: NodeType): OutputView[] {
  const wired = wiredOutputs(node);
  const { limited, reading: usual } = type.card;
  const main = limited && node.incoming.some(({ input }) => input.kind === 'limit') ? limited : usual;
  const readings = [main, drivenOnCard(node, type)?.reading, ...(type.card.outputs ?? [])];
  return Object.keys(type.outputs).map((name) => {
    const output = type.outputs[name];
    const [quantity, applies, reading] = [
      quantityOf(output, node) ?? fedQuantity(name, node),
      appliesIn(node, output),
      output.read !== undefined,
    ];
    return {
      name,
      kind: output.kind,
      label: forMeasure(output.label, node.measure),
      help: output.help,
      quantity,
      unit: quantity ? UNITS[quantity] : '',
      applies,
      wired: wired.has(name),
      onCard: applies && ((!reading && !output.offCard) || readings.includes(name)),
      reading,
      counts: output.counts,
    };
  });
}

export function viewNode(node: GraphNode, automatic: Record<string, Value>): NodeView {
  const { id, source, type, status, problems } = node;
  return {
    id,
    node: source,
    type,
    status,
    problems,
    family: type?.family,
    title: type?.title ?? source.type,
    inputs: type ? inputViews(node, type, automatic) : [],
    outputs: type ? outputViews(node, type) : [],
    reading: type?.card.reading,
  };
}
