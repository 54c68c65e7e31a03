import type { Mechanism } from '../../islands/mechanism.ts';

/** A body with more factored joints than this makes its part of the matrix dense. */
const MOST_JOINTS_ON_A_BODY = 16;

/** For a mechanism too densely looped to factor: puts the joints of a spanning forest first. The rest will be swept. */
export function chooseSpanningJoints(mechanism: Mechanism): void {
  const roots = new Map(mechanism.offsets.map((at) => [at, at]));
  const counts = new Map<number, number>();
  function rootOf(at: number): number {
    let root = at;
    while (root !== 0 && roots.get(root) !== root) root = roots.get(root) ?? 0;
    if (roots.has(at)) roots.set(at, root);
    return root;
  }
  const spanning = new Set(
    mechanism.joints.filter(({ ends: [a, b], laws }) => {
      const [low, high] = [rootOf(a), rootOf(b)].sort((first, second) => first - second);
      const crowded = [a, b].some((at) => roots.has(at) && (counts.get(at) ?? 0) >= MOST_JOINTS_ON_A_BODY);
      if (low === high || crowded || laws.list.length === 0) return false;
      roots.set(high, low);
      for (const at of [a, b]) counts.set(at, (counts.get(at) ?? 0) + 1);
      return true;
    }),
  );
  mechanism.ordered = [...spanning, ...mechanism.joints.filter((joint) => !spanning.has(joint))];
  mechanism.factoredJoints = spanning.size;
}
