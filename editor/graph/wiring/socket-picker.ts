// Wiring by choosing from a list, which is how it is done from the keyboard and between cards that are far apart.
import { rig } from '../../state/document.ts';
import { openPicker } from '../picker/picker.ts';
import type { Entry } from '../picker/search.ts';
import { distance } from '../scene/box.ts';
import { faces, restingScene } from '../scene/current.ts';
import type { Socket } from '../scene/face.ts';
import { socketPoint } from '../scene/scene.ts';
import { screenPoint } from '../surface/view.ts';
import { newNodeEntries } from './add-node.ts';
import { fittingSockets, linksAt, plug, unplug } from './plug.ts';

/** The list opens this many pixels from its socket, so as not to hide it. */
const CLEARANCE = 12;

export function nameSocket({ node, label }: Socket): string {
  return `${faces.value.get(node)?.title ?? node} › ${label}`;
}

export function socketEntry(socket: Socket, choose: () => void): Entry {
  const detail = socket.side === 'in' && socket.wired ? 'already wired' : faces.value.get(socket.node)?.typeLabel;
  const { tint, help, address } = socket;
  return { title: nameSocket(socket), group: 'Connect to', tint, help, detail, aliases: [address], choose };
}

export function openSocketPicker(held: Socket): void {
  const { cards } = restingScene.value;
  const card = cards.get(held.node);
  if (!card) return;
  const point = socketPoint(card, held);
  const nearestFirst = [...cards.values()].sort((a, b) => distance([a.x, a.y], point) - distance([b.x, b.y], point));
  const existing = nearestFirst
    .flatMap(({ id }) => fittingSockets(rig.value, held, id))
    .map((socket) => socketEntry(socket, () => plug(held, socket)));
  const added = newNodeEntries(held).map((entry) => ({
    ...entry,
    title: `New ${entry.title.toLowerCase()}`,
    group: 'Add',
  }));
  const removals = linksAt(held).map(({ wire, source, target }) => ({
    title: `Disconnect ${nameSocket(held.side === 'in' ? source : target)}`,
    group: 'Wired now',
    help: 'Removes this wire.',
    choose: () => unplug([wire]),
  }));
  const { x, y } = screenPoint(point);
  const at = { x: x + CLEARANCE, y: y + CLEARANCE };
  openPicker({ title: `Connect ${nameSocket(held)}`, at, entries: [...existing, ...added, ...removals] });
}
