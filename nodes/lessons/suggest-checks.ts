// Turns what a teacher has just done into the checks that would see a student do it.
import type { InputView } from '../analysis/node-view.ts';
import { viewRig } from '../analysis/rig-view.ts';
import { splitAddress } from '../document/address.ts';
import { wireKey } from '../document/edits.ts';
import { nodeById } from '../document/lookup.ts';
import type { Rig } from '../document/rig.ts';
import type { Check } from '../document/step.ts';
import { sameValue } from '../values/same-value.ts';
import { holdsIn, type Deed } from './checker.ts';
import { anyOf, nodesMeant } from './subjects.ts';

const TOLERANCE = 0.05;

/** Within a twentieth of `value`, and never so wide as to take in the value that it `was`. */
function rangeAbout(value: number, was?: unknown): { min: number; max: number } {
  const change = typeof was === 'number' && was !== value ? Math.abs(value - was) / 2 : Infinity;
  const margin = Math.min(change, Math.abs(value) * TOLERANCE);
  const figures = margin < change ? 3 : 12;
  return { min: Number((value - margin).toPrecision(figures)), max: Number((value + margin).toPrecision(figures)) };
}

type Wanted = Pick<Check, 'axis' | 'min' | 'max' | 'is'>;

function valuesWanted({ kind, value }: InputView, was: unknown): Wanted[] {
  if (typeof value === 'number') return [rangeAbout(value, was)];
  if (typeof value === 'string' || typeof value === 'boolean') return [{ is: value }];
  if (kind !== 'vector' || !value) return [];
  return (['x', 'y', 'z'] as const).flatMap((axis, i) => {
    const [part, old] = [value[i], Array.isArray(was) ? (was[i] as unknown) : undefined];
    return typeof part === 'number' && part !== old ? [{ axis, ...rangeAbout(part, old) }] : [];
  });
}

export interface Suggestion {
  readonly check: Check;
  /** It may have happened only along the way, as a selection does, or the values that a new node comes with. */
  readonly incidental: boolean;
}

/** `start` is the rig that students are given. What is not in it they add themselves, so it goes by its type. */
export function suggestChecks(start: Rig, before: Rig, after: Rig, deeds: readonly Deed[]): Suggestion[] {
  const [old, now] = [viewRig(before), viewRig(after)];
  const subject = (id: string): string => {
    const type = now.node(id)?.node.type;
    return viewRig(start).node(id) || !type ? id : anyOf(type);
  };
  const found: Suggestion[] = [];
  const suggest = (check: Check, incidental = false) => {
    const isKnown = found.some((other) => sameValue(other.check, check));
    if (!isKnown && !holdsIn(before, check) && holdsIn(after, check) !== false) found.push({ check, incidental });
  };

  const oldWires = new Set(before.wires.map(wireKey));
  for (const { id, type } of after.nodes) {
    const was = nodeById(before, id);
    if (was) suggest({ kind: 'type', node: subject(id), is: type });
    else suggest({ kind: 'exists', node: anyOf(type), min: nodesMeant(after, anyOf(type)).length });
  }
  for (const { id, type } of before.nodes) suggest({ kind: 'gone', node: nodeById(start, id) ? id : anyOf(type) });
  for (const { from, to } of after.wires.filter((wire) => !oldWires.has(wireKey(wire))).map(now.wire))
    suggest({ kind: 'wire', from: subject(from.node), node: subject(to.node), socket: to.socket });
  const isRestructured = found.length > 0;

  for (const { id } of after.nodes) {
    for (const input of now.node(id)?.inputs ?? []) {
      const earlier = old.node(id)?.inputs.find(({ name }) => name === input.name);
      const was = earlier ? earlier.value : input.default;
      if (input.link || sameValue(was, input.value) || !(input.isSet || earlier?.isSet)) continue;
      const isFilledIn = isRestructured && !earlier?.isSet;
      for (const wanted of valuesWanted(input, was))
        suggest({ kind: 'value', node: subject(id), socket: input.name, ...wanted }, isFilledIn);
    }
  }
  for (const { node, socket } of (after.plots ?? []).map(splitAddress))
    suggest(socket ? { kind: 'plotted', node: subject(node), socket } : { kind: 'plotted' });

  for (const deed of deeds) if (deed.kind === 'dragged') suggest({ kind: 'dragged', node: subject(deed.node) });
  const didMore = found.length > 0;
  for (const deed of deeds) {
    if (deed.kind === 'command') suggest({ kind: 'command', command: deed.command }, didMore);
    else if (deed.kind === 'opened') suggest({ kind: 'opened', is: deed.panel }, didMore);
  }
  const isOnlySelecting = found.length === 0;
  for (const deed of deeds)
    if (deed.kind === 'selected') suggest({ kind: 'selected', node: subject(deed.node) }, !isOnlySelecting);
  return found;
}
