import type { NodeView } from '../../../nodes/analysis/node-view.ts';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { joinAddress, ownerOf, splitAddress, type Address } from '../../../nodes/document/address.ts';
import type { Card, Rig } from '../../../nodes/document/rig.ts';
import { buildFace, type Face, type Side, type Stray } from './face.ts';

const PLAIN_CARD: Card = {};
const built = new WeakMap<NodeView, { card: Card; face: Face }>();

function findStrays(rig: Rig): Map<string, Stray[]> {
  const view = viewRig(rig);
  const strays = new Map<string, Stray[]>();
  const note = (side: Side, { node, socket }: Address): void => {
    const found = view.node(node)?.[side === 'in' ? 'inputs' : 'outputs'].find(({ name }) => name === socket);
    const owner = ownerOf(node);
    if (found?.wired && owner === node) return;
    const address = joinAddress(node, socket);
    const known = strays.get(owner) ?? [];
    if (known.some((stray) => stray.side === side && stray.address === address)) return;
    strays.set(owner, [...known, { side, address, ofPart: owner === node ? undefined : found }]);
  };
  for (const [id, { inputs = [], outputs = [] }] of rig.cards) {
    for (const [side, names] of [
      ['in', inputs],
      ['out', outputs],
    ] as const) {
      const ends = names.filter((name) => name.includes('.')).map((name) => splitAddress(joinAddress(id, name)));
      for (const end of ends) if (view.node(end.node)) note(side, end);
    }
  }
  for (const wire of rig.wires) {
    const { from, to } = view.wire(wire);
    note('out', from);
    note('in', to);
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
