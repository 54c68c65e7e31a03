// Writes docs/nodes.md from the catalogue.
import { NODE_TYPES } from '../../../nodes/catalog/node-types.ts';
import { forMeasure, UNITS } from '../../../nodes/catalog/quantities.ts';
import { SIGNAL_TOPICS } from '../../../nodes/catalog/signals/signal-types.ts';

const INTRODUCTION = `# Node reference

This page is generated from the catalogue. After changing a node, run \`npx vitest run test/nodes/catalog --update\`.

Where a label or a unit is given twice, the first is for a turn and the second for a slide. **Read** says when an input is read:

| Read | Meaning |
| - | - |
| live | At every step. A wire, \`set\` or an edit changes it in a run. |
| attach | At the start, and whenever the joint takes hold. |
| start | Once, so nothing that changes in a run may feed it. |
| fixed | Once. It has no socket. |

[Joints](joints.md) explains frames, freedoms and signs.`;

const code = (text) => `\`${text}\``;
const either = (pick) => [...new Set(['turn', 'slide'].map(pick))].join(' or ');
const table = (head, rows) =>
  rows.length ? [head, head.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n') : '';

function describeKind({ kind, quantity, choices, many }) {
  if (choices) return `${kind === 'choices' ? 'any of ' : ''}${choices.map(({ value }) => code(value)).join(', ')}`;
  const unit = (measure) =>
    UNITS[typeof quantity === 'function' ? quantity({}, { measure }) : forMeasure(quantity, measure)];
  return [kind, many && 'several wires', quantity && either(unit)].filter(Boolean).join(', ');
}

function describeDefault(input) {
  if (input.default === undefined || input.many) return '';
  if (input.default === null) return input.none ? `${code('null')}: ${input.none.toLowerCase()}` : code('null');
  const value = typeof input.default === 'number' ? Number(input.default.toPrecision(4)) : input.default;
  return code(JSON.stringify(value).replaceAll(',', ', '));
}

const meaning = ({ label, help }) => `**${either((measure) => forMeasure(label, measure))}.** ${help}`;
const timing = (input) => (input.liveWhen ? `live if ${input.liveIf?.state ?? 'kinematic'}` : input.timing);
const inputRows = (type) =>
  Object.entries(type.inputs).map(([name, input]) => [
    code(name),
    describeKind(input),
    describeDefault(input),
    timing(input),
    meaning(input),
  ]);
const outputRows = (type) =>
  Object.entries(type.outputs).map(([name, output]) => [code(name), describeKind(output), meaning(output)]);

const typeNamed = (name) => NODE_TYPES.find(({ type }) => type === name);
const among = (rows) => (row) => rows.some((other) => other.join() === row.join());
const sharedRows = (rowsOf, ...names) =>
  names.map((name) => rowsOf(typeNamed(name))).reduce((a, b) => a.filter(among(b)));
const without = (rows, shared) => rows.filter((row) => !among(shared)(row));

const tables = (inputs, outputs) => [
  table(['Input', 'Takes', 'Default', 'Read', 'Meaning'], inputs),
  table(['Output', 'Gives', 'Meaning'], outputs),
];

export function referencePage() {
  const common = sharedRows(inputRows, 'hinge', 'rope');
  const frame = without(inputRows(typeNamed('cartesian')), common);
  const readings = outputRows(typeNamed('hinge'));
  const isOfFreedom = ([name]) => /^`r?[xyz](Speed|Effort)?`$/.test(name);

  const section = (type) => {
    const [inputs, outputs] = [inputRows(type), outputRows(type)];
    const freedoms =
      type.joint?.kind === 'frame' &&
      outputs
        .filter(isOfFreedom)
        .map(([name]) => name)
        .filter((name) => name.length < 5);
    const isOwn = ([name]) => !readings.some(([shared]) => shared === name) && !isOfFreedom([name]);
    return [
      `### ${type.title}: ${code(type.type)}`,
      `${type.help} Also found as: ${type.aliases.join(', ')}.`,
      freedoms?.length > 0 && `It has readings for each of the freedoms ${freedoms.join(', ')}.`,
      ...(type.joint ? tables(without(inputs, [...common, ...frame]), outputs.filter(isOwn)) : tables(inputs, outputs)),
    ];
  };
  const families = (...names) => NODE_TYPES.filter(({ family }) => names.includes(family)).flatMap(section);

  return [
    INTRODUCTION,
    '## World and bodies',
    ...families('world', 'body'),
    '## Joints',
    'Every joint has these inputs and outputs. Its own section lists only what it adds or changes.',
    ...tables(common, readings),
    'The joints from the weld to the free joint also have a frame. Those with several freedoms give the position, the speed and the motor effort of each, as in `ry`, `rySpeed` and `ryEffort`.',
    ...tables(frame, []),
    ...families('joint'),
    '## Limits, motors and breakage',
    ...families('limit', 'motor', 'breakage'),
    ...Object.entries(SIGNAL_TOPICS).flatMap(([topic, types]) => [`## ${topic}`, ...types.flatMap(section)]),
  ]
    .filter(Boolean)
    .join('\n\n');
}
