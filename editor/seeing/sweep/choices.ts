// What a sweep can vary and measure in a rig, and what it offers first.
import { analyze } from '../../../nodes/analysis/analyze.ts';
import type { InputView, NodeView } from '../../../nodes/analysis/node-view.ts';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { joinAddress, splitAddress } from '../../../nodes/document/address.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import { ENERGY } from '../../../nodes/document/watching.ts';

/** A number, or one `part` of a vector. */
export interface Pointer {
  readonly address: string;
  readonly part: number;
}

export interface Choice extends Pointer {
  readonly label: string;
  readonly unit: string;
}

export interface Parameter extends Choice {
  readonly input: InputView;
}

const partsOf = ({ kind, label }: { kind: string; label: string }): string[] =>
  kind === 'vector' ? ['x', 'y', 'z'].map((axis) => `${label} ${axis}`) : [label];

/** Those on its card come first. */
export function parametersOf(node: NodeView | undefined): Parameter[] {
  const isMain = ({ name }: InputView) => Number(name === 'value');
  return (node?.inputs ?? [])
    .filter(({ kind, applies, link, wired }) => (kind === 'number' || kind === 'vector') && applies && !link && !wired)
    .sort((a, b) => isMain(b) - isMain(a) || Number(b.onCard) - Number(a.onCard))
    .flatMap((input) =>
      partsOf(input).map((label, part) => ({
        address: joinAddress(node!.id, input.name),
        part,
        label,
        unit: input.unit,
        input,
      })),
    );
}

/** Its main reading comes first. */
export function readingsOf(node: NodeView | undefined): Choice[] {
  return (node?.outputs ?? [])
    .filter(({ reading, applies }) => reading && applies)
    .sort((a, b) => Number(b.name === node!.reading) - Number(a.name === node!.reading))
    .flatMap((output) =>
      partsOf(output).map((label, part) => ({
        address: joinAddress(node!.id, output.name),
        part,
        label,
        unit: output.unit,
      })),
    );
}

export const ENERGIES: readonly Choice[] = ['Kinetic', 'Gravitational', 'Spring', 'Total'].map((kind, part) => ({
  address: ENERGY,
  part,
  label: `${kind} energy`,
  unit: 'J',
}));

const wholeValue = ({ input }: Parameter) => (input.value ?? input.automatic) as number | number[] | null | undefined;

export function valueOf(parameter: Parameter): number | undefined {
  const whole = wholeValue(parameter);
  return (Array.isArray(whole) ? whole[parameter.part] : whole) ?? undefined;
}

/** What the whole parameter is, when this part of it is `value`. */
export function withPart(parameter: Parameter, value: number): number | number[] {
  if (parameter.input.kind === 'number') return value;
  return ((wholeValue(parameter) as number[] | undefined) ?? [0, 0, 0]).with(parameter.part, value);
}

/** A knob's own range. Otherwise from half to one and a half times the value, or its everyday range if that is zero. */
export function usualRange(rig: Rig, parameter: Parameter): [from: number, to: number] {
  const { node, socket } = splitAddress(parameter.address);
  const { type, values } = analyze(rig).nodes.get(node)!;
  if (type?.type === 'knob' && socket === 'value') return [values.min as number, values.max as number];
  const { min = -Infinity, max = Infinity, slider = [0, 1], integer } = parameter.input;
  const value = valueOf(parameter);
  const [from, to] = (value ? [0.5 * value, 1.5 * value] : slider).map((end) =>
    Math.min(max, Math.max(min, integer ? Math.round(end) : Number(end.toPrecision(3)))),
  );
  return [Math.min(from, to), Math.max(from, to)];
}

/** A knob is there to be varied. Failing that: what a motor does, or a mass. */
export function likelyParameter(rig: Rig, selected: readonly NodeView[]): Parameter | undefined {
  const nodes = rig.nodes.flatMap(({ id }) => viewRig(rig).node(id) ?? []);
  const firstOf = (some: readonly NodeView[], name?: string) => {
    const isWanted = ({ input }: Parameter) => name === undefined || (input.name === name && input.isSet);
    return parametersOf(some.find((node) => parametersOf(node).some(isWanted))).find(isWanted);
  };
  return (
    firstOf(selected) ??
    firstOf(nodes.filter(({ type }) => type?.type === 'knob')) ??
    firstOf(nodes.filter(({ family }) => family === 'motor')) ??
    firstOf(
      nodes.filter(({ type }) => type?.type !== 'cable'),
      'mass',
    ) ??
    firstOf(nodes)
  );
}

/** What is plotted or shown on a label is what matters. Failing that: a joint's main reading. */
export function likelyReading(rig: Rig): Choice {
  const view = viewRig(rig);
  const nodes = rig.nodes.flatMap(({ id }) => view.node(id) ?? []);
  const labelled = nodes.flatMap(({ type, inputs }) =>
    type?.type === 'label' ? inputs.flatMap(({ sources }) => sources) : [],
  );
  const shown = [...(rig.plots ?? []), ...labelled].flatMap((wanted) =>
    readingsOf(view.node(splitAddress(wanted).node)).filter(({ address }) => address === wanted),
  );
  return shown[0] ?? readingsOf(nodes.find(({ family }) => family === 'joint'))[0] ?? ENERGIES[0];
}
