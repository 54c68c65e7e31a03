// Dragging a wire from a socket, or out of the input that it is plugged into.
import { computed, shallowRef } from 'vue';
import { disconnect } from '../../../nodes/document/edits.ts';
import type { Point, Rig } from '../../../nodes/document/rig.ts';
import { rig } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { withLabels } from '../../state/resolved.ts';
import type { Drag } from '../gestures/follow-press.ts';
import { openPicker } from '../picker/picker.ts';
import type { Entry } from '../picker/search.ts';
import { distance, holdsPoint } from '../scene/box.ts';
import { restingScene } from '../scene/current.ts';
import type { Socket } from '../scene/face.ts';
import { ROW_HEIGHT } from '../scene/metrics.ts';
import { cardAt, type Link, type PlacedCard, socketPoint } from '../scene/scene.ts';
import { drawnCards } from '../surface/detail.ts';
import { camera, graphPoint, seen } from '../surface/view.ts';
import { newNodeEntries } from './add-node.ts';
import { carriesValue, fittingSockets, linksAt, plug, refusal, unplug } from './plug.ts';
import { nameSocket, socketEntry } from './socket-picker.ts';

/** A socket pulls the wire's end to it from this many pixels away. */
const MAGNET = 20;

interface Held {
  readonly socket: Socket;
  /** The wire that was pulled out. It stays in the document until the drag ends. */
  readonly lifted?: Link;
  /** The rig without the lifted wire, which is what the new one must fit into. */
  readonly within: Rig;
}

/** What the loose end is over, and so what letting go would do. */
interface Aim {
  readonly point: Point;
  readonly card?: PlacedCard;
  readonly socket?: Socket;
  /** Several of the card's sockets fit, and the user will be asked which. */
  readonly choices?: readonly Socket[];
  readonly refusal?: string;
}

export const held = shallowRef<Held>();
export const aim = shallowRef<Aim>();
export const aimedSocket = computed(() => aim.value?.socket);

export const isSameSocket = (a: Socket, b: Socket | undefined): boolean =>
  a.address === b?.address && a.side === b.side;

export function takesHeldWire(socket: Socket): boolean {
  return held.value !== undefined && !refusal(held.value.within, held.value.socket, socket);
}

function aimAtCard({ socket: from, within }: Held, card: PlacedCard, point: Point): Aim {
  if (card.id === from.node) return { point, card };
  const fitting = fittingSockets(within, from, card.id);
  const shown = card.face.sockets.filter((socket) => socket.side !== from.side);
  const inRow = shown.find((socket) => Math.abs(card.y + socket.y - point[1]) <= ROW_HEIGHT / 2);
  const isPlain = fitting.length === 1 || !carriesValue(from);
  const socket = fitting.find((each) => isSameSocket(each, inRow)) ?? (isPlain ? fitting.at(0) : undefined);
  if (socket) return { point, card, socket: shown.find((each) => isSameSocket(each, socket)) ?? socket };
  if (fitting.length > 0) return { point, card, choices: fitting };
  const nearMiss = shown.find((each) => each.kind === from.kind) ?? inRow;
  const reason = nearMiss && refusal(within, from, nearMiss);
  return {
    point,
    card,
    refusal: reason ?? `"${card.id}" has no ${from.side === 'in' ? 'output' : 'input'} for this wire.`,
  };
}

function aimAt(wire: Held, point: Point): Aim {
  let nearest: { card: PlacedCard; socket: Socket } | undefined;
  let reach = MAGNET / Math.max(0.5, Math.min(1, camera.value.k));
  for (const card of drawnCards.value) {
    for (const socket of card.face.sockets) {
      const gap = distance(socketPoint(card, socket), point);
      if (gap < reach && !socket.offered) [nearest, reach] = [{ card, socket }, gap];
    }
  }
  if (nearest && isSameSocket(nearest.socket, wire.socket)) return { point, card: nearest.card };
  if (nearest) return { point, ...nearest, refusal: refusal(wire.within, wire.socket, nearest.socket) };
  const card = cardAt(restingScene.value, point);
  return card ? aimAtCard(wire, card, point) : { point };
}

function letGo(): void {
  held.value = undefined;
  aim.value = undefined;
}

/** Leaves the wire hanging while the user chooses its other end. */
function ask(title: string, entries: readonly Entry[], { x, y }: PointerEvent): void {
  openPicker({ title, entries, at: { x, y }, closed: letGo });
}

/** Returns whether a question is left open. */
function land({ socket: from, lifted }: Held, end: Aim, event: PointerEvent): boolean {
  if (!holdsPoint(seen.value, end.point)) return false;
  if (end.refusal) notify(withLabels(end.refusal), { kind: 'warning' });
  else if (end.socket) {
    if (!isSameSocket(end.socket, lifted?.target)) plug(from, end.socket, lifted?.wire);
  } else if (end.choices) {
    const entries = end.choices.map((socket) => socketEntry(socket, () => plug(from, socket, lifted?.wire)));
    ask(`Connect ${nameSocket(from)}`, entries, event);
    return true;
  } else if (!end.card) {
    if (lifted) unplug([lifted.wire]);
    else ask(`Add a node for ${nameSocket(from)}`, newNodeEntries(from, end.point), event);
    return !lifted;
  }
  return false;
}

export function dragWire(pressed: Socket): Drag {
  const lifted = pressed.side === 'in' ? linksAt(pressed).at(-1) : undefined;
  const wire = {
    socket: lifted?.source ?? pressed,
    lifted,
    within: disconnect(rig.value, lifted ? [lifted.wire] : []),
  };
  let asking = false;
  held.value = wire;
  return {
    pansAtEdge: true,
    move: (event) => (aim.value = aimAt(wire, graphPoint(event))),
    drop: (event) => (asking = land(wire, aimAt(wire, graphPoint(event)), event)),
    finish: () => asking || letGo(),
  };
}
