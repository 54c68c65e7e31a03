// A sub-rig is a whole machine, which may be larger than the view, or land outside it.
import type { Box3 } from 'three';
import { ownerOf } from '../../../nodes/document/address.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import type { Scene } from '../../../nodes/scene/scene.ts';
import { subrigName } from '../../../nodes/subrigs/names.ts';
import type { View } from '../scene/view.ts';

/** Whether one of `chosen` is a copy of a sub-rig whose bodies have just come into the scene. */
export function hasNewCopy(rig: Rig, chosen: ReadonlySet<string>, scene: Scene, before: Scene): boolean {
  if (scene.bodies.length <= before.bodies.length) return false;
  const isIn = ({ bodies }: Scene, id: string) => bodies.some(({ node }) => ownerOf(node) === id);
  return rig.nodes.some(({ id, type }) => chosen.has(id) && subrigName(type) && isIn(scene, id) && !isIn(before, id));
}

export function showsAllOf(view: View, { min, max }: Box3): boolean {
  const ends = [min, max];
  return ends.every(({ x }) => ends.every(({ y }) => ends.every(({ z }) => view.shows([x, y, z]))));
}
