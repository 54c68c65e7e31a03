import { analyze } from '../analysis/analyze.ts';
import type { Graph, GraphNode, Link } from '../analysis/graph.ts';
import { makerOf } from '../document/address.ts';
import { disconnect, setParams } from '../document/edits.ts';
import { sameJson } from '../document/json.ts';
import type { Json, Rig, Wire } from '../document/rig.ts';
import { findName } from '../values/names.ts';
import { suggestKeys } from './steering.ts';
import { suggestForDrive, suggestForJoint, suggestForKeyAxis, type Suggestion } from './suggestions.ts';

type Suggest = (node: GraphNode, graph: Graph) => Suggestion;

/** Without those that a mirror or an array adds for its copies. */
export const wiresFrom = ({ outgoing }: GraphNode): Link[] => outgoing.filter(({ to }) => makerOf(to.id) === undefined);

/** Limits, motors and breakages that serve several joints keep the values that suit the first. */
const forOnlyJoint: Suggest = (drive, graph) =>
  wiresFrom(drive).length === 1 ? suggestForDrive(drive, wiresFrom(drive)[0].to, graph) : {};

/** Of a winch whose rope gets a breakage, only a cap that it has is fitted again. */
const forWinch: Suggest = (motor, graph): Suggestion => {
  const { maxForce } = forOnlyJoint(motor, graph);
  return maxForce && motor.typed.maxForce !== null ? { maxForce } : {};
};

/** An Input starts out giving the value that was typed where it now leads. */
const forFirstInput: Suggest = ({ outgoing: [link] }) => {
  const value = link?.input.kind === link?.output.kind ? link?.to.typed[link.inputName] : undefined;
  return value === undefined || value === null ? {} : { [link.outputName]: value as Json };
};

const forKeyAxis: Suggest = (axis, graph) => ({
  ...suggestKeys(axis, graph),
  ...(axis.outgoing.length > 0 && suggestForKeyAxis(axis.outgoing[0])),
});

/** The nodes that a new wire gives reason to fit, each after those that its values depend on. */
function affectedBy({ from, to, input, inputName }: Link): [string, Suggest][] {
  const isDrive = (link: Link): boolean => link.input.many === true && link.to.type!.joint !== undefined;
  if (to.type!.joint && (input.kind === 'body' || input.kind === 'joint')) {
    // A winch is sized to its rope's breakage.
    const drives = to.incoming
      .filter(isDrive)
      .sort((a, b) => Number(a.inputName === 'motor') - Number(b.inputName === 'motor'))
      .map((link): [string, Suggest] => [link.from.id, forOnlyJoint]);
    return [[to.id, suggestForJoint], ...drives];
  }
  if (from.outgoing.length !== 1 && wiresFrom(from).length !== 1) return [];
  if (from.type!.port) return [[from.id, forFirstInput]];
  if (from.type!.type === 'keyAxis') return [[from.id, forKeyAxis]];
  if (!to.type!.joint || !to.type!.inputs[inputName].many) return [];
  const isRopeStrength = to.type!.type === 'rope' && inputName === 'breakage';
  const winches = to.incoming.filter((link) => isRopeStrength && link.inputName === 'motor');
  return [[from.id, forOnlyJoint], ...winches.map((link): [string, Suggest] => [link.from.id, forWinch])];
}

/** Bounds come as a pair: one that the user has set says that the other is meant to be open. */
const PAIRS: Readonly<Record<string, string>> = {
  min: 'max',
  max: 'min',
  force: 'torque',
  stiffness: 'frequency',
  damping: 'frequency',
};

/** Writes what `now` suggests, wherever the node has no value, or still has the one that `before` suggested. */
function refit(rig: Rig, node: GraphNode, before: Suggestion, now: Suggestion): Rig {
  const given = new Map(
    Object.entries(node.source.params).map(([key, value]) => [findName(key, node.type!.inputs), value]),
  );
  const isUsers = (name: string): boolean => given.has(name) && !sameJson(given.get(name), before[name]);
  const changes: Record<string, Json | undefined> = {};
  for (const name of Object.keys({ ...before, ...now })) {
    const isWired = node.incoming.some((link) => link.inputName === name);
    if (!isWired && !isUsers(name) && !(name in PAIRS && isUsers(PAIRS[name]))) changes[name] = now[name];
  }
  return setParams(rig, [node.id], changes);
}

/**
 * Gives the nodes at the ends of a new wire values that make them work: an anchor where the bodies meet, a motor that
 * moves its load, a limit in the right unit. `rig` has the wire already. Values that the user chose are left alone.
 */
export function fitToWire(rig: Rig, { from, to }: Wire): Rig {
  const wire = rig.wires.find((each) => each.from === from && each.to === to);
  const { links, wireFaults } = analyze(rig);
  const link = wire && !wireFaults.has(wire) ? links.get(wire) : undefined;
  // A body from a sub-rig's socket reaches the joint by another link of the same wire.
  if (!link?.to.incoming.some((each) => each === link || (each.wire === wire && each.input.kind === 'body')))
    return rig;

  const unwired = analyze(disconnect(rig, [link.wire]));
  let fitted = rig;
  for (const [id, suggest] of affectedBy(link)) {
    const graph = analyze(fitted);
    const node = graph.nodes.get(id)!;
    fitted = refit(fitted, node, suggest(unwired.nodes.get(id)!, unwired), suggest(node, graph));
  }
  return fitted;
}
