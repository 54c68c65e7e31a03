// The canonical text of a rig. Git merges two edits only if an unchanged line lies between them, so everything is
// sorted (additions scatter, instead of all landing at the end) and nothing of one node shares or adjoins a line of another.
import { ownerOf } from '../document/address.ts';
import { isJsonArray, isJsonObject } from '../document/json.ts';
import type { Json, JsonObject, Rig, RigNode, Wire } from '../document/rig.ts';
import type { Recording } from '../recording/recording.ts';
import { STEP_TEXTS, type Step } from '../document/step.ts';
import { FORMAT_NAME, FORMAT_VERSION } from './migrations.ts';
import { CHECK_FORMS } from './sections/read-steps.ts';
import { ACTION_KEYS } from './sections/read-recording.ts';

const INDENT = '  ';

/** Equal rigs give equal text, whatever the order of their nodes, wires and parameters. */
export function stringifyRig(rig: Rig): string {
  const { $schema, ...unknown } = rig.unknown ?? {};
  return `${graphText({ ...rig, unknown }, { $schema, format: FORMAT_NAME, version: FORMAT_VERSION })}\n`;
}

/** Strings in JSON hold no line break, so each one is the text's own. */
const indented = (text: string, depth: number): string => text.replace(/\n(?!\n)/g, `\n${INDENT.repeat(depth)}`);

function graphText(rig: Rig, heading: Record<string, Json | undefined> = {}): string {
  const { name, description, camera, unknown } = rig;
  const nodes = sortedBy(rig.nodes, (node) => node.id).map(nodeText);
  const layout = sortedBy(rig.layout, ([id]) => id).map(([id, position]) =>
    property(id, block('[]', [position.map(inline).join(', ')], 2)),
  );
  const cards = sortedBy(rig.cards, ([id]) => id).map(([id, { collapsed, inputs, outputs, unknown }]) =>
    property(id, record({ collapsed, inputs, outputs }, unknown, 2)),
  );
  // Annotations keep their order, which is the order they are stacked in.
  const annotations = rig.annotations.map(({ id, kind, text, position, size, unknown }) =>
    record({ id, kind, text, position, size }, unknown, 2),
  );
  // Plots keep their order too, from the top down.
  const plots = (rig.plots ?? []).map(inline);
  const trails = (rig.trails ?? []).map(({ body, point, unknown }) => record({ body, point }, unknown, 2));

  const assets = sortedBy(rig.assets ?? [], ([id]) => id).map(([id, { bones, data, unknown }]) =>
    property(id, record({ bones: bones && Object.fromEntries(sortedEntries(bones)), data }, unknown, 2)),
  );
  const subrigs = sortedBy(rig.subrigs ?? [], ([id]) => id).map(([id, definition]) =>
    property(id, indented(graphText(definition), 2)),
  );

  const sections = [
    ...properties(Object.entries({ ...heading, name, description }), 1),
    rig.steps?.length && property('steps', block('[]', rig.steps.map(stepText), 1)),
    property('nodes', block('[]', nodes, 1)),
    property('wires', wiresText(rig.wires)),
    property('layout', block('{}', layout, 1)),
    cards.length > 0 && property('cards', block('{}', cards, 1)),
    annotations.length > 0 && property('annotations', block('[]', annotations, 1)),
    camera && property('camera', record({ position: camera.position, target: camera.target }, camera.unknown, 1)),
    plots.length > 0 && property('plots', block('[]', plots, 1)),
    trails.length > 0 && property('trails', block('[]', trails, 1)),
    subrigs.length > 0 && property('subrigs', block('{}', subrigs, 1)),
    rig.recording && property('recording', recordingText(rig.recording)),
    assets.length > 0 && property('assets', block('{}', assets, 1)),
    ...properties(sortedEntries(unknown), 1),
  ];
  return block(
    '{}',
    sections.filter((section) => typeof section === 'string'),
    0,
  );
}

function nodeText({ id, type, label, muted, params, unknown }: RigNode): string {
  const lines = [
    ...properties(Object.entries({ id, type, label: label || undefined, muted: muted || undefined }), 3),
    property('params', record({}, params, 3)),
    ...properties(sortedEntries(unknown), 3),
  ];
  return block('{}', lines, 2);
}

function stepText(step: Step): string {
  const checkKeys = Object.keys(CHECK_FORMS) as (keyof typeof CHECK_FORMS)[];
  const checks = step.checks.map((check) =>
    record(Object.fromEntries(checkKeys.map((key) => [key, check[key]])), check.unknown, 4),
  );
  const lines = [
    ...properties([['id', step.id], ...STEP_TEXTS.map((key): Entry => [key, step[key] || undefined])], 3),
    property('checks', block('[]', checks, 3)),
    ...properties(sortedEntries(step.unknown), 3),
  ];
  return block('{}', lines, 2);
}

/** One wire a line, and an empty line between the wires into one node and those into the next. */
function wiresText(wires: readonly Wire[]): string {
  if (wires.length === 0) return '[]';
  const sorted = sortedBy(wires, ({ from, to }) => `${ownerOf(to)} ${to} ${from}`);
  const lines = sorted.map(({ from, to, unknown }, i) => {
    const gap = i > 0 && ownerOf(sorted[i - 1].to) !== ownerOf(to) ? '\n' : '';
    return gap + INDENT.repeat(2) + inlineObject([['from', from], ['to', to], ...sortedEntries(unknown)]);
  });
  return `[\n${lines.join(',\n')}\n${INDENT}]`;
}

/** One action a line. */
function recordingText({ rate, steps, actions, unknown }: Recording): string {
  const lines = actions.map(({ unknown, ...action }) => {
    const values: Partial<JsonObject> = action;
    const keys = ['step', 'type', ...Object.keys(ACTION_KEYS[action.type])].filter((key) => values[key] !== undefined);
    return inlineObject([...keys.map((key) => [key, values[key]!] as const), ...sortedEntries(unknown)]);
  });
  const known = [...properties(Object.entries({ rate, steps }), 2), property('actions', block('[]', lines, 2))];
  return block('{}', [...known, ...properties(sortedEntries(unknown), 2)], 1);
}

type Entry = readonly [string, Json | undefined];

/** An object with the known keys in their given order, then the others sorted. */
function record(known: Record<string, Json | undefined>, others: JsonObject | undefined, depth: number): string {
  return block('{}', properties([...Object.entries(known), ...sortedEntries(others)], depth + 1), depth);
}

function properties(entries: readonly Entry[], depth: number): string[] {
  return entries.flatMap(([key, value]) => (value === undefined ? [] : [property(key, valueText(value, depth))]));
}

function property(key: string, text: string): string {
  return `${JSON.stringify(key)}: ${text}`;
}

/** A list of plain values, such as a vector, stays on one line. Anything else takes a line for each item. */
function valueText(value: Json, depth: number): string {
  if (isJsonObject(value)) return block('{}', properties(Object.entries(value), depth + 1), depth);
  if (!isJsonArray(value) || !value.some((item) => typeof item === 'object' && item !== null)) return inline(value);
  return block(
    '[]',
    value.map((item) => valueText(item, depth + 1)),
    depth,
  );
}

function inline(value: Json): string {
  if (isJsonArray(value)) return `[${value.map(inline).join(', ')}]`;
  return isJsonObject(value) ? inlineObject(Object.entries(value)) : JSON.stringify(value);
}

function inlineObject(entries: readonly (readonly [string, Json])[]): string {
  return entries.length === 0 ? '{}' : `{ ${entries.map(([key, value]) => property(key, inline(value))).join(', ')} }`;
}

function block(brackets: '[]' | '{}', items: readonly string[], depth: number): string {
  if (items.length === 0) return brackets;
  const indent = INDENT.repeat(depth);
  return `${brackets[0]}\n${indent}${INDENT}${items.join(`,\n${indent}${INDENT}`)}\n${indent}${brackets[1]}`;
}

function sortedEntries(object: JsonObject = {}): [string, Json][] {
  return sortedBy(Object.entries(object), ([key]) => key);
}

/** Puts `link-2` before `link-10`, and in the same order in every locale. */
function sortedBy<T>(items: Iterable<T>, nameOf: (item: T) => string): T[] {
  const keyed = Array.from(items, (item) => {
    const name = nameOf(item);
    return { item, key: `${name.replace(/\d+/g, (digits) => digits.padStart(8, '0'))}\0${name}` };
  });
  return keyed.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0)).map(({ item }) => item);
}
