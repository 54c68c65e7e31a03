// Copy, paste and duplicate. A fragment is a rig like any other, so it travels as the text of a rig file.
import { adoptSubrigs, neededSubrigs, withSubrigs } from '../subrigs/library.ts';
import { ownerOf, withOwner } from './address.ts';
import { adoptAssets, withWornAssets } from './assets.ts';
import { freshNodeIds } from './edits.ts';
import { idSource } from './ids.ts';
import type { Point, Rig } from './rig.ts';

/** The chosen nodes and annotations, with the wires that run between those nodes and the sub-rigs that they need. */
export function extractRig(rig: Rig, nodeIds: Iterable<string>, annotationIds: Iterable<string> = []): Rig {
  const chosen = new Set(nodeIds);
  const chosenAnnotations = new Set(annotationIds);
  const fragment = {
    nodes: rig.nodes.filter((node) => chosen.has(node.id)),
    wires: rig.wires.filter((wire) => chosen.has(ownerOf(wire.from)) && chosen.has(ownerOf(wire.to))),
    layout: new Map([...rig.layout].filter(([id]) => chosen.has(id))),
    cards: new Map([...rig.cards].filter(([id]) => chosen.has(id))),
    annotations: rig.annotations.filter((annotation) => chosenAnnotations.has(annotation.id)),
  };
  return withWornAssets(withSubrigs(fragment, neededSubrigs(fragment, rig.subrigs)), rig);
}

export interface Insertion {
  readonly rig: Rig;
  /** The id that each of the fragment's nodes was given, by its id in the fragment. */
  readonly ids: ReadonlyMap<string, string>;
  readonly annotationIds: readonly string[];
}

/** Hands out labels that are not taken: "Tower", then "Tower 2". */
function labelSource({ nodes }: Rig): (wanted: string) => string {
  const [before, given] = [new Set(nodes.map(({ label }) => label)), new Set<string>()];
  const lastNumber = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/ \d+$/, '');
    let [label, number] = [wanted, lastNumber.get(stem) ?? 1];
    while (before.has(label) || given.has(label)) label = `${stem} ${++number}`;
    lastNumber.set(stem, number);
    if (label !== wanted) given.add(label);
    return label;
  };
}

/** Adds a fragment with its inner wires, its cards moved by `offset`. Ids and labels that are taken get a number. */
export function insertRig(into: Rig, copied: Rig, offset: Point = [0, 0]): Insertion {
  const { rig, fragment } = adoptSubrigs(...adoptAssets(into, copied));
  const freshId = freshNodeIds(rig);
  const freshLabel = labelSource(rig);
  const freshAnnotationId = idSource(rig.annotations.map((annotation) => annotation.id));
  const shift = ([x, y]: Point): Point => [x + offset[0], y + offset[1]];

  const ids = new Map<string, string>();
  const layout = new Map(rig.layout);
  const cards = new Map(rig.cards);
  const nodes = fragment.nodes.map((node) => {
    const id = freshId(node.id);
    const position = fragment.layout.get(node.id);
    const card = fragment.cards.get(node.id);
    ids.set(node.id, id);
    if (position) layout.set(id, shift(position));
    if (card) cards.set(id, card);
    return { ...node, id, ...(node.label && { label: freshLabel(node.label) }) };
  });
  const wires = fragment.wires.flatMap((wire) => {
    const from = ids.get(ownerOf(wire.from));
    const to = ids.get(ownerOf(wire.to));
    return from && to ? [{ ...wire, from: withOwner(wire.from, from), to: withOwner(wire.to, to) }] : [];
  });
  const annotations = fragment.annotations.map((annotation) => ({
    ...annotation,
    id: freshAnnotationId(annotation.id),
    position: shift(annotation.position),
  }));

  return {
    rig: {
      ...rig,
      nodes: [...rig.nodes, ...nodes],
      wires: [...rig.wires, ...wires],
      layout,
      cards,
      annotations: [...rig.annotations, ...annotations],
    },
    ids,
    annotationIds: annotations.map((annotation) => annotation.id),
  };
}
