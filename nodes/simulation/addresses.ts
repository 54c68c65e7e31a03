// Looks up `node.socket` for a caller of the library, and says what is wrong when it cannot.
import { suggestInput } from '../analysis/read-node.ts';
import { suggestNode } from '../analysis/suggest-node.ts';
import type { Output } from '../catalog/declaration.ts';
import { splitAddress } from '../document/address.ts';
import { didYouMean, findName, nearestName, quote } from '../values/names.ts';
import type { LiveNode } from './live-node.ts';
import type { Run } from './run.ts';

function findNode(run: Run, address: string): [LiveNode, string] {
  const { node: id, socket } = splitAddress(address);
  const live = run.nodes.get(id);
  if (live) return [live, socket];
  const node = run.graph.nodes.get(id);
  if (!node) {
    const mend = suggestNode(id, run.graph.nodes, 'An address is the id of a node, a dot and a name.');
    throw new Error(`There is no node ${quote(id)}. ${mend}`);
  }
  const cause = node.problems.find(({ severity }) => severity === 'error') ?? node.problems.at(-1);
  throw new Error(`"${id}" is not in the run. ${cause?.message ?? 'It is muted.'}`);
}

export function findReading(run: Run, address: string): { live: LiveNode; output: Output } {
  const [live, socket] = findNode(run, address);
  const { outputs } = live.type;
  const name = findName(socket, outputs);
  if (name !== undefined && outputs[name].read) return { live, output: outputs[name] };
  const readings = Object.keys(outputs).filter((key) => outputs[key].read);
  const mend = didYouMean(nearestName(socket, readings), `It has ${readings.join(', ') || 'none'}.`);
  throw new Error(`"${live.node.id}" has no reading ${quote(socket)}. ${mend}`);
}

/** The parameters that `findLiveInput` accepts. Sockets that only take wires are no parameters. */
const settable = (live: LiveNode): string[] =>
  Object.entries(live.type.inputs).flatMap(([name, input]) => {
    const isLive = input.timing !== 'start' && input.timing !== 'fixed';
    const isAllowed = !input.liveIf || input.liveWhen!(live.node.values);
    return isLive && isAllowed && input.default !== undefined && !input.many && !live.isWired(name) ? name : [];
  });

export function findLiveInput(run: Run, address: string): { live: LiveNode; name: string } {
  const [live, socket] = findNode(run, address);
  const name = findName(socket, live.type.inputs);
  if (name === undefined) {
    const mend = didYouMean(suggestInput(socket, live.type), `A run can set ${settable(live).join(', ') || 'none'}.`);
    throw new Error(`"${live.node.id}" has no parameter ${quote(socket)}. ${mend}`);
  }
  const { timing, liveWhen, liveIf } = live.type.inputs[name];
  if (timing === 'start' || timing === 'fixed')
    throw new Error(`${address} cannot change in a run. Change it in the rig.`);
  if (liveIf && !liveWhen!(live.node.values))
    throw new Error(`${address} can change in a run only if "${live.node.id}" is ${liveIf.state}. ${liveIf.mend}`);
  const feed = live.node.incoming.find(({ inputName }) => inputName === name);
  if (feed) {
    throw new Error(
      `${address} is fed by a wire from ${feed.wire.from}, which overrides any value. Work that node, or remove the wire.`,
    );
  }
  return { live, name };
}
