// What a node's card shows: its rows, and the height of each socket.
import type { InputView, NodeView, OutputView } from '../../../nodes/analysis/node-view.ts';
import type { Choice, InputKind } from '../../../nodes/catalog/declaration.ts';
import { joinAddress } from '../../../nodes/document/address.ts';
import type { Card } from '../../../nodes/document/rig.ts';
import { CARD_FOOT, HEADER_HEIGHT, ROW_HEIGHT } from './metrics.ts';

/** The theme has a colour for each. */
export const TINTS = ['body', 'joint', 'limit', 'motor', 'breakage', 'signal'] as const;
export type Tint = (typeof TINTS)[number];
export type Side = 'in' | 'out';

export interface Socket {
  readonly node: string;
  readonly side: Side;
  readonly name: string;
  readonly address: string;
  readonly label: string;
  readonly help: string;
  /** `undefined` where a wire names a socket that the node does not have. */
  readonly kind?: InputKind;
  readonly tint: Tint;
  readonly wired: boolean;
  /** From the top of the card. */
  readonly y: number;
  /** It is a button in a row of offers, and not on the card's edge. */
  readonly offered?: boolean;
}

export interface Row {
  readonly key: string;
  readonly label: string;
  readonly socket?: Socket;
  readonly input?: InputView;
  readonly output?: OutputView;
  /** The empty sockets for a limit, a motor and a breakage, which share one row to keep its card short. */
  readonly offers?: readonly Socket[];
}

export const DRIVES: readonly unknown[] = ['limit', 'motor', 'breakage'];

/** Joints whose titles alone would pass for bodies. */
const NAMED_LIKE_BODIES = ['ball', 'wheel'];

export interface Face {
  readonly view: NodeView;
  readonly title: string;
  readonly typeLabel: string;
  readonly tint: Tint;
  readonly muted: boolean;
  readonly collapsed: boolean;
  readonly height: number;
  /** The node's main output or, on a collapsed card, all that is wired too. */
  readonly headerSockets: readonly Socket[];
  readonly rows: readonly Row[];
  readonly sockets: readonly Socket[];
}

/**
 * The end of a wire that the run leaves out, since it is faulty or a node is muted. It gets a row all the same, even
 * where the node has no such socket, so that it can be seen and pulled out.
 */
export interface Stray {
  readonly side: Side;
  readonly address: string;
  /** When it is a socket of a part that the node generates, which is no fault. */
  readonly ofPart?: InputView | OutputView;
}

/** The room that a collapsed card's sockets share. */
const FAN_HEIGHT = 20;

export function tintOf(kindOrFamily: string | undefined): Tint {
  if (kindOrFamily === 'clip') return 'motor';
  return kindOrFamily === 'part' ? 'body' : (TINTS.find((tint) => tint === kindOrFamily) ?? 'signal');
}

function socketOf(node: string, side: Side, view: InputView | OutputView, y = HEADER_HEIGHT / 2): Socket {
  const { name, label, help, kind, wired } = view;
  return { node, side, name, address: joinAddress(node, name), label, help, kind, tint: tintOf(kind), wired, y };
}

/** Every socket that a wire could use on that side, whether or not the card shows it. */
export function possibleSockets({ id, inputs, outputs }: NodeView, side: Side): Socket[] {
  const views = side === 'in' ? inputs.filter((input) => input.timing !== 'fixed') : outputs;
  return views.filter((view) => view.applies).map((view) => socketOf(id, side, view));
}

export function findSocket(face: Face | undefined, side: Side, address: string): Socket | undefined {
  return face?.sockets.find((socket) => socket.side === side && socket.address === address);
}

/** Few bodies are compounds, so the socket for parts appears only once one is wired. */
export function isAlwaysShown(socket: InputView | OutputView): boolean {
  return socket.onCard && !((socket.kind === 'part' || socket.kind === 'clip') && 'link' in socket);
}

/** A body that forces do not move says so on its card. */
function unusualMotion({ type, inputs }: NodeView): Choice | undefined {
  const motion = type?.type === 'body' ? inputs.find(({ name, wired }) => name === 'motion' && !wired) : undefined;
  return motion?.choices?.find(({ value }) => value === motion.value && value !== 'dynamic');
}

function withStraysWired(view: NodeView, strays: readonly Stray[]): NodeView {
  const marked = <View extends InputView | OutputView>(side: Side, socket: View): View =>
    strays.some((stray) => stray.side === side && stray.address === joinAddress(view.id, socket.name))
      ? { ...socket, wired: true }
      : socket;
  return {
    ...view,
    inputs: view.inputs.map((input) => marked('in', input)),
    outputs: view.outputs.map((output) => marked('out', output)),
  };
}

/** The first motor of a wheel that steers is its steering. */
const offerLabel = ({ inputs }: NodeView, { kind, label }: InputView): string =>
  kind === 'motor' && inputs.some(({ name, value }) => name === 'steers' && value === true) ? 'Steering' : label;

function rowsOf(view: NodeView, card: Card, strays: readonly Stray[], main: OutputView | undefined): Row[] {
  const rows: Row[] = [];
  const nextY = () => HEADER_HEIGHT + (rows.length + 0.5) * ROW_HEIGHT;
  const idleReading =
    unusualMotion(view)?.value === 'static' ? view.outputs.find(({ name }) => name === 'speed') : null;
  const isShown = (socket: InputView | OutputView, asked: readonly string[] = []) =>
    socket.wired ||
    (isAlwaysShown(socket) && socket !== idleReading) ||
    (socket.applies && asked.includes(socket.name));

  const inputs = view.inputs.filter((input) => isShown(input, card.inputs));
  const spare = inputs.filter(({ kind, name, wired }) => name === kind && !wired && DRIVES.includes(kind));
  function addInput(input: InputView): void {
    const socket = input.timing === 'fixed' && !input.wired ? undefined : socketOf(view.id, 'in', input, nextY());
    rows.push({ key: `in ${input.name}`, label: input.label, input, socket });
  }
  // The offers come before the drives, so that they stay under the pointer as those are added.
  const isDriveInput = ({ kind }: InputView) => DRIVES.includes(kind);
  inputs.filter((input) => input.link && !isDriveInput(input)).forEach(addInput);
  const offers = spare.map((input) => ({
    ...socketOf(view.id, 'in', input, nextY()),
    label: offerLabel(view, input),
    offered: true,
  }));
  if (offers.length > 0) rows.push({ key: 'offers', label: '', offers });
  inputs.filter((input) => isDriveInput(input) && !spare.includes(input)).forEach(addInput);
  inputs.filter(({ link }) => !link).forEach(addInput);
  for (const output of view.outputs.filter((each) => each !== main && isShown(each, card.outputs))) {
    const socket = socketOf(view.id, 'out', output, nextY());
    rows.push({ key: `out ${output.name}`, label: output.label, output, socket });
  }
  for (const { side, address, ofPart } of strays) {
    const name = address.slice(view.id.length + 1);
    if (ofPart) {
      const label = `${name.slice(0, name.indexOf('.'))} › ${ofPart.label}`;
      rows.push({
        key: `${side} ${address}`,
        label,
        socket: socketOf(view.id, side, { ...ofPart, name, label }, nextY()),
      });
      continue;
    }
    if ((side === 'in' ? view.inputs : view.outputs).some((socket) => socket.name === name)) continue;
    const help = 'A wire names this socket, but the node has none of that name.';
    const socket: Socket = {
      node: view.id,
      side,
      name,
      address,
      label: name,
      help,
      tint: 'signal',
      wired: true,
      y: nextY(),
    };
    rows.push({ key: `${side} ${address}`, label: name, socket });
  }
  return rows;
}

function fannedOut(sockets: readonly Socket[]): Socket[] {
  const step = FAN_HEIGHT / Math.max(2, sockets.length);
  return sockets.map((socket, index) => ({
    ...socket,
    y: HEADER_HEIGHT / 2 + (index - (sockets.length - 1) / 2) * step,
  }));
}

export function buildFace(analysed: NodeView, card: Card, strays: readonly Stray[]): Face {
  const view = strays.length > 0 ? withStraysWired(analysed, strays) : analysed;
  const main = view.outputs.find((output) => !output.reading && (output.onCard || output.wired));
  const rows = rowsOf(view, card, strays, main);
  const mainSockets = main ? [socketOf(view.id, 'out', main)] : [];
  const sockets = [...mainSockets, ...rows.flatMap((row) => row.socket ?? row.offers ?? [])];
  const heading = {
    view,
    title: view.node.label ?? view.id,
    typeLabel:
      unusualMotion(view)?.label ?? (NAMED_LIKE_BODIES.includes(view.node.type) ? `${view.title} joint` : view.title),
    tint: tintOf(view.family),
    muted: view.node.muted ?? false,
    collapsed: card.collapsed ?? false,
  };
  if (!card.collapsed) {
    const height = HEADER_HEIGHT + rows.length * ROW_HEIGHT + (rows.length > 0 ? CARD_FOOT : 0);
    return { ...heading, height, headerSockets: mainSockets, rows, sockets };
  }
  const kept = sockets.filter((socket) => socket.wired || mainSockets.includes(socket));
  const fans = (['in', 'out'] as const).flatMap((side) => fannedOut(kept.filter((socket) => socket.side === side)));
  return { ...heading, height: HEADER_HEIGHT, headerSockets: fans, rows: [], sockets: fans };
}
