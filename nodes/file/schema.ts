// A JSON Schema of the file as it is saved, for text editors to complete and check it by. The reader accepts more.
import type { Input, NodeType } from '../catalog/declaration.ts';
import { NODE_TYPES } from '../catalog/node-types.ts';
import { forMeasure, UNITS } from '../catalog/quantities.ts';
import type { Json, JsonObject } from '../document/rig.ts';
import { CHECK_KINDS } from '../document/step.ts';
import { UNREADABLE } from './findings.ts';
import { LIMITS } from './limits.ts';
import { FORMAT_NAME, FORMAT_VERSION } from './migrations.ts';

/** Any character past ASCII passes, as not every validator knows the Unicode classes. */
const ID_CHARACTER = '[^\\x00-,./:-@\\[-^`{-\\x7f]';

const text = (description: string): JsonObject => ({ type: 'string', description });
const listOf = (items: JsonObject): JsonObject => ({ type: 'array', items });
const mapOf = (values: JsonObject): JsonObject => ({ type: 'object', additionalProperties: values });
const tuple = (length: number, number: JsonObject = { type: 'number' }): JsonObject => ({
  ...listOf(number),
  minItems: length,
  maxItems: length,
});
const record = (required: string[], properties: JsonObject): JsonObject => ({
  type: 'object',
  ...(required.length > 0 && { required }),
  properties,
  additionalProperties: false,
});

/** Undefined for an input that only a wire can give. */
function valueSchema({ kind, min, max, integer, choices = [] }: Input): JsonObject | undefined {
  const number = {
    type: integer ? 'integer' : 'number',
    ...(min !== undefined && { minimum: min }),
    ...(max !== undefined && { maximum: max }),
  };
  const choice = { enum: choices.map(({ value }) => value) };
  const byKind: Partial<Record<Input['kind'], JsonObject>> = {
    number,
    numbers: listOf(number),
    vector: tuple(3, number),
    vectors: listOf(tuple(3, number)),
    choice,
    choices: listOf(choice),
    flag: { type: 'boolean' },
    color: { type: 'string', pattern: '^#[0-9a-fA-F]{6}$' },
    key: { type: 'string' },
    text: { type: 'string' },
  };
  return byKind[kind];
}

function describe({ help, quantity, none }: Input): string {
  const units =
    quantity && typeof quantity !== 'function'
      ? new Set([UNITS[forMeasure(quantity, 'turn')], UNITS[forMeasure(quantity, 'slide')]])
      : undefined;
  return [help, units && `Unit: ${[...units].join(' or ')}.`, none && `null: ${none}.`].filter(Boolean).join(' ');
}

function paramsSchema({ inputs }: NodeType): JsonObject {
  const params = Object.entries(inputs).flatMap(([name, input]) => {
    const value = valueSchema(input);
    if (!value || input.default === undefined) return [];
    const takesNull = input.default === null || input.none !== undefined;
    const form = takesNull ? { anyOf: [value, { type: 'null' }] } : value;
    return [[name, { description: describe(input), default: input.default as Json, ...form }] as const];
  });
  return record([], Object.fromEntries(params));
}

function nodeSchema(): JsonObject {
  return {
    ...record(['id', 'type'], {
      id: { ...text('Letters, digits, _ and -. Wires name the node by it.'), pattern: `^${ID_CHARACTER}+$` },
      type: {
        anyOf: [
          ...NODE_TYPES.map(({ type, help }) => ({ const: type, description: help })),
          { ...text('A copy of one of the sub-rigs.'), pattern: `^subrig:${ID_CHARACTER}+$` },
        ],
      },
      label: text("Shown on the node's card."),
      muted: { type: 'boolean', description: 'Leaves the node and its wires out of the run.' },
      params: { type: 'object', description: 'A parameter that is left out takes its default.' },
    }),
    allOf: NODE_TYPES.map((type) => ({
      if: { type: 'object', required: ['type'], properties: { type: { const: type.type } } },
      then: { type: 'object', properties: { params: paramsSchema(type) } },
    })),
  };
}

function recordingSchema(): JsonObject {
  const [name, flag, number] = [{ type: 'string' }, { type: 'boolean' }, { type: 'number' }];
  const count = { type: 'integer', minimum: 0 };
  const action = (type: string, needed: JsonObject, optional?: JsonObject) =>
    record(['step', 'type', ...Object.keys(needed)], { step: count, type: { const: type }, ...needed, ...optional });
  const actions = [
    action('key', { code: name, down: flag }),
    action('button', { node: name, down: flag }),
    action('knob', { node: name, value: number }),
    action('gamepad', { control: name, value: number }, { pad: count }),
    action('pointer', { origin: tuple(3), direction: tuple(3), down: flag }),
    action('grab', { body: name, point: tuple(3) }),
    action('move', { point: tuple(3) }),
    action('release', {}),
    action('trigger', { address: name }),
    action('set', { address: name, value: { anyOf: [number, flag, name, tuple(3)] } }),
  ];
  return {
    ...record(['actions'], { rate: { ...number, minimum: 1 }, steps: count, actions: listOf({ anyOf: actions }) }),
    description: "A player's input, by step, to be played again.",
  };
}

function stepSchema(): JsonObject {
  const check = record(['kind'], {
    kind: { enum: Object.keys(CHECK_KINDS) },
    text: text('The question, or words to show in place of those made from the check.'),
    from: text("Where a wire starts: a node's id, or any:TYPE."),
    node: text("A node's id, or any:TYPE."),
    socket: text('A parameter, a reading, or the input that a wire ends at.'),
    axis: { enum: ['x', 'y', 'z'] },
    command: text("A command's id."),
    choices: listOf({ type: 'string' }),
    is: { anyOf: [{ type: 'string' }, { type: 'boolean' }] },
    min: { type: 'number' },
    max: { type: 'number' },
    unit: text('The unit of a numeric answer.'),
    hold: { type: 'number', description: 'How many seconds of the run a reading must stay so.' },
  });
  return record([], {
    id: text('Tells the steps apart when two copies are merged.'),
    title: { type: 'string' },
    text: text('What to know.'),
    task: text('What to do.'),
    hint: text('Shown when the student asks.'),
    outcome: text('Shown when the step is done.'),
    point: text('What to point at: node, node.socket or command:ID.'),
    matrix: text('The id of a joint whose point constraint is shown at work.'),
    checks: listOf(check),
  });
}

export function rigSchema(): JsonObject {
  const address = (description: string) => ({ ...text(description), pattern: '^[^.]+\\..+$' });
  const names = listOf({ type: 'string' });
  const graph = {
    name: text("The rig's title."),
    description: text('What the rig shows, and how to work it.'),
    nodes: { ...listOf({ $ref: '#/definitions/node' }), maxItems: LIMITS.nodes },
    wires: listOf(
      record(['from', 'to'], { from: address('An output: node.socket.'), to: address('An input: node.socket.') }),
    ),
    layout: mapOf(tuple(2)),
    cards: mapOf(record([], { collapsed: { type: 'boolean' }, inputs: names, outputs: names })),
    annotations: listOf(
      record(['kind'], {
        id: { type: 'string' },
        kind: { enum: ['frame', 'note'] },
        text: { type: 'string' },
        position: tuple(2),
        size: tuple(2),
      }),
    ),
    camera: record(['position'], { position: tuple(3), target: tuple(3) }),
    plots: listOf({ ...text('A reading, as node.socket, or energy.'), pattern: '^(energy|[^.]+\\..+)$' }),
    trails: listOf(record(['body'], { body: text('The id of a body.'), point: tuple(3) })),
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Rigwright rig',
    definitions: { node: nodeSchema() },
    ...record(['format', 'version', 'nodes'], {
      $schema: text('Where this schema is.'),
      format: { const: FORMAT_NAME },
      version: { const: FORMAT_VERSION },
      ...graph,
      steps: { ...listOf(stepSchema()), description: 'They make the rig a lesson.' },
      subrigs: {
        ...mapOf(record([], graph)),
        propertyNames: { pattern: `^${ID_CHARACTER}+$` },
        description: 'Reusable rigs by name. A node of the type subrig:NAME is a copy of one.',
      },
      assets: {
        ...mapOf(
          record(['data'], { bones: mapOf({ type: 'string' }), data: text('A whole .glb or .gltf file, in base64.') }),
        ),
        description: 'Models by name. They are looks only.',
      },
      recording: recordingSchema(),
      [UNREADABLE]: { type: 'array', description: 'Parts of the file that could not be read, kept for mending.' },
    }),
  };
}
