import { analyze } from '../analysis/analyze.ts';
import { joinAddress, makerOf } from '../document/address.ts';
import { addNode, connect, setParams } from '../document/edits.ts';
import type { Rig, Wire } from '../document/rig.ts';

/**
 * A flag counts as 1, so a key wired to a winch set to −0.25 m/s would pay the rope out. This gives the typed value
 * instead: as the key's own number if that is free, or else through a new select node. It gives nothing where a plain
 * wire will do.
 */
export function switchedValue(rig: Rig, wire: Wire): Rig | undefined {
  const { links, wireFaults } = analyze(connect(rig, wire));
  const link = [...links.values()].find(({ wire: { from, to } }) => from === wire.from && to === wire.to);
  if (link?.input.kind !== 'number' || wireFaults.has(link.wire)) return undefined;
  const { from, to, output, inputName } = link;
  const typed = to.typed[inputName];
  // Logic is wired by those who mean 0 and 1.
  if (to.type?.family === 'signal' || typeof typed !== 'number' || typed === 0 || typed === 1) return undefined;
  const isFreeKey =
    from.type?.type === 'key' &&
    makerOf(from.id) === undefined &&
    from.typed.scale === 1 &&
    from.incoming.length === 0 &&
    from.outgoing.every((each) => each.wire === link.wire || each.outputName !== 'value');
  if (isFreeKey)
    return connect(setParams(rig, [from.id], { scale: typed }), { from: joinAddress(from.id, 'value'), to: wire.to });
  if (output.kind !== 'flag') return undefined;
  const { rig: added, id } = addNode(rig, { type: 'select', params: { ifTrue: typed } });
  return connect(connect(added, { from: wire.from, to: `${id}.condition` }), { from: `${id}.value`, to: wire.to });
}
