// A node's `motion`, as the parameters of a body whose frame need not be the node's.
import type { Motion } from '../../../../engine/bodies/definition.ts';
import { toLocalPoint, type Pose } from '../../../../engine/math/pose.ts';
import { IDENTITY, multiply, normalizeQuaternion, rotate, unrotate } from '../../../../engine/math/quaternion.ts';
import { AXES, scale, ZERO } from '../../../../engine/math/vector.ts';
import { SMALLEST } from '../../../catalog/inputs.ts';
import { denoised } from '../../../catalog/placement.ts';
import { DEGREE } from '../../../catalog/quantities.ts';
import type { Params } from '../../draft.ts';
import type { Entry } from '../file/entry.ts';
import { carryPoint, poseOfTransform } from '../file/transform.ts';
import type { TreeNode } from '../file/tree.ts';
import type { Reading } from './reading.ts';

const WATER = 1000;
/** An infinite moment of inertia becomes this many times the largest finite one. */
const ALL_BUT_INFINITE = 1e6;

export function kindOf(motion: Entry, { dialect }: Reading): Motion {
  if (!motion.exists) return 'static';
  if (!dialect.isOmi)
    return motion.get('isKinematic').flag() || motion.get('mass').number(1) === 0 ? 'kinematic' : 'dynamic';
  const type = motion.get('type').word('dynamic');
  if (type === 'static') return type;
  return type === 'kinematic' || type === 'character' ? 'kinematic' : 'dynamic';
}

/** I = R · diag(moments) · Rᵀ, where R takes the principal axes to the body's. */
function inertiaOf(motion: Entry, node: Pose, body: Pose, lose: (cause: string) => void, isOmi: boolean) {
  const given = motion.get('inertiaDiagonal').numbers(ZERO);
  if (given.some((moment) => moment < 0)) motion.get('inertiaDiagonal').refuse('has a moment below 0.');
  if (!motion.get('inertiaDiagonal').exists || (isOmi && given.includes(0))) return undefined;
  if (given.includes(0)) lose('An infinite moment of inertia becomes a very large one.');
  const moments = given.map((moment) => moment || ALL_BUT_INFINITE * (Math.max(...given) || 1));
  const turn = multiply(node.quaternion, normalizeQuaternion(motion.get('inertiaOrientation').numbers(IDENTITY)));
  const axes = AXES.map((axis) => unrotate(body.quaternion, rotate(turn, axis)));
  const term = (i: number, j: number): number => axes.reduce((sum, axis, k) => sum + moments[k] * axis[i] * axis[j], 0);
  const [diagonal, products] = [
    [term(0, 0), term(1, 1), term(2, 2)],
    [term(0, 1), term(0, 2), term(1, 2)],
  ];
  const isDiagonal = products.every((product) => Math.abs(product) < 1e-9 * Math.min(...moments));
  return isDiagonal ? diagonal : [...diagonal, ...products];
}

export function motionParams(node: TreeNode, name: string, body: Pose, isSolid: boolean, reading: Reading): Params {
  const { dialect, losses } = reading;
  const motion = dialect.bodyOf(node.entry).get('motion');
  const kind = kindOf(motion, reading);
  if (kind === 'static') return { motion: kind };
  const lose = (cause: string): void => losses.add(cause, name);
  const pose = poseOfTransform(node.world);
  const inWorld = (key: string) => rotate(pose.quaternion, motion.get(key).numbers(ZERO));
  const centre = motion.get('centerOfMass');
  const moving = {
    motion: kind,
    velocity: denoised(inWorld('linearVelocity')),
    spin: denoised(scale(inWorld('angularVelocity'), 1 / DEGREE)),
    centerOfMass: centre.exists
      ? denoised(toLocalPoint(body, carryPoint(node.world, centre.numbers(ZERO))))
      : undefined,
  };
  if (kind === 'kinematic') {
    if (motion.get('mass').value === 0) lose('A body of infinite mass becomes kinematic, so no force turns it either.');
    return moving;
  }
  const byDensity = !motion.get('mass').exists && !dialect.isOmi && isSolid;
  if (byDensity) lose(`The file gives no mass, so the density of water, ${WATER} kg/m³, is used.`);
  else if (!motion.get('mass').exists && !dialect.isOmi) lose('The file gives no mass and no shape, so 1 kg is used.');
  return {
    ...moving,
    ...(byDensity ? { density: WATER } : { mass: Math.max(SMALLEST, motion.get('mass').number(1, 0)) }),
    inertia: inertiaOf(motion, pose, body, lose, dialect.isOmi),
    gravityScale: motion.get('gravityFactor').number(1),
  };
}
