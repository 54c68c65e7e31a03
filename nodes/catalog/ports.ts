// The inputs and outputs of a sub-rig. Each has a socket of every kind, and keeps the one that is wired first.
import { defineNode, type Input, type Output, type Surroundings, type Values, type WireKind } from './declaration.ts';
import { flag, link, number, vector } from './inputs.ts';

const LABELS: Readonly<Record<WireKind, string>> = {
  number: 'Number',
  vector: 'Vector',
  flag: 'Flag',
  choice: 'Choice',
  body: 'Body',
  part: 'Part',
  clip: 'Clip',
  joint: 'Joint',
  limit: 'Limit',
  motor: 'Motor',
  breakage: 'Breakage',
};
const KINDS = Object.keys(LABELS) as WireKind[];

const mayCarry =
  (kind: WireKind) =>
  (_: Values, { portKind }: Surroundings): boolean =>
    (portKind ?? kind) === kind;

const carries =
  (kind: WireKind) =>
  (_: Values, { portKind }: Surroundings): boolean =>
    portKind === kind;

const DEFAULT_HELP = 'What it gives while nothing is typed or wired outside.';

const defaults = {
  number: number('Default', DEFAULT_HELP, 0, { applies: carries('number') }),
  vector: vector('Default', DEFAULT_HELP, [0, 0, 0], { applies: carries('vector') }),
  flag: flag('Default', DEFAULT_HELP, false, { applies: carries('flag') }),
};

function given(kind: WireKind): Output {
  const socket = { kind, label: LABELS[kind], help: 'What comes in from outside.', applies: mayCarry(kind) };
  return kind in defaults ? { ...socket, compute: (values) => values[kind] } : { ...socket, relayed: true };
}

export const inputPort = defineNode({
  type: 'input',
  family: 'signal',
  title: 'Sub-rig input',
  help: 'Gives the sub-rig that it is in an input, named by its id. It takes its unit from what it is wired to.',
  aliases: ['group input', 'parameter', 'port', 'expose'],
  port: 'input',
  inputs: defaults,
  outputs: Object.fromEntries(KINDS.map((kind) => [kind, given(kind)])),
  card: { values: Object.keys(defaults) },
});

function taken(kind: Exclude<WireKind, 'choice'>): Input {
  const options = { applies: mayCarry(kind) };
  return { ...link('body', LABELS[kind], 'What goes out.', options), kind };
}

export const outputPort = defineNode({
  type: 'output',
  family: 'signal',
  title: 'Sub-rig output',
  help: 'Gives the sub-rig that it is in an output, named by its id.',
  aliases: ['group output', 'result', 'port', 'expose'],
  port: 'output',
  inputs: Object.fromEntries(KINDS.flatMap((kind) => (kind === 'choice' ? [] : [[kind, taken(kind)]]))),
  outputs: {},
  card: { values: [] },
});
