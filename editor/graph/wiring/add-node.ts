// Adding nodes: from the palette, on the end of a wire, or with one click on a joint's empty socket.
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import type { NodeType } from '../../../nodes/catalog/declaration.ts';
import { SIGNAL_TOPICS } from '../../../nodes/catalog/signals/signal-types.ts';
import { addNode, addNodes } from '../../../nodes/document/edits.ts';
import { idForType } from '../../../nodes/document/ids.ts';
import { moveCards } from '../../../nodes/document/presentation.ts';
import type { Point, Rig } from '../../../nodes/document/rig.ts';
import { driveId } from '../../../nodes/editing/drive-id.ts';
import { startingParams } from '../../../nodes/editing/starting-values.ts';
import type { ScreenPoint } from '../../commands/command.ts';
import { subrigEntries } from '../../subrigs/palette.ts';
import { edit, entered, rig } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { withLabels } from '../../state/resolved.ts';
import { selection } from '../../state/selection.ts';
import { visit } from '../editing/navigate.ts';
import { freePlace } from '../layout/free-space.ts';
import { leftInFlow, onwardOf } from '../layout/in-flow.ts';
import { placeAdded, placeNextTo } from '../layout/place-cards.ts';
import { openPicker } from '../picker/picker.ts';
import type { Entry } from '../picker/search.ts';
import { overlaps } from '../scene/box.ts';
import { isBare, restingScene } from '../scene/current.ts';
import { DRIVES, findSocket, type Socket, tintOf } from '../scene/face.ts';
import { facesOf } from '../scene/faces.ts';
import { CARD_WIDTH } from '../scene/metrics.ts';
import { buildScene, obstacles, type PlacedCard, socketPoint } from '../scene/scene.ts';
import { cardsWithMessages } from '../surface/message-room.ts';
import { pointer, seen, workPoint } from '../surface/view.ts';
import { ADDABLE, type Addable } from './addable.ts';
import { carriesValue, fittingSockets, plugged, tellOfRefit } from './plug.ts';

const GROUPS: Record<NodeType['family'], string> = {
  world: 'Bodies and the world',
  body: 'Bodies and the world',
  joint: 'Joints',
  limit: 'Limits, motors and breakage',
  motor: 'Limits, motors and breakage',
  breakage: 'Limits, motors and breakage',
  signal: 'Signals',
};

/** What a click on a joint's empty socket adds: the first of these that fits. */
const ADDED_BY_CLICK = new Map([
  ['motor', ['motor']],
  ['limit', ['coneLimit', 'limit']],
  ['breakage', ['breakage']],
]);

/** A type of node, and its socket that would take the wire. */
interface Fit {
  readonly type: Addable;
  readonly socket: Socket;
}

/** A sub-rig has inputs and outputs, and no world. */
const belongsHere = ({ family, port }: NodeType): boolean => (entered.value.length > 0 ? family !== 'world' : !port);

function withNew(before: Rig, { type, preset }: Addable, id = preset?.id ?? idForType(type)): { rig: Rig; id: string } {
  return addNode(before, { type, id, params: { ...startingParams(before, type), ...preset?.params } });
}

/** Puts a new card's corner, or the socket given, at the point, or as near to it as is free. */
function placedAt(after: Rig, id: string, [x, y]: Point, socket?: Socket): Rig {
  const face = facesOf(after).get(id)!;
  const card = { id, face, x: 0, y: 0, width: CARD_WIDTH, height: face.height };
  const shown = socket && findSocket(face, socket.side, socket.address);
  const [dx, dy] = shown ? socketPoint(card, shown) : [0, 0];
  const side = socket?.side === 'out' ? -1 : 1;
  const left = socket ? x - dx : leftInFlow({ ...card, x, y }, restingScene.value.cards.values());
  const taken = [...obstacles(restingScene.value), ...cardsWithMessages()];
  return moveCards(after, [[id, freePlace({ ...card, x: left, y: y - dy }, taken, side)]]);
}

function commit(type: NodeType, id: string, after: Rig): void {
  edit(`Add ${type.title.toLowerCase()}`, () => after);
  visit({ among: 'nodes', id });
}

function addAt(type: Addable, point: Point): void {
  const { rig: after, id } = withNew(rig.value, type);
  commit(type, id, placedAt(after, id, point));
}

/** The socket of the node `id` at which its wire to `held` ends. */
function socketWiredTo(within: Rig, held: Socket, id: string): Socket | undefined {
  const ends = buildScene(within, facesOf(within)).links.flatMap(({ source, target }) =>
    source.address === held.address ? target : target.address === held.address ? source : [],
  );
  return ends.find(({ node }) => node === id);
}

/** A port is named after its socket, and a limit, a motor or a breakage after its joint. */
function idOnWire({ node, name }: Socket, { port, family }: NodeType): string | undefined {
  if (port) return `${node}-${name}`;
  return name === family && DRIVES.includes(family) ? driveId(rig.value, node, family) : undefined;
}

function addWired(held: Socket, { type, socket }: Fit, point?: Point): void {
  const before = rig.value;
  const { rig: added, id } = withNew(before, type, idOnWire(held, type));
  const own = { ...socket, node: id, address: `${id}.${socket.name}` };
  const after = plugged(added, held, own);
  // A flag's wire may bring a Select with it. That is then on the end of the wire, and the flag stands beyond it.
  const between = after.nodes.find(
    (node) => node.type === 'select' && !added.nodes.some((other) => other.id === node.id),
  )?.id;
  const end = between === undefined ? own : socketWiredTo(after, held, between);
  const from = restingScene.value.cards.get(held.node);
  const start = from && socketPoint(from, held);
  // Two cards take more room than the user left for one, so they keep close.
  const drop: Point | undefined = start && point && between !== undefined ? [start[0], point[1]] : point;
  const onward = drop && start ? onwardOf(start, held.side, drop) : drop;
  commit(type, id, placeAdded(onward ? placedAt(after, between ?? id, onward, end) : after));
  tellOfRefit(before, held, own);
}

/** Found by trying one node of every type, so that the rules are the same as for any other wire. */
function fitsFor(held: Socket): Fit[] {
  const trial = addNodes(
    rig.value,
    ADDABLE.map(({ type }) => ({ type })),
  );
  return ADDABLE.flatMap((type, index) => {
    if (!belongsHere(type)) return [];
    const sockets = fittingSockets(trial.rig, held, trial.ids[index]);
    // A key's two outputs say the same, as a flag and as a number.
    if (!carriesValue(held) || (type.type === 'key' && held.side === 'in'))
      return sockets.slice(0, 1).map((socket) => ({ type, socket }));
    // A body or a joint that has only just been added has no readings worth a wire.
    if (held.side === 'in') return type.family === 'signal' ? sockets.map((socket) => ({ type, socket })) : [];
    const inputs = viewRig(trial.rig).node(trial.ids[index])?.inputs ?? [];
    return sockets
      .filter(({ name }) => inputs.some((input) => input.name === name && input.onCard))
      .map((socket) => ({ type, socket }));
  });
}

function entryFor({ generator, port, title, family, help, aliases, type, preset }: Addable): Omit<Entry, 'choose'> {
  const topic = Object.keys(SIGNAL_TOPICS).find((name) => SIGNAL_TOPICS[name].some((each) => each.type === type));
  const group = topic ?? (generator || type === 'cable' ? 'Generators' : port ? 'Sub-rigs' : GROUPS[family]);
  return {
    title,
    group,
    // The groups' captions go once something is typed.
    detail: group === GROUPS.joint ? 'joint' : preset?.detail,
    tint: tintOf(family),
    help,
    aliases: [...aliases, type],
  };
}

/** The nodes that could be added on the end of a wire from `held`. */
export function newNodeEntries(held: Socket, point?: Point): Entry[] {
  return fitsFor(held).map((fit, _, fits) => {
    const entry = { ...entryFor(fit.type), choose: () => addWired(held, fit, point) };
    if (!carriesValue(held)) return entry;
    const { label } = fit.socket;
    // Rows with one title would look like one node listed twice.
    return fits.some((other) => other !== fit && other.type === fit.type)
      ? { ...entry, title: `${entry.title} › ${label}`, aliases: [entry.title, ...entry.aliases!] }
      : { ...entry, detail: label };
  });
}

export function addsByClick(socket: Socket): boolean {
  return socket.side === 'in' && !socket.wired && ADDED_BY_CLICK.has(socket.kind ?? '');
}

export function addByClick(socket: Socket): void {
  const fits = fitsFor(socket);
  const names = ADDED_BY_CLICK.get(socket.kind ?? '') ?? [];
  const [fit] = names.flatMap((name) => fits.filter(({ type }) => type.type === name));
  if (fit) addWired(socket, fit);
  else notify(withLabels(`"${socket.node}" has no freedom that a ${socket.kind} could act on.`), { kind: 'warning' });
}

/** The rightmost of the bodies in view, or of them all when none is. */
function rightmostBody(): PlacedCard | undefined {
  const bodies = [...restingScene.value.cards.values()].filter(({ face }) => face.view.family === 'body');
  bodies.sort((a, b) => a.x - b.x);
  return bodies.findLast((card) => overlaps(seen.value, card)) ?? bodies.at(-1);
}

/** Wires run from left to right, so a joint goes right of the bodies, and what feeds a selected joint goes left of it. */
function addInFlow(type: Addable, otherwise: Point): void {
  const lead = restingScene.value.cards.get([...selection.value].at(-1) ?? '');
  const isJoint = type.family === 'joint';
  const card = lead?.face.view.family === (isJoint ? 'body' : 'joint') ? lead : isJoint && rightmostBody();
  if (!card) return addAt(type, otherwise);
  const { rig: after, id } = withNew(rig.value, type);
  commit(type, id, placeNextTo(after, id, card, isJoint ? 1 : -1));
}

export function openPalette(at: ScreenPoint | undefined = pointer.value): void {
  const point = workPoint(at);
  // A rig has one world at most.
  const hasWorld = [...restingScene.value.cards.values()].some(({ face }) => face.view.family === 'world');
  const types = ADDABLE.filter((type) => belongsHere(type) && (type.family !== 'world' || !hasWorld));
  const entries = types.map((type) => ({
    ...entryFor(type),
    choose: () => (at ? addAt : addInFlow)(type, point),
  }));
  // A machine comes with a column of keys, which fits under a new rig's world.
  const [world] = at || !isBare.value ? [] : rig.value.layout.values();
  openPicker({
    title: 'Add a node',
    hint: 'Ready-made too: type truck, trailer or ragdoll.',
    at,
    entries: [...entries, ...subrigEntries(world ?? point)],
  });
}
