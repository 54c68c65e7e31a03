import { analyze } from '../analysis/analyze.ts';
import { ownerOf, withOwner } from '../document/address.ts';
import { connect } from '../document/edits.ts';
import type { Rig } from '../document/rig.ts';

/**
 * Wires duplicates to what fed their originals, and each duplicate part to its original's body. `copies` gives the
 * duplicate of each original, and `rig` has both.
 */
export function withOutsideWires(rig: Rig, copies: ReadonlyMap<string, string>): Rig {
  const { links } = analyze(rig);
  return rig.wires.reduce((wired, wire) => {
    const [from, to] = [copies.get(ownerOf(wire.from)), copies.get(ownerOf(wire.to))];
    const input = links.get(wire)?.input;
    // A wire that places a node would put the duplicate where its original is.
    if (!input || input.space) return wired;
    if (to && !from) return connect(wired, { from: wire.from, to: withOwner(wire.to, to) });
    if (from && !to && input.kind === 'part') return connect(wired, { from: withOwner(wire.from, from), to: wire.to });
    return wired;
  }, rig);
}
