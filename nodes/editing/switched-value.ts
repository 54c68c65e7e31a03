import { analyze } from '../analysis/analyze.ts';
import { addNode, connect } from '../document/edits.ts';
import type { Rig, Wire } from '../document/rig.ts';

/**
 * A flag counts as 1, so a key wired to a winch set to −0.25 m/s would pay the rope out. This wires the flag through a
 * select node that gives the typed value instead. It gives nothing where a plain wire will do.
 */
export function switchedValue(rig: Rig, wire: Wire): Rig | undefined {
  const { links, wireFaults } = analyze(connect(rig, wire));
  const link = [...links.values()].find(({ wire: { from, to } }) => from === wire.from && to === wire.to);
  if (link?.output.kind !== 'flag' || link.input.kind !== 'number' || wireFaults.has(link.wire)) return undefined;
  const typed = link.to.typed[link.inputName];
  // Logic is wired by those who mean 0 and 1.
  if (link.to.type?.family === 'signal' || typeof typed !== 'number' || typed === 0 || typed === 1) return undefined;
  const { rig: added, id } = addNode(rig, { type: 'select', params: { ifTrue: typed } });
  return connect(connect(added, { from: wire.from, to: `${id}.condition` }), { from: `${id}.value`, to: wire.to });
}
