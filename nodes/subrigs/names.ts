// A copy of the sub-rig `car` is a node of the type `subrig:car`.
import type { Rig } from '../document/rig.ts';

const PREFIX = 'subrig:';

export type Subrigs = ReadonlyMap<string, Rig>;

export const NO_SUBRIGS: Subrigs = new Map();

export const definitionsOf = ({ subrigs = NO_SUBRIGS }: Rig): Rig[] => [...subrigs.values()];

export const subrigType = (name: string): string => PREFIX + name;

/** The sub-rig that a node type stands for, if it stands for one. */
export const subrigName = (type: string): string | undefined =>
  type.slice(0, PREFIX.length).toLowerCase() === PREFIX ? type.slice(PREFIX.length).trim() : undefined;

const used = new WeakMap<Rig['nodes'], readonly string[]>();

/** The sub-rigs that a rig's own nodes are copies of. */
export function subrigsUsedBy({ nodes }: Rig): readonly string[] {
  if (!used.has(nodes)) used.set(nodes, [...new Set(nodes.flatMap((node) => subrigName(node.type) ?? []))]);
  return used.get(nodes)!;
}

/** The sub-rigs that a rig needs, however deep, each after those that it needs itself. */
export function subrigsNeededBy(rig: Rig, subrigs: Subrigs): string[] {
  const [seen, order] = [new Set<string>(), [] as string[]];
  const stack = subrigsUsedBy(rig).map((name) => ({ name, isDone: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { name, isDone } = top;
    if (isDone) order.push(name);
    if (seen.has(name) || !subrigs.has(name)) continue;
    seen.add(name);
    stack.push(
      { name, isDone: true },
      ...subrigsUsedBy(subrigs.get(name)!).map((inner) => ({ name: inner, isDone: false })),
    );
  }
  return order;
}
