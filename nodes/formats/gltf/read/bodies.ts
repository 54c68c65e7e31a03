// Gathers nodes into bodies: each `motion` with what hangs below it, and each collider that has none above it.
import { GROUND_FRICTION } from '../../../../engine/bodies/definition.ts';
import { toLocalPose, type Pose } from '../../../../engine/math/pose.ts';
import { rotate } from '../../../../engine/math/quaternion.ts';
import { distance, length, Y_AXIS, ZERO } from '../../../../engine/math/vector.ts';
import type { Part } from '../../../../engine/shapes/shape.ts';
import type { Entry } from '../file/entry.ts';
import { poseOfTransform } from '../file/transform.ts';
import type { TreeNode } from '../file/tree.ts';
import { filterReader, materialOf } from './contact.ts';
import type { Wardrobe } from './looks.ts';
import { kindOf, motionParams } from './motion.ts';
import type { Reading } from './reading.ts';
import { geometryOf, shapeOf } from './shapes.ts';

/** What stands for a body that has no collider. */
const TOKEN: Part = { shape: { type: 'sphere', radius: 0.05 } };

interface Group {
  readonly head: TreeNode;
  readonly members: TreeNode[];
}

const colliderOf = (node: TreeNode, { dialect }: Reading): Entry => dialect.bodyOf(node.entry).get('collider');
const motionOf = (node: TreeNode, { dialect }: Reading): Entry => dialect.bodyOf(node.entry).get('motion');

const contactKey = (collider: Entry): string =>
  ['physicsMaterial', 'collisionFilter'].map((key) => collider.get(key).number(-1)).join();

function gather(reading: Reading): { groups: Group[]; scenery: TreeNode[] } {
  const groupOf = new Map<TreeNode | undefined, Group>();
  const scenery: TreeNode[] = [];
  for (const node of reading.tree.shown) {
    const [above, collider] = [groupOf.get(node.parent), colliderOf(node, reading)];
    const joinsAbove =
      above &&
      (motionOf(above.head, reading).exists || contactKey(colliderOf(above.head, reading)) === contactKey(collider));
    const isHead = motionOf(node, reading).exists || (collider.exists && !joinsAbove);
    const group = isHead ? { head: node, members: [] } : above;
    if (group) groupOf.set(node, group);
    (group?.members ?? scenery).push(node);
  }
  return { groups: [...new Set(groupOf.values())], scenery };
}

/** Whether it is an endless level plane through the origin, with the surface of a rig's own ground. */
function isGround({ head, members }: Group, reading: Reading): boolean {
  if (motionOf(head, reading).exists || members.length > 1) return false;
  const collider = colliderOf(head, reading);
  const index = geometryOf(collider, reading).get('shape');
  const shape = index.number(-1) >= 0 ? index.follow(reading.dialect.shapes) : undefined;
  if (shape?.get('type').value !== 'plane') return false;
  const { position, quaternion } = poseOfTransform(head.world);
  const { friction, restitution } = materialOf(collider, reading);
  const isEndless = !shape.get('plane').get('sizeX').exists && !shape.get('plane').get('sizeZ').exists;
  const isLevel = Math.abs(position[1]) + distance(rotate(quaternion, Y_AXIS), Y_AXIS) < 1e-6;
  return isEndless && isLevel && friction === GROUND_FRICTION && restitution === 0;
}

/** Whether it is only a fixed place for joints to hang from. */
function isWorld({ head, members }: Group, reading: Reading): boolean {
  const motion = motionOf(head, reading);
  const isStill = ['linearVelocity', 'angularVelocity'].every((key) => length(motion.get(key).numbers(ZERO)) === 0);
  const isBare = members.every((node) => !colliderOf(node, reading).exists && !hasMesh(node));
  return isStill && isBare && kindOf(motion, reading) !== 'dynamic';
}

const hasMesh = ({ entry }: TreeNode): boolean => entry.get('mesh').exists;

export interface Bodies {
  /** The id of the body that each node moves with. Those of the world have none. */
  readonly ownerOf: ReadonlyMap<TreeNode, string>;
  readonly ground: boolean;
}

export function addBodies(reading: Reading, wardrobe: Wardrobe): Bodies {
  const { tree, draft, losses, dialect } = reading;
  const { groups, scenery } = gather(reading);
  const filterOf = filterReader(
    tree.shown.map((node) => colliderOf(node, reading)).filter(({ exists }) => exists),
    reading,
  );
  const ownerOf = new Map<TreeNode, string>();

  function addBody({ head, members }: Group): string {
    const name = head.name || 'body';
    const moves = kindOf(motionOf(head, reading), reading) === 'dynamic';
    const solids = members.flatMap((node) => {
      const collider = colliderOf(node, reading);
      const shape = collider.exists ? shapeOf(node, name, moves, reading) : undefined;
      return shape ? { shape, collider, pose: poseOfTransform(node.world) } : [];
    });
    if (solids.length === 0) losses.add('A body with no collider is given a small ball that touches nothing.', name);
    if (new Set(solids.map(({ collider }) => contactKey(collider))).size > 1) {
      losses.add('A body has one material and one filter, so those of its first collider are used.', name);
    }
    // A body's own shape lies at its origin, so the first collider decides where that is.
    const first = solids.at(0);
    const pose: Pose = first?.pose ?? poseOfTransform(head.world);
    const parts = first ? solids.map((solid) => ({ shape: solid.shape, ...toLocalPose(pose, solid.pose) })) : [TOKEN];
    return draft.addBody(name, pose, parts, {
      ...motionParams(head, name, pose, first !== undefined, reading),
      ...(first ? { ...materialOf(first.collider, reading), ...filterOf(first.collider) } : { collide: false }),
      ...wardrobe.dress(name, pose, members.filter(hasMesh)),
    });
  }

  const grounds = new Set(groups.filter((group) => isGround(group, reading)));
  for (const group of groups) {
    if (grounds.has(group) || isWorld(group, reading)) continue;
    const id = addBody(group);
    for (const member of group.members) ownerOf.set(member, id);
  }
  const backdrop = scenery.filter(hasMesh);
  if (backdrop.length > 0) {
    const pose = poseOfTransform(backdrop[0].world);
    draft.addBody('scenery', pose, [TOKEN], {
      motion: 'static',
      collide: false,
      ...wardrobe.dress('scenery', pose, backdrop),
    });
  }
  for (const { entry, name } of tree.shown) {
    if (dialect.bodyOf(entry).get('trigger').exists)
      losses.add('Triggers are left out. A Zone node does their work.', name || 'node');
  }
  return { ownerOf, ground: grounds.size > 0 };
}
