// A layout for a branching skeleton, such as a ragdoll, which columns would make one tall tower: a row for each limb.
import type { Point } from '../../../nodes/document/rig.ts';
import { CARD_GAP, COLUMN_PITCH, snapped } from '../scene/metrics.ts';
import type { Scene } from '../scene/scene.ts';

const ROW_GAP = 3 * CARD_GAP;

interface Bone {
  readonly joint: string;
  readonly parent: string;
  readonly body: string;
  /** Its limits, motors and breakages. */
  readonly drives: readonly string[];
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map(items.map((item): [string, T[]] => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))!.push(item);
  return groups;
}

function bonesOf({ cards, links }: Scene): Bone[] {
  const wiredInto = grouped(links, ({ target }) => target.node);
  return [...wiredInto].flatMap(([joint, wires]) => {
    const sourceOf = (end: string) => wires.find(({ target }) => target.address === `${joint}.${end}`)?.source.node;
    const [parent, body] = [sourceOf('a'), sourceOf('b')];
    if (cards.get(joint)?.face.tint !== 'joint' || !parent || !body) return [];
    return {
      joint,
      parent,
      body,
      drives: wires.map(({ source }) => source.node).filter((id) => id !== parent && id !== body),
    };
  });
}

/**
 * Each body has its drives under it and its joint to their right, and the next body of the limb comes right of that.
 * Empty unless the joints make one tree that branches.
 */
export function layOutByLimbs(scene: Scene): Map<string, Point> {
  const bones = bonesOf(scene);
  const held = new Set(bones.map(({ body }) => body));
  const children = grouped(bones, ({ parent }) => parent);
  const roots = [...children.keys()].filter((id) => !held.has(id));
  const places = new Map<string, Point>();
  if (roots.length !== 1 || held.size < bones.length || children.size === bones.length) return places;

  let [top, bottom, lastColumn] = [0, 0, 0];
  /** Returns where the next card under it goes. A drive that several joints share stays with the first. */
  function put(id: string, column: number, y: number): number {
    if (places.has(id)) return y;
    places.set(id, [column * COLUMN_PITCH, y]);
    const below = y + scene.cards.get(id)!.height;
    [bottom, lastColumn] = [Math.max(bottom, below), Math.max(lastColumn, column)];
    return snapped(below + CARD_GAP);
  }
  function branch(parent: string, column: number): void {
    children.get(parent)?.forEach(({ joint, body, drives }, index) => {
      if (index > 0) top = snapped(bottom + ROW_GAP);
      const underBody = put(body, column, top);
      put(joint, column + 1, underBody);
      drives.reduce((y, drive) => put(drive, column, y), snapped(underBody + ROW_GAP));
      branch(body, column + 2);
    });
  }
  put(roots[0], 0, 0);
  branch(roots[0], 1);

  // What is left, such as an animator, is wired to many of the joints, and stands beside them all.
  const [column, middle] = [lastColumn + 2, snapped(bottom / 3)];
  [...scene.cards.keys()].reduce((y, id) => put(id, column, y), middle);
  return places;
}
