// Which nodes are selected and pointed at, shared by every view.

import { computed, shallowRef, type ShallowRef } from 'vue';
import { ownerOf } from '../../nodes/document/address.ts';
import { channel } from './channel.ts';

const selected = shallowRef<ReadonlySet<string>>(new Set());
const pointedAt = shallowRef<ReadonlySet<string>>(new Set());

/** In the order in which they were selected. */
export const selection = computed(() => selected.value);
export const hovered = computed(() => pointedAt.value);

export function select(ids: Iterable<string>): void {
  assign(selected, ids);
}

export function toggleSelected(id: string): void {
  const ids = new Set(selected.value);
  if (!ids.delete(ownerOf(id))) ids.add(id);
  select(ids);
}

export function hover(ids: Iterable<string>): void {
  assign(pointedAt, ids);
}

const reveals = channel<[id: string]>();

/** Selects a node, and asks the views to bring it into sight. */
export function reveal(id: string): void {
  select([id]);
  reveals.send(ownerOf(id));
}

export const onReveal = reveals.listen;

function assign(target: ShallowRef<ReadonlySet<string>>, ids: Iterable<string>): void {
  // A generated body or joint stands for the node that makes it.
  const next = new Set(Array.from(ids, ownerOf));
  const same = next.size === target.value.size && [...next].every((id) => target.value.has(id));
  if (!same) target.value = next;
}
