// The sub-rigs of a document: opening one for editing, and bringing some in from another document.
import { idSource } from '../document/ids.ts';
import type { Rig } from '../document/rig.ts';
import { stringifyRig } from '../file/stringify.ts';
import { NO_SUBRIGS, subrigName, subrigsNeededBy, subrigType, type Subrigs } from './names.ts';

export function withSubrigs(rig: Rig, subrigs: Subrigs | undefined): Rig {
  if (rig.subrigs === subrigs) return rig;
  const { subrigs: old, ...rest } = rig;
  return subrigs?.size ? { ...rest, subrigs } : old ? rest : rig;
}

/** Adds a sub-rig, or replaces the one of that name. */
export const setSubrig = (rig: Rig, name: string, definition: Rig): Rig =>
  withSubrigs(rig, new Map(rig.subrigs).set(name, withSubrigs(definition, undefined)));

const opened = new WeakMap<Rig, { readonly name: string; readonly rig: Rig }>();

/** A sub-rig as a rig of its own, which can use the others. With no `name`, or one that is not there, `whole` itself. */
export function openSubrig(whole: Rig, name: string | undefined): Rig {
  const definition = name === undefined ? undefined : whole.subrigs?.get(name);
  if (name === undefined || !definition) return whole;
  if (opened.get(whole)?.name !== name) opened.set(whole, { name, rig: withSubrigs(definition, whole.subrigs) });
  return opened.get(whole)!.rig;
}

/** `whole` with what `change` does to its sub-rig `name`, or to itself if there is no name. */
export function changeSubrig(whole: Rig, name: string | undefined, change: (rig: Rig) => Rig): Rig {
  const before = openSubrig(whole, name);
  const after = change(before);
  if (name === undefined || before === whole) return after;
  return after === before ? whole : setSubrig(withSubrigs(whole, after.subrigs), name, after);
}

/** The sub-rigs that `rig`'s nodes need, out of `subrigs`. */
export const neededSubrigs = (rig: Rig, subrigs: Subrigs = NO_SUBRIGS): Subrigs =>
  new Map(subrigsNeededBy(rig, subrigs).map((name) => [name, subrigs.get(name)!]));

function renamedIn(rig: Rig, names: ReadonlyMap<string, string>): Rig {
  const nodes = rig.nodes.map((node) => {
    const name = names.get(subrigName(node.type) ?? '');
    return name === undefined || subrigType(name) === node.type ? node : { ...node, type: subrigType(name) };
  });
  return { ...rig, nodes };
}

/** Where the cards lie and the camera looks makes no other sub-rig of it. */
const meaningOf = ({ nodes, wires }: Rig): string =>
  stringifyRig({ nodes, wires, layout: new Map(), cards: new Map(), annotations: [] });

/**
 * Gives `rig` the sub-rigs that the nodes of `fragment` need. One that it has already is shared, and one whose name
 * it uses for something else gets a number. The fragment comes back with the names that its sub-rigs now have.
 */
export function adoptSubrigs(rig: Rig, fragment: Rig): { rig: Rig; fragment: Rig } {
  const needed = neededSubrigs(fragment, fragment.subrigs);
  if (needed.size === 0) return { rig, fragment };
  const subrigs = new Map(rig.subrigs);
  const freshName = idSource(subrigs.keys());
  const stemOf = (name: string): string => name.replace(/-\d+$/, '');
  const names = new Map<string, string>();
  for (const [name, written] of needed) {
    const definition = renamedIn(written, names);
    const namesakes = [name, ...subrigs.keys()].filter((own) => subrigs.has(own) && stemOf(own) === stemOf(name));
    const twin = namesakes.find((own) => meaningOf(subrigs.get(own)!) === meaningOf(definition));
    names.set(name, twin ?? freshName(name));
    if (!twin) subrigs.set(names.get(name)!, definition);
  }
  return {
    rig: subrigs.size === rig.subrigs?.size ? rig : withSubrigs(rig, subrigs),
    fragment: renamedIn(fragment, names),
  };
}
