// `--set` and `--sweep` edit the document before it is built, so they reach sizes and masses as well as live values.
import { analyze } from '../../nodes/analysis/analyze.ts';
import { suggestNode } from '../../nodes/analysis/suggest-node.ts';
import { joinAddress, ownerOf } from '../../nodes/document/address.ts';
import { nodeById } from '../../nodes/document/lookup.ts';
import type { Rig } from '../../nodes/document/rig.ts';
import { withValue } from '../../nodes/readings/sweep.ts';
import { didYouMean, findName, nearestName } from '../../nodes/values/names.ts';
import { readValue } from '../../nodes/values/read-value.ts';
import type { Setting, Sweep } from '../arguments.ts';
import { CannotStart } from '../exit.ts';
import { readingsOf } from '../list.ts';

/** Checks that a node has a socket, and returns the name that its type declares for it. */
export function findSocket(rig: Rig, id: string, socket: string, side: 'inputs' | 'outputs') {
  const fail = (cause: string) => new CannotStart(`${socket ? `${id}.${socket}` : id}: ${cause}`);
  const { nodes } = analyze(rig);
  const node = nodes.get(id);
  if (!node) throw fail(`the rig has no node "${id}". ${suggestNode(id, nodes, '"rigwright list" prints its ids.')}`);
  const { type } = node;
  if (!type) throw fail(`there is no node type "${node.source.type}". Mend the file, or update Rigwright.`);
  const name = findName(socket, type[side]);
  if (name !== undefined) return { type, name };
  const names = side === 'inputs' ? Object.keys(type.inputs) : readingsOf(type);
  const offer = `It has: ${names.join(', ') || 'none'}.`;
  if (!socket) throw fail(`add the name of a reading, with a dot. ${offer}`);
  const mend = didYouMean(nearestName(socket, names), offer);
  throw fail(`${type.type} has no ${side === 'inputs' ? 'parameter' : 'reading'} "${socket}". ${mend}`);
}

/** Refuses a value that the parameter cannot take. */
export function override(rig: Rig, { node, socket, value }: Setting): Rig {
  const { type, name } = findSocket(rig, node, socket, 'inputs');
  if (!nodeById(rig, node)) {
    throw new CannotStart(
      `"${node}" is generated, so it has no values of its own. Set "${ownerOf(node)}", or unpack it.`,
    );
  }
  const { fault } = readValue(joinAddress(node, name), type.inputs[name], value);
  if (fault) throw new CannotStart(fault);
  return withValue(rig, node, name, value);
}

/** Every combination of the sweeps' values. The last sweep changes fastest. */
export function* combinations([first, ...others]: readonly Sweep[]): Generator<Setting[]> {
  if (!first) return yield [];
  for (const value of first.values) {
    for (const rest of combinations(others)) yield [{ node: first.node, socket: first.socket, value }, ...rest];
  }
}
