// Edits of nodes and wires. Each returns a rig that shares all it left alone, and the very same rig if nothing changed.
import { ownerOf } from './address.ts';
import { dropCastOffs } from './assets.ts';
import { idSource } from './ids.ts';
import { ownValue, sameJson } from './json.ts';
import { wiresInto } from './lookup.ts';
import type { Card, Json, JsonObject, Point, Rig, RigNode, Wire } from './rig.ts';
import { unwatch } from './watching.ts';

export interface NewNode {
  readonly type: string;
  /** The id to use if it is free. The type by default. */
  readonly id?: string;
  readonly label?: string;
  readonly params?: JsonObject;
  readonly position?: Point;
  readonly card?: Card;
}

/** New values by parameter name. `undefined` resets a parameter to its default. */
export type ParamChanges = Readonly<Record<string, Json | undefined>>;

/** A source of ids that no node has, and that no wire left dangling would latch on to. */
export function freshNodeIds(rig: Rig): (wanted: string) => string {
  const wired = rig.wires.flatMap((wire) => [ownerOf(wire.from), ownerOf(wire.to)]);
  return idSource([...rig.nodes.map((node) => node.id), ...wired]);
}

export function addNodes(rig: Rig, newNodes: readonly NewNode[]): { rig: Rig; ids: string[] } {
  if (newNodes.length === 0) return { rig, ids: [] };
  const freshId = freshNodeIds(rig);
  const nodes = [...rig.nodes];
  const layout = new Map(rig.layout);
  const cards = new Map(rig.cards);
  const ids = newNodes.map(({ type, id: wanted = type, label, params = {}, position, card }) => {
    const id = freshId(wanted);
    nodes.push({ id, type, ...(label ? { label } : {}), params });
    if (position) layout.set(id, position);
    if (card) cards.set(id, card);
    return id;
  });
  return { rig: { ...rig, nodes, layout, cards }, ids };
}

export function addNode(rig: Rig, newNode: NewNode): { rig: Rig; id: string } {
  const added = addNodes(rig, [newNode]);
  return { rig: added.rig, id: added.ids[0] };
}

/** Removes nodes with their wires, cards, plots and trails, and the models that only they wore. */
export function removeNodes(rig: Rig, ids: Iterable<string>): Rig {
  const gone = new Set(ids);
  const nodes = rig.nodes.filter((node) => !gone.has(node.id));
  if (nodes.length === rig.nodes.length) return rig;
  const left = {
    ...removeWires(rig, (wire) => gone.has(ownerOf(wire.from)) || gone.has(ownerOf(wire.to))),
    nodes,
    layout: new Map([...rig.layout].filter(([id]) => !gone.has(id))),
    cards: new Map([...rig.cards].filter(([id]) => !gone.has(id))),
  };
  return dropCastOffs(unwatch(left, gone), rig);
}

function updateNodes(rig: Rig, ids: Iterable<string>, update: (node: RigNode) => RigNode): Rig {
  const chosen = new Set(ids);
  const nodes = rig.nodes.map((node) => (chosen.has(node.id) ? update(node) : node));
  return nodes.every((node, i) => node === rig.nodes[i]) ? rig : { ...rig, nodes };
}

function withParams(node: RigNode, changes: ParamChanges): RigNode {
  const entries = Object.entries(changes);
  if (entries.every(([name, value]) => sameJson(ownValue(node.params, name), value))) return node;
  const params = new Map(Object.entries(node.params));
  for (const [name, value] of entries) {
    if (value === undefined) params.delete(name);
    else params.set(name, value);
  }
  return { ...node, params: Object.fromEntries(params) };
}

/** Gives all these nodes the same changes, or each the changes that a function returns for it. */
export function setParams(
  rig: Rig,
  ids: Iterable<string>,
  changes: ParamChanges | ((node: RigNode) => ParamChanges),
): Rig {
  return updateNodes(rig, ids, (node) => withParams(node, typeof changes === 'function' ? changes(node) : changes));
}

/** An empty label removes it. */
export function setLabel(rig: Rig, id: string, label: string): Rig {
  return updateNodes(rig, [id], (node) => {
    const { label: old = '', ...rest } = node;
    if (label === old) return node;
    return label ? { ...rest, label } : rest;
  });
}

export function setMuted(rig: Rig, ids: Iterable<string>, muted: boolean): Rig {
  return updateNodes(rig, ids, (node) => {
    const { muted: old = false, ...rest } = node;
    if (muted === old) return node;
    return muted ? { ...rest, muted } : rest;
  });
}

/** Changes a node's type. Its parameters and wires stay. */
export function setType(rig: Rig, ids: Iterable<string>, type: string): Rig {
  return updateNodes(rig, ids, (node) => (node.type === type ? node : { ...node, type }));
}

function removeWires(rig: Rig, isRemoved: (wire: Wire) => boolean): Rig {
  const wires = rig.wires.filter((wire) => !isRemoved(wire));
  return wires.length === rig.wires.length ? rig : { ...rig, wires };
}

/** Adds a wire, unchecked. With `replace`, it becomes the input's only one. */
export function connect(rig: Rig, { from, to }: Wire, { replace = false } = {}): Rig {
  const cleared = replace ? removeWires(rig, (wire) => wire.to === to && wire.from !== from) : rig;
  if (wiresInto(rig, ownerOf(to)).some((wire) => wire.from === from && wire.to === to)) return cleared;
  return { ...cleared, wires: [...cleared.wires, { from, to }] };
}

/** Removes the wires that have these ends. */
export function disconnect(rig: Rig, wires: readonly Wire[]): Rig {
  const gone = new Set(wires.map(wireKey));
  return removeWires(rig, (wire) => gone.has(wireKey(wire)));
}

/** Equal for wires with the same ends. */
export function wireKey({ from, to }: Wire): string {
  return `${from}>${to}`;
}
