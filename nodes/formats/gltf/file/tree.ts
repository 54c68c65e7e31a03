// The nodes of a file, checked to be trees and placed in the world.
import { LIMITS, Refusal } from '../../../file/limits.ts';
import type { Entry } from './entry.ts';
import { compose, localTransform, UNMOVED, type Transform } from './transform.ts';

/** In metres, and as a factor of scale. */
const FARTHEST = 1e9;

export interface TreeNode {
  readonly entry: Entry;
  /** Empty when it has none. */
  readonly name: string;
  readonly parent?: TreeNode;
  readonly children: TreeNode[];
  readonly world: Transform;
}

export interface Tree {
  /** In the order of the file. */
  readonly all: readonly TreeNode[];
  /** Those of the default scene, or all where there is no scene. A parent comes before its children. */
  readonly shown: readonly TreeNode[];
}

const withDescendants = (node: TreeNode): TreeNode[] => [node, ...node.children.flatMap(withDescendants)];

export function readTree(root: Entry): Tree {
  const list = root.get('nodes');
  const entries = list.items();
  const hasParent = new Set<number>();
  const childrenOf = entries.map((entry) =>
    entry
      .get('children')
      .items()
      .map((child) => {
        const index = child.indexIn(list);
        if (hasParent.has(index))
          child.refuse(`makes node ${index} a child for the second time. Nodes must form trees.`);
        hasParent.add(index);
        return index;
      }),
  );

  const all = Array<TreeNode>(entries.length);
  function place(index: number, depth: number, parent?: TreeNode): TreeNode {
    if (depth > LIMITS.nesting) throw new Refusal(`Nodes are nested more than ${LIMITS.nesting} levels deep.`);
    const entry = entries[index];
    const world = compose(parent?.world ?? UNMOVED, localTransform(entry));
    if (!world.flat().every((value) => Math.abs(value) < FARTHEST)) entry.refuse('is too far away or too large.');
    const node: TreeNode = (all[index] = { entry, name: entry.get('name').text(''), parent, children: [], world });
    for (const child of childrenOf[index]) node.children.push(place(child, depth + 1, node));
    return node;
  }
  const roots = entries.flatMap((_, index) => (hasParent.has(index) ? [] : place(index, 1)));
  entries.find((_, index) => !all[index])?.refuse('is in or under a cycle of children. Nodes must form trees.');

  const scenes = root.get('scenes');
  const scene = root.get('scene').exists ? root.get('scene').follow(scenes) : scenes.items().at(0);
  const listed = scene?.get('nodes').items();
  const chosen = new Set(listed?.map((index) => all[index.indexIn(list)]) ?? roots);
  const isTopmost = ({ parent }: TreeNode): boolean => !parent || (!chosen.has(parent) && isTopmost(parent));
  return { all, shown: [...chosen].filter(isTopmost).flatMap(withDescendants) };
}
