// An edit as the timeline keeps it: only what differs, so that a long drag of one value in a large rig stays small.
import type { Rig, RigNode, Wire } from '../document/rig.ts';
import { definitionsOf } from '../subrigs/names.ts';
import { sameValue } from '../values/same-value.ts';
import { sizeOf } from './size-of.ts';

/** The items of a list from `from` up to `to` give way to `items`. */
interface Splice<T> {
  readonly from: number;
  readonly to: number;
  readonly items: readonly T[];
}

export interface RigChange {
  readonly type: 'edit';
  readonly nodes: Splice<RigNode>;
  readonly wires: Splice<Wire>;
  readonly subrigs: Rig['subrigs'];
  readonly bytes: number;
}

/** What the analysis remembers of a node for as long as the node lives. */
const ANALYSED_NODE_BYTES = 3000;

function spliceBetween<T>(before: readonly T[], after: readonly T[]): Splice<T> {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, items: after.slice(from, after.length - tail) };
}

const spliced = <T>(list: readonly T[], { from, to, items }: Splice<T>): T[] =>
  list.slice(0, from).concat(items, list.slice(to));

/** Undefined when the two run alike. */
export function changeBetween(before: Rig, after: Rig): RigChange | undefined {
  const [nodes, wires] = [spliceBetween(before.nodes, after.nodes), spliceBetween(before.wires, after.wires)];
  const [had, has] = [before, after].map(({ subrigs }) => [...(subrigs?.keys() ?? [])]);
  const known = definitionsOf(before);
  const definitions = definitionsOf(after).filter((definition) => !known.includes(definition));
  const isEmpty = ({ from, to, items }: Splice<unknown>) => from === to && items.length === 0;
  if (isEmpty(nodes) && isEmpty(wires) && definitions.length === 0 && sameValue(had, has)) return undefined;

  const kept = new Set(before.nodes.slice(nodes.from, nodes.to));
  const fresh = [...nodes.items.filter((node) => !kept.has(node)), ...definitions.flatMap(({ nodes }) => nodes)];
  const bytes = sizeOf([fresh, wires, definitions, has]) + 8 * nodes.items.length + ANALYSED_NODE_BYTES * fresh.length;
  return { type: 'edit', nodes, wires, subrigs: after.subrigs, bytes };
}

export const applyChange = (rig: Rig, { nodes, wires, subrigs }: RigChange): Rig => ({
  ...rig,
  nodes: spliced(rig.nodes, nodes),
  wires: spliced(rig.wires, wires),
  subrigs: new Map(subrigs),
});

const shelved = new WeakMap<Rig, Rig>();

const copyOf = (rig: Rig): Rig => ({
  ...rig,
  nodes: [...rig.nodes],
  wires: [...rig.wires],
  subrigs: new Map(rig.subrigs),
});

/** A rig's analysis is far larger than the rig, and lives as long as its lists do. So what is stored is a copy. */
export function shelve(rig: Rig): Rig {
  if (!shelved.has(rig)) shelved.set(rig, copyOf(rig));
  return shelved.get(rig)!;
}

/** A rig that may be run: the one of `inUse` that `stored` stands for, or else a new copy. */
export function unshelve(stored: Rig, inUse: readonly Rig[] = []): Rig {
  const rig = inUse.find((each) => shelved.get(each) === stored) ?? copyOf(stored);
  shelved.set(rig, stored);
  return rig;
}
