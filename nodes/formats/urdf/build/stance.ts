// What a file leaves unsaid: which way is up, and whether the base is fixed or stands on the ground.
import { ORIGIN_POSE, toWorldPoint, type Pose } from '../../../../engine/math/pose.ts';
import { IDENTITY, unrotate, type Quat } from '../../../../engine/math/quaternion.ts';
import { dot, subtract, Y_AXIS, ZERO } from '../../../../engine/math/vector.ts';
import type { Losses } from '../../losses.ts';
import { placeLinks, type Positions } from '../posture.ts';
import { WORLD, type Tree } from '../tree.ts';
import type { Cluster } from './clusters.ts';
import { carried, type Solid } from './pieces.ts';

/** (x, y, z) → (x, z, −y) */
const Z_UP: Quat = [-Math.SQRT1_2, 0, 0, Math.SQRT1_2];

export interface Stance {
  /** Of the root link, in the rig. */
  readonly base: Pose;
  readonly isFixed: boolean;
  readonly ground: boolean;
}

/** Z is up by custom. But no robot has its left above its right, so one whose sides differ only in z has y up. */
function hasYUp(tree: Tree): boolean {
  const poses = placeLinks(tree, new Map());
  const gaps = [...poses].flatMap(([name, { position }]) => {
    const twin = poses.get(name.replace(/left/g, 'right').replace(/Left/g, 'Right'));
    const gap = twin && subtract(position, twin.position);
    return gap && dot(gap, gap) > 1e-12 ? [gap] : [];
  });
  return gaps.length >= 3 && gaps.every((gap) => gap[2] * gap[2] > 0.99 * dot(gap, gap));
}

function lowestOf({ geometry, pose }: Solid): number {
  const [up, height] = [unrotate(pose.quaternion, Y_AXIS), pose.position[1]];
  if ('points' in geometry) return Math.min(...geometry.points.map((point) => toWorldPoint(pose, point)[1]));
  if (geometry.type === 'box')
    return height - geometry.size.reduce((sum, side, i) => sum + Math.abs(side * up[i]), 0) / 2;
  if (geometry.type === 'sphere') return height - geometry.radius;
  const rim = geometry.type === 'capsule' ? 1 : Math.sqrt(up[0] * up[0] + up[2] * up[2]);
  return height - Math.abs(up[1] * geometry.length) / 2 - rim * geometry.radius;
}

export function stanceOf(tree: Tree, clusters: readonly Cluster[], positions: Positions, losses: Losses): Stance {
  const [root] = clusters;
  const isWorld = tree.root.name === WORLD;
  const isYUp = !isWorld && hasYUp(tree);
  if (isYUp) losses.add('Its left and right links lie along z, so y is taken to be up.');
  const quaternion = isYUp ? IDENTITY : Z_UP;

  const masses = root.members.flatMap(({ link }) => link.inertial?.mass ?? []);
  const isAnchored = isWorld || (masses.length > 0 && masses.every((mass) => mass === 0));
  // Legs and wheels branch from a base, and an arm is one chain.
  const limbs = root.members
    .flatMap(({ link }) => tree.jointsBelow.get(link.name)!)
    .filter(({ type }) => type !== 'fixed');
  const canStand = clusters.some(({ solids }) => solids.length > 0);
  const isFixed = isAnchored || !canStand || limbs.length === 1;
  if (!isAnchored) {
    const guess = isFixed
      ? 'it is fixed. To free it, set its Motion to Dynamic, and switch on the Ground of the World.'
      : 'it stands on the ground. To fix it, set its Motion to Static.';
    losses.add(`The file does not say whether the base is fixed, so ${guess}`, root.name);
  }

  const ground = !isFixed || tree.joints.some(({ type }) => type === 'floating');
  if (!ground) return { base: { ...ORIGIN_POSE, quaternion }, isFixed, ground };
  const poses = placeLinks(tree, positions, { position: ZERO, quaternion });
  const lowest = clusters
    .slice(isFixed ? 1 : 0)
    .flatMap(({ head, solids }) => solids.map((solid) => lowestOf(carried(poses.get(head.name)!, solid))))
    .reduce((least, height) => Math.min(least, height), isFixed ? 0 : Infinity);
  return { base: { position: [0, -lowest, 0], quaternion }, isFixed, ground };
}
