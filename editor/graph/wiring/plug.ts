// Making and removing wires. What may be wired to what is the catalogue's to say.
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { whyNotConnect } from '../../../nodes/analysis/why-not-connect.ts';
import { ownerOf, splitAddress } from '../../../nodes/document/address.ts';
import { connect, disconnect } from '../../../nodes/document/edits.ts';
import { wiresInto } from '../../../nodes/document/lookup.ts';
import type { Rig, Wire } from '../../../nodes/document/rig.ts';
import { fitToWire } from '../../../nodes/editing/fit-to-wire.ts';
import { switchedValue } from '../../../nodes/editing/switched-value.ts';
import { refitWords } from '../../fields/refit-words.ts';
import { edit, rig } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { selection } from '../../state/selection.ts';
import { placeBetween } from '../layout/in-flow.ts';
import { faces, restingScene } from '../scene/current.ts';
import { possibleSockets, type Side, type Socket } from '../scene/face.ts';
import type { Link } from '../scene/scene.ts';

const opposite = (side: Side): Side => (side === 'in' ? 'out' : 'in');

/** Whether it carries a number, a vector, a flag or a choice, of which a node may have dozens. */
export const carriesValue = (socket: Socket): boolean => socket.tint === 'signal';

function wireBetween(a: Socket, b: Socket): Wire {
  return a.side === 'out' ? { from: a.address, to: b.address } : { from: b.address, to: a.address };
}

export function refusal(within: Rig, a: Socket, b: Socket): string | undefined {
  if (a.side === b.side) {
    return `Both are ${a.side}puts. A wire runs from an output, on the right of a card, to an input, on the left of one.`;
  }
  const { from, to } = wireBetween(a, b);
  return whyNotConnect(within, from, to);
}

/** The node's sockets that would take a wire from `held`, the likeliest first. */
export function fittingSockets(within: Rig, held: Socket, node: string): Socket[] {
  const view = viewRig(within).node(node);
  const candidates = view ? possibleSockets(view, opposite(held.side)) : [];
  // A joint's first body goes to b, so that it is held to the world and its angle is its own.
  const rank = (socket: Socket) =>
    4 * Number(socket.kind !== held.kind) +
    2 * Number(socket.side === 'in' && socket.wired) +
    Number(socket.kind === 'body' && socket.name === 'a');
  return candidates
    .filter((socket) => socket.tint === held.tint && !refusal(within, held, socket))
    .sort((a, b) => rank(a) - rank(b));
}

/** Adds the wire, in place of the one that is there if the input takes only one, and fits values to it. */
export function plugged(before: Rig, a: Socket, b: Socket): Rig {
  const { node, socket: name } = splitAddress((a.side === 'in' ? a : b).address);
  const view = viewRig(before);
  const takesMany = view.node(node)?.inputs.find((input) => input.name === name)?.many;
  const replaced = takesMany
    ? []
    : wiresInto(before, ownerOf(node)).filter(
        (wire) => view.wire(wire).to.node === node && view.wire(wire).to.socket === name,
      );
  const wire = wireBetween(a, b);
  const freed = disconnect(before, replaced);
  const switched = switchedValue(freed, wire);
  if (!switched) return fitToWire(connect(freed, wire), wire);
  if (switched.nodes.length === freed.nodes.length) return switched;
  return placeBetween(switched, ownerOf(wire.from), switched.nodes.at(-1)!.id);
}

/** For just after a wire between the sockets has been added to `before`. */
export function tellOfRefit(before: Rig, a: Socket, b: Socket): void {
  const words = refitWords(before, rig.value, wireBetween(a, b).to);
  if (words) notify(words);
}

/** `lifted` is the wire that this one was before it was pulled out of its input. */
export function plug(a: Socket, b: Socket, lifted?: Wire): void {
  const unwired = rig.value;
  edit(lifted ? 'Move wire' : 'Connect', (before) => plugged(lifted ? disconnect(before, [lifted]) : before, a, b));
  tellOfRefit(unwired, a, b);
}

export function unplug(wires: readonly Wire[]): void {
  edit('Disconnect', (before) => disconnect(before, wires));
}

export function linksAt({ side, address }: Socket): Link[] {
  return restingScene.value.links.filter((link) => (side === 'in' ? link.target : link.source).address === address);
}

/** The selected nodes' wires. Those that lead to a node that is missing are not drawn, so this is how they are removed. */
export function wiresOfSelection(): Wire[] {
  return rig.value.wires.filter(
    ({ from, to }) => selection.value.has(ownerOf(from)) || selection.value.has(ownerOf(to)),
  );
}

/** Wires each selected node's main output to the selected nodes that have room for it. A body has room for any number of parts. */
export function wireSelection(): void {
  const nodes = [...selection.value];
  const sources = nodes.flatMap((id) => faces.value.get(id)?.headerSockets ?? []).filter(({ side }) => side === 'out');
  let after = rig.value;
  for (const source of sources.filter((socket) => !carriesValue(socket))) {
    for (const node of nodes) {
      const target = fittingSockets(after, source, node).find((socket) => !socket.wired || socket.kind === 'part');
      if (target) after = plugged(after, source, target);
    }
  }
  if (after === rig.value) notify('None of the selected nodes has an empty socket for another of them.');
  else edit('Connect', () => after);
}
