// Balancing is for rigs that are being built, so its code is fetched once the user first does something.
import type { Rig } from '../../../nodes/document/rig.ts';

let balancing: typeof import('./balance.ts') | undefined;

export function fetchBalancing(): void {
  // Without it, new cards still find places.
  import('./balance.ts').then(
    (loaded) => (balancing = loaded),
    () => undefined,
  );
}

export const balanced = (before: Rig, after: Rig): Rig => balancing?.balanced(before, after) ?? after;
