// Selected nodes are shared with the other views. Frames, notes and wires can be selected only here.
import { computed, shallowRef, watch } from 'vue';
import { openings } from '../../state/document.ts';
import { select, selection } from '../../state/selection.ts';
import { restingScene } from '../scene/current.ts';
import type { Group } from '../scene/scene.ts';

export interface Selected extends Group {
  /** By `wireKey`. */
  readonly wires: ReadonlySet<string>;
}

/** One thing in the graph. */
export interface Item {
  readonly among: keyof Selected;
  readonly id: string;
}

const NONE = { annotations: new Set<string>(), wires: new Set<string>() };
const others = shallowRef<Omit<Selected, 'nodes'>>(NONE);

watch([selection, openings], () => (others.value = NONE), { flush: 'sync' });

export const selected = computed<Selected>(() => {
  const { annotations, wires } = others.value;
  if (annotations.size + wires.size === 0) return { nodes: selection.value, ...NONE };
  // Undo can take away what was selected.
  const { annotations: present, links } = restingScene.value;
  return {
    nodes: selection.value,
    annotations: new Set(present.map((item) => item.id).filter((id) => annotations.has(id))),
    wires: new Set(links.map((link) => link.key).filter((key) => wires.has(key))),
  };
});

export function selectOnly({
  nodes = [],
  annotations,
  wires,
}: Partial<Record<keyof Selected, Iterable<string>>>): void {
  select(nodes);
  others.value = { annotations: new Set(annotations), wires: new Set(wires) };
}

export function isSelected({ among, id }: Item): boolean {
  return selected.value[among].has(id);
}

export function selectItem({ among, id }: Item): void {
  selectOnly({ [among]: [id] });
}

export function toggleItem({ among, id }: Item): void {
  const ids = new Set(selected.value[among]);
  if (!ids.delete(id)) ids.add(id);
  selectOnly({ ...selected.value, [among]: ids });
}

export function selectAll(): void {
  const { cards, annotations } = restingScene.value;
  selectOnly({ nodes: cards.keys(), annotations: annotations.map((item) => item.id) });
}

/** Adds every node that a chain of wires joins to a selected one. */
export function selectWired(): void {
  const neighbours = new Map([...restingScene.value.cards.keys()].map((id): [string, string[]] => [id, []]));
  for (const { source, target } of restingScene.value.links) {
    neighbours.get(source.node)?.push(target.node);
    neighbours.get(target.node)?.push(source.node);
  }
  const nodes = new Set(selection.value);
  for (const id of nodes) for (const next of neighbours.get(id) ?? []) nodes.add(next);
  selectOnly({ nodes });
}

/** The last thing selected that has a place, which is where the keyboard carries on from. */
export const leadItem = computed<Item | undefined>(() => {
  const among = selected.value.nodes.size > 0 ? 'nodes' : 'annotations';
  const id = [...selected.value[among]].at(-1);
  return id === undefined ? undefined : { among, id };
});
