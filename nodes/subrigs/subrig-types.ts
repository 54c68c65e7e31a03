// Makes a node type of each sub-rig, so that a copy of one is a generator like any other.
import type { Graph } from '../analysis/graph.ts';
import type { TypeFinder } from '../analysis/read-node.ts';
import type { NodeType } from '../catalog/declaration.ts';
import { ALL_BODIES, defineGenerator } from '../catalog/generators/generator.ts';
import { findNodeType } from '../catalog/node-types.ts';
import type { Rig } from '../document/rig.ts';
import { didYouMean, looseName, nearestName, quote } from '../values/names.ts';
import { Template } from './instantiate.ts';
import { inputsOf, outputsOf, placementInputs } from './interface.ts';
import { subrigName, subrigsUsedBy, subrigType, type Subrigs } from './names.ts';

const MOST_NESTING = 32;

/** The graph of a rig's own nodes, with no generator expanded. */
type Survey = (rig: Rig, findType: TypeFinder) => Graph;

function typeFor(name: string, definition: Rig, graph: Graph, findType: TypeFinder): NodeType {
  const template = new Template(definition, findType);
  const [inputs, outputs] = [inputsOf(definition, graph), outputsOf(definition, graph)];
  return defineGenerator({
    type: subrigType(name),
    title: definition.name ?? name,
    help: definition.description ?? 'A sub-rig. Enter it to edit it, and every copy follows.',
    aliases: ['sub-rig', 'group', 'prefab'],
    inputs: { ...inputs, ...placementInputs },
    outputs: { ...outputs, bodies: outputs.bodies ?? ALL_BODIES },
    card: { values: [...Object.keys(inputs), 'position'], outputs: Object.keys(outputs), showsAll: true },
    size: (values) => template.size(values),
    make(values, blueprint, { nodes }) {
      const wired = new Set(nodes.get(blueprint.owner)!.incoming.map((link) => link.inputName));
      template.make(values, wired, blueprint);
    },
  });
}

/** A type lasts as long as its definition and those within it, so that an edit elsewhere leaves its copies alone. */
const made = new WeakMap<
  Rig,
  { readonly name: string; readonly within: readonly unknown[]; readonly type: NodeType }
>();

/** Finds the types of the catalogue and those of `subrigs`. */
export function typeFinder(subrigs: Subrigs, survey: Survey): TypeFinder {
  const known = new Map<string, NodeType | string>();
  const heights = new Map<string, number>();
  const path: string[] = [];
  const tooDeep = `sub-rigs are nested more than ${MOST_NESTING} deep in it. Unpack some of them.`;

  function define(name: string, definition: Rig): NodeType | string {
    const inner = subrigsUsedBy(definition).flatMap((each) => spelt(each) ?? []);
    const within = inner.map(resolve);
    const fault = within.find((type) => typeof type === 'string');
    if (fault !== undefined) return fault;
    heights.set(name, 1 + inner.reduce((most, each) => Math.max(most, heights.get(each)!), 0));
    if (heights.get(name)! > MOST_NESTING) return tooDeep;
    const old = made.get(definition);
    if (
      old?.name === name &&
      old.within.length === within.length &&
      old.within.every((type, i) => type === within[i])
    ) {
      return old.type;
    }
    const type = typeFor(name, definition, survey(definition, findType), findType);
    made.set(definition, { name, within, type });
    return type;
  }

  function resolve(name: string): NodeType | string {
    if (path.includes(name)) {
      const loop = [...path.slice(path.indexOf(name)), name].join(' → ');
      return `the sub-rig "${name}" contains itself (${loop}), which would never end. Remove the copy inside it.`;
    }
    if (path.length > 2 * MOST_NESTING) return tooDeep;
    if (!known.has(name)) {
      path.push(name);
      known.set(name, define(name, subrigs.get(name)!));
      path.pop();
    }
    return known.get(name)!;
  }

  const spelt = (name: string): string | undefined =>
    subrigs.has(name) ? name : [...subrigs.keys()].find((key) => looseName(key) === looseName(name));

  const findType: TypeFinder = (type) => {
    const written = subrigName(type);
    if (written === undefined) return findNodeType(type);
    const name = spelt(written);
    if (name !== undefined) return resolve(name);
    const mend = didYouMean(nearestName(written, subrigs.keys()), 'Bring it in from the file that has it.');
    return `the rig has no sub-rig ${quote(written)}. ${mend}`;
  };
  return findType;
}
