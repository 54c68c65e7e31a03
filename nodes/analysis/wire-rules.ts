// Why a wire cannot be. The same words refuse it in the editor and report it in a file.
import type { InputKind } from '../catalog/declaration.ts';
import { forMeasure, type Measure } from '../catalog/quantities.ts';
import { splitAddress } from '../document/address.ts';
import type { Wire } from '../document/rig.ts';
import { didYouMean, findName, nearestName, quote } from '../values/names.ts';
import { canChange, jointLinkOf, timingOf, type GraphNode, type Link } from './graph.ts';
import { suggestInput } from './read-node.ts';

const KIND_NAMES: Partial<Record<InputKind, string>> = { flag: 'an on/off flag', vector: 'a vector' };
const nameKind = (kind: InputKind): string => KIND_NAMES[kind] ?? `a ${kind}`;
const nameInput = ({ to, input }: Link): string => `${forMeasure(input.label, to.measure)} of "${to.id}"`;

/** Looks up the sockets of a wire between two nodes of known types, or says which is missing. `ends` are the wire's in the run. */
export function linkWire(wire: Wire, from: GraphNode, to: GraphNode, ends: Wire = wire): Link | string {
  const [{ outputs }, { inputs }] = [from.type!, to.type!];
  const [wanted, given] = [splitAddress(ends.from).socket, splitAddress(ends.to).socket];
  const [outputName, inputName] = [findName(wanted, outputs), findName(given, inputs)];
  if (outputName === undefined) {
    const mend = didYouMean(nearestName(wanted, Object.keys(outputs)), 'Wire one of its outputs instead.');
    return `"${from.id}" has no output ${quote(wanted)}. ${mend}`;
  }
  if (inputName === undefined) {
    return `"${to.id}" has no input ${quote(given)}. ${didYouMean(suggestInput(given, to.type!), 'Remove the wire.')}`;
  }
  return {
    wire,
    from,
    outputName,
    output: outputs[outputName],
    to,
    inputName,
    input: inputs[inputName],
    carried: undefined,
  };
}

/** Whether `end` is an Input that the link leaves, or an Output that it enters. */
export const isPortEnd = ({ from }: Link, end: GraphNode): boolean =>
  end.type!.port === (end === from ? 'input' : 'output');

function portFault(link: Link): string | undefined {
  const { from, to, output, input } = link;
  if (isPortEnd(link, from) && isPortEnd(link, to))
    return 'An input cannot lead straight to an output. Wire past the sub-rig instead.';
  const port = [from, to].find(
    (end) => isPortEnd(link, end) && end.portKind && end.portKind !== (end === from ? output : input).kind,
  );
  return port && `"${port.id}" carries ${nameKind(port.portKind!)} already. Add another ${port.type!.port} for this.`;
}

export function socketFault(link: Link): string | undefined {
  const { from, output, input, to } = link;
  if (input.timing === 'fixed') return `${nameInput(link)} cannot be wired. Type its value.`;
  if (input.kind === output.kind || (output.kind === 'flag' && input.kind === 'number')) {
    return portFault(link) ?? (from.type!.joint && input.refuses?.(jointLinkOf(from)));
  }
  const fitting = Object.values(to.type!.inputs).find(
    (other) => other.kind === output.kind && other.timing !== 'fixed',
  );
  const mend = fitting ? `Try ${forMeasure(fitting.label, to.measure)}.` : `Wire ${nameKind(input.kind)} to it.`;
  return `${nameInput(link)} takes ${nameKind(input.kind)}, but this wire carries ${nameKind(output.kind)}. ${mend}`;
}

export function timingFault(link: Link): string | undefined {
  if (!canChange(link) || timingOf(link.input, link.to.typed) !== 'start') return undefined;
  const { liveWhen, liveIf } = link.input;
  const mend = liveIf?.mend ?? (liveWhen ? 'Make the body kinematic, or type a value.' : 'Type a value instead.');
  return `${nameInput(link)} is read only at the start, but ${link.from.id}.${link.outputName} changes in a run. ${mend}`;
}

/** The measure that a limit or a motor has on the joint that `link` takes it to, or why it cannot go there. */
export function fitLink({ from, to }: Link): Measure | { readonly refusal: string } | undefined {
  const fit = to.type!.joint && from.type!.fit?.(from.typed, jointLinkOf(to));
  const [other] = from.driven;
  if (typeof fit !== 'string' || !other || fit === from.measure) return fit;
  const [turning, sliding] = fit === 'turn' ? [to.id, other.node] : [other.node, to.id];
  return {
    refusal: `One ${from.type!.family} cannot serve both a turn ("${turning}") and a slide ("${sliding}"), since their units differ. Give each its own.`,
  };
}

/** For an output that stands for several `sources`, wired to an input of one wire. */
export const severalFault = (link: Link, sources: readonly string[]): string =>
  `${nameInput(link)} takes one ${link.input.kind}, but this wire carries ${sources.length}. Wire just one, such as ${sources[0]}.`;

export const LOOP_FAULT =
  'The wires run in a loop. Only readings, such as the position of a joint, and a Delay may lead back.';
