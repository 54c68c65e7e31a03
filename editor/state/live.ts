// What the running simulation tells the views. Only the readings of nodes that some view shows are fetched.

import { computed, onScopeDispose, shallowReactive, shallowRef, watch } from 'vue';
import type { Problem } from '../../nodes/problem.ts';
import { channel } from './channel.ts';

export type Reading = number | boolean | string | readonly number[];

const readings = shallowReactive(new Map<string, Reading>());
const wishes = shallowReactive(new Map<symbol, readonly string[]>());

/** Problems that only the run can find. The simulation sets them. */
export const runProblems = shallowRef<readonly Problem[]>([]);

const triggers = channel<[address: string]>();

/** Sets off a trigger, such as `pivot.attach`, in the run alone: the document does not change. */
export const fireTrigger = triggers.send;
export const onTrigger = triggers.listen;

/** The nodes whose readings some view is showing. */
export const wantedNodes = computed<ReadonlySet<string>>(() => new Set([...wishes.values()].flat()));

/** Asks for the readings of some nodes, for as long as the calling component lives. */
export function useReadings(nodes: () => Iterable<string>): void {
  const owner = Symbol();
  watch(
    () => [...nodes()],
    (ids) => wishes.set(owner, ids),
    { immediate: true },
  );
  onScopeDispose(() => wishes.delete(owner));
}

/** The latest value of `node.output`. A view that reads it is redrawn only when that one value changes. */
export function reading(address: string): Reading | undefined {
  return readings.get(address);
}

/** Replaces all readings, keyed by `node.output`. */
export function publishReadings(latest: ReadonlyMap<string, Reading>): void {
  for (const address of [...readings.keys()]) if (!latest.has(address)) readings.delete(address);
  for (const [address, value] of latest) if (!same(readings.get(address), value)) readings.set(address, value);
}

function same(a: Reading | undefined, b: Reading): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return Object.is(a, b);
  return a.length === b.length && a.every((component, index) => component === b[index]);
}
