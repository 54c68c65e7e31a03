import type { NodeView } from '../../../nodes/analysis/node-view.ts';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { joinAddress, ownerOf } from '../../../nodes/document/address.ts';
import type { Card, Rig } from '../../../nodes/document/rig.ts';
import { buildFace, type Face, type Stray } from './face.ts';

const PLAIN_CARD: Card = {};
const built = new WeakMap<NodeView, { card: Card; face: Face }>();

function findStrays(rig: Rig): Map<string, Stray[]> {
  const view = viewRig(rig);
  const strays = new Map<string, Stray[]>();
  for (const wire of rig.wires) {
    const { from, to } = view.wire(wire);
    const ends = [
      { side: 'out', end: from, sockets: view.node(from.node)?.outputs },
      { side: 'in', end: to, sockets: view.node(to.node)?.inputs },
    ] as const;
    for (const { side, end, sockets } of ends) {
      if (sockets?.some((socket) => socket.name === end.socket && socket.wired)) continue;
      const address = joinAddress(end.node, end.socket);
      const known = strays.get(ownerOf(address)) ?? [];
      if (known.some((stray) => stray.side === side && stray.address === address)) continue;
      strays.set(ownerOf(address), [...known, { side, address }]);
    }
  }
  return strays;
}

/** The face of each node, by id. One that an edit left alone is the same object as before, so its card is not redrawn. */
export function facesOf(rig: Rig): Map<string, Face> {
  const rigView = viewRig(rig);
  const strays = findStrays(rig);
  const faces = new Map<string, Face>();
  for (const { id } of rig.nodes) {
    const view = rigView.node(id);
    if (!view) continue;
    const card = rig.cards.get(id) ?? PLAIN_CARD;
    const ownStrays = strays.get(id);
    const known = built.get(view);
    const face = known?.card === card && !ownStrays ? known.face : buildFace(view, card, ownStrays ?? []);
    if (!ownStrays) built.set(view, { card, face });
    faces.set(id, face);
  }
  return faces;
}
