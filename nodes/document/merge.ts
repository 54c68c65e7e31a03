// A three-way merge of two edited copies of one rig, value by value.
import { wireKey } from './edits.ts';
import type { Asset, Rig, RigNode } from './rig.ts';
import { trailKey } from './watching.ts';

class Conflict extends Error {}

/** The common ancestor, our copy and theirs. */
type Three<T> = readonly [T, T, T];

const textOf = (value: unknown): string => JSON.stringify(value, (_, part) => (part instanceof Map ? [...part] : part));
const same = (a: unknown, b: unknown): boolean => a === b || textOf(a) === textOf(b);
const each = <T, U>([base, ours, theirs]: Three<T>, get: (side: T) => U): Three<U> => [
  get(base),
  get(ours),
  get(theirs),
];

/** The side that changed. Ours is preferred where they are equal, so that views find it untouched. */
function mergeValue<T>(sides: Three<T>, ifBothChanged?: (sides: Three<T>) => T): T {
  const [base, ours, theirs] = sides;
  if (same(theirs, base) || same(theirs, ours)) return ours;
  if (same(ours, base)) return theirs;
  if (!ifBothChanged) throw new Conflict();
  return ifBothChanged(sides);
}

function mergeMaps<T>(
  maps: Three<ReadonlyMap<string, T>>,
  ifBothChanged?: (sides: Three<T | undefined>) => T | undefined,
): Map<string, T> {
  const merged = new Map<string, T>();
  for (const key of new Set([...maps[1].keys(), ...maps[2].keys()])) {
    const value = mergeValue(
      each(maps, (map) => map.get(key)),
      ifBothChanged,
    );
    if (value !== undefined) merged.set(key, value);
  }
  return merged;
}

function mergeLists<T>(
  lists: Three<readonly T[]>,
  keyOf: (item: T) => string,
  ifBothChanged?: (sides: Three<T | undefined>) => T,
): T[] {
  const maps = each(lists, (list) => new Map(list.map((item) => [keyOf(item), item])));
  return [...mergeMaps(maps, ifBothChanged).values()];
}

function mergeNode([base, ours, theirs]: Three<RigNode | undefined>): RigNode {
  if (!base || !ours || !theirs) throw new Conflict();
  const sides = [base, ours, theirs] as const;
  const field = <Key extends keyof RigNode>(key: Key) => mergeValue(each(sides, (node) => node[key]));
  const params = Object.fromEntries(mergeMaps(each(sides, (node) => new Map(Object.entries(node.params)))));
  return {
    id: base.id,
    type: field('type'),
    label: field('label'),
    params,
    muted: field('muted'),
    unknown: field('unknown'),
  };
}

/** Step by step. Their order matters, so only one side may have added, removed or moved any. */
function mergeSteps(sides: Three<Rig['steps']>): Rig['steps'] {
  const lists = each(sides, (steps) => steps ?? []);
  const order = mergeValue(each(lists, (steps) => steps.map(({ id }) => id)));
  return mergeLists(lists, ({ id }) => id).sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}

function mergeGraphs([base, ours, theirs]: Three<Rig | undefined>): Rig {
  if (!base || !ours || !theirs) throw new Conflict();
  const all = <Key extends keyof Rig>(key: Key) => each([base, ours, theirs], (rig) => rig[key]);
  const subrigs = mergeMaps(
    each(all('subrigs'), (map) => map ?? new Map<string, Rig>()),
    mergeGraphs,
  );
  const assets = mergeMaps(each(all('assets'), (map) => map ?? new Map<string, Asset>()));
  const plots = mergeLists(
    each(all('plots'), (list) => list ?? []),
    (address) => address,
  );
  const trails = mergeLists(
    each(all('trails'), (list) => list ?? []),
    trailKey,
  );
  const steps = mergeValue(all('steps'), mergeSteps);
  return {
    name: mergeValue(all('name')),
    description: mergeValue(all('description')),
    nodes: mergeLists(all('nodes'), (node) => node.id, mergeNode),
    wires: mergeLists(all('wires'), wireKey),
    // Where a card lies and where the camera looks are not worth a conflict.
    layout: mergeMaps(all('layout'), ([, , theirs]) => theirs),
    camera: mergeValue(all('camera'), ([, , theirs]) => theirs),
    cards: mergeMaps(all('cards')),
    annotations: mergeLists(all('annotations'), (annotation) => annotation.id),
    ...(plots.length > 0 && { plots }),
    ...(trails.length > 0 && { trails }),
    ...(subrigs.size > 0 && { subrigs }),
    ...(assets.size > 0 && { assets }),
    recording: mergeValue(all('recording')),
    ...(steps && { steps }),
    unknown: mergeValue(all('unknown')),
  };
}

/** Both sides' edits, or undefined if they disagree about any one value. */
export function mergeRigs(...sides: Three<Rig>): Rig | undefined {
  try {
    return mergeGraphs(sides);
  } catch (error) {
    if (error instanceof Conflict) return undefined;
    throw error;
  }
}
