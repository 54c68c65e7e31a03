// One node by itself: its type, and its typed values with the defaults filled in.
import type { NodeType, Values } from '../catalog/declaration.ts';
import { findNodeType, NODE_TYPES } from '../catalog/node-types.ts';
import { forMeasure } from '../catalog/quantities.ts';
import type { RigNode } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import { didYouMean, findName, looseName, nearestName, quote } from '../values/names.ts';
import { readValue } from '../values/read-value.ts';

export interface ReadNode {
  readonly type?: NodeType;
  /** A faulty value is replaced by its default. */
  readonly typed: Values;
  readonly problems: readonly Problem[];
}

/** A node type by its name, or why a sub-rig of that name cannot be used. */
export type TypeFinder = (type: string) => NodeType | string | undefined;

export function problemOn(
  node: string,
  severity: Problem['severity'],
  input: string | undefined,
  text: string,
): Problem {
  return { severity, message: `"${node}": ${text}`, node, ...(input !== undefined && { input }) };
}

const defaults = new WeakMap<NodeType, Values>();

function defaultsOf(type: NodeType): Values {
  if (!defaults.has(type)) {
    defaults.set(type, Object.fromEntries(Object.entries(type.inputs).map(([name, input]) => [name, input.default])));
  }
  return defaults.get(type)!;
}

function suggestType(name: string): string | undefined {
  const byAlias = NODE_TYPES.find((type) => type.aliases.some((alias) => looseName(alias) === looseName(name)));
  return (
    byAlias?.type ??
    nearestName(
      name,
      NODE_TYPES.map((type) => type.type),
    )
  );
}

/** Also knows a parameter by its label, as "Max torque" is `maxForce`. */
export function suggestInput(name: string, type: NodeType): string | undefined {
  const names = Object.keys(type.inputs);
  const isLabel = (key: string): boolean =>
    (['turn', 'slide'] as const).some(
      (measure) => looseName(forMeasure(type.inputs[key].label, measure)) === looseName(name),
    );
  return names.find(isLabel) ?? nearestName(name, names);
}

function read({ id, type: typeName, params }: RigNode, type: ReturnType<TypeFinder>): ReadNode {
  if (typeof type === 'string') return { typed: {}, problems: [problemOn(id, 'error', undefined, type)] };
  if (!type) {
    const mend = didYouMean(suggestType(typeName), 'It may come from a newer release, and is kept in the file.');
    const text = `there is no node type ${quote(typeName)}, so it is left out. ${mend}`;
    return { typed: {}, problems: [problemOn(id, 'warning', undefined, text)] };
  }
  const typed = { ...defaultsOf(type) };
  const problems: Problem[] = [];
  for (const key of Object.keys(params).sort()) {
    const name = findName(key, type.inputs);
    if (name === undefined) {
      const mend = didYouMean(suggestInput(key, type), 'It is kept in the file; remove it if it is a slip.');
      problems.push(
        problemOn(id, 'warning', key, `${type.type} has no parameter ${quote(key)}, so it has no effect. ${mend}`),
      );
    } else if (name !== key && Object.hasOwn(params, name)) {
      problems.push(
        problemOn(id, 'warning', name, `${name} is also given as ${quote(key)}, which has no effect. Remove that one.`),
      );
    } else {
      const reading = readValue(name, type.inputs[name], params[key]);
      if (reading.fault === undefined) typed[name] = reading.value;
      else problems.push(problemOn(id, type.inputs[name].looks ? 'warning' : 'error', name, reading.fault));
    }
  }
  return { type, typed, problems };
}

const cache = new WeakMap<RigNode, { type: ReturnType<TypeFinder>; read: ReadNode }>();

export function readNode(node: RigNode, findType: TypeFinder = findNodeType): ReadNode {
  const type = findType(node.type);
  let known = cache.get(node);
  if (!known || known.type !== type) cache.set(node, (known = { type, read: read(node, type) }));
  return known.read;
}
