import { toWorldPoint, type Pose } from '../../../engine/math/pose.ts';
import { conjugate, multiply, rotate, toEuler, toRotationVector, type Quat } from '../../../engine/math/quaternion.ts';
import { add, scale, subtract, X_AXIS, Y_AXIS, type Vec3 } from '../../../engine/math/vector.ts';
import { asName, HINGE_AXES, inWords, LEGS, SEGMENTS, TORQUE_SHARES, type SegmentKind } from '../../ragdoll/anatomy.ts';
import { figureOf, type Figure, type Limb } from '../../ragdoll/figure.ts';
import { posesOf, standAt } from '../../ragdoll/posture.ts';
import { framesOf } from '../../ragdoll/ranges.ts';
import { bodyInputs } from '../bodies/body-inputs.ts';
import { poseOf } from '../bodies/shape-inputs.ts';
import type { Output, Values } from '../declaration.ts';
import type { Blueprint, Params } from '../generators/blueprint.ts';
import { ALL_BODIES, defineGenerator, JOINT_READINGS, relayedBody, type Made } from '../generators/generator.ts';
import { liveNames, paramsFor } from '../generators/shared-inputs.ts';
import { DEGREE } from '../quantities.ts';
import { animationInputs, chosenClip, JOINT_NAMES } from './animation-inputs.ts';
import { animatorOutputs } from './animator.ts';
import { limitsOf } from './limits.ts';
import { ragdollInputs, surfaceInputs, type RagdollValues } from './ragdoll-inputs.ts';

/** A hip's damping in N·m·s/rad, for each kilogram of the figure and metre of its legs. */
const DAMPING = 0.05;
/** Flesh gives where it lies, and does not rock or roll on as a hard capsule would. */
const FLESH = { angularDamping: 1, rollingResistance: 0.3 };
/** In seconds: how far back the clip is looked at for the velocities at the start. */
const GLANCE = 1 / 60;

const SKIN = '#e8c4a0';
const SHADES: Partial<Record<SegmentKind, number>> = { pelvis: 0.6, thigh: 0.6, shin: 0.6, foot: 0.4 };

function colorOf(kind: SegmentKind, color: string): string {
  if (kind === 'head' || kind === 'hand') return SKIN;
  const shade = (digits: string): string => Math.round(parseInt(digits, 16) * (SHADES[kind] ?? 1)).toString(16);
  return color.replace(/\w\w/g, (digits) => shade(digits).padStart(2, '0'));
}

/** The pose of each body at the start, and the parameters that set it moving. */
function startOf(values: RagdollValues, { limbs, legLength }: Figure): { poses: Pose[]; motions: Params[] } {
  const { clip } = chosenClip(values, limbs, legLength);
  const place = poseOf(values);
  const [now, before] = [0, GLANCE].map((ago) => clip.at(values.phase * clip.duration - ago * values.pace));
  const poses = posesOf(limbs, standAt(place, now));
  if (values.mode === 'limp') return { poses, motions: poses.map(() => ({ velocity: values.velocity })) };

  const [x, , z] = subtract(before.position, now.position);
  const back = add([x, 0, z], scale(clip.velocity, values.travels ? 0 : GLANCE * values.pace));
  const earlier = posesOf(limbs, standAt({ ...place, position: toWorldPoint(place, back) }, before));
  const motions = poses.map(({ position, quaternion }, i) => ({
    velocity: scale(subtract(position, earlier[i].position), 1 / GLANCE),
    spin: scale(toRotationVector(multiply(quaternion, conjugate(earlier[i].quaternion))), 1 / GLANCE / DEGREE),
  }));
  return { poses, motions };
}

function addJoint(
  { segment, inSelf }: Limb,
  poses: readonly Pose[],
  values: RagdollValues,
  size: number,
  blueprint: Blueprint,
): void {
  const { index, parent, side } = segment;
  const { kind, id } = segment.joint!;
  const [inParent, own] = framesOf(kind, side, values.range);
  const [a, b]: Quat[] = [multiply(poses[parent].quaternion, inParent), multiply(poses[index].quaternion, own)];
  blueprint.add(id, HINGE_AXES[kind] ? 'hinge' : 'ball', {
    anchor: toWorldPoint(poses[index], inSelf),
    axis: rotate(a, X_AXIS),
    normal: rotate(a, Y_AXIS),
    axisB: rotate(b, X_AXIS),
    normalB: rotate(b, Y_AXIS),
    friction: values.jointFriction * TORQUE_SHARES[kind] || undefined,
    damping: values.jointDamping * DAMPING * size * TORQUE_SHARES[kind],
    // The shoulder is outside the chest, so the chest can stop the arm.
    collide: kind === 'shoulder' || undefined,
  });
  blueprint.wire(`${SEGMENTS[parent].id}.body`, `${id}.a`);
  blueprint.wire(`${segment.id}.body`, `${id}.b`);
  blueprint.wire(`${id}.joint`, `animator.${JOINT_NAMES[index]}`);
  blueprint.pass('breakage', `${id}.breakage`);
  for (const limit of limitsOf(kind, side, values.range, values.cushion)) {
    if (!blueprint.nodes.some((node) => node.id === blueprint.inside(limit.id)))
      blueprint.add(limit.id, limit.type, limit.params);
    blueprint.wire(`${limit.id}.limit`, `${id}.limit`);
  }
}

function make(values: RagdollValues, blueprint: Blueprint): void {
  const figure = figureOf(values);
  const { poses, motions } = startOf(values, figure);
  for (const { index, parent, id } of SEGMENTS) {
    const limb = figure.limbs[index];
    blueprint.expose(asName(id), `${limb ? id : SEGMENTS[parent].id}.body`);
    if (!limb) continue;
    const { type, ...dimensions } = limb.shape;
    blueprint.add(id, 'body', {
      shape: type,
      ...dimensions,
      mass: limb.mass,
      inertia: [limb.moment, limb.moment, limb.moment],
      ...FLESH,
      position: poses[index].position,
      rotation: scale(toEuler(poses[index].quaternion), 1 / DEGREE),
      color: colorOf(limb.segment.kind, values.color),
      ...motions[index],
      ...paramsFor(bodyInputs, surfaceInputs, values),
    });
    blueprint.passAll(liveNames(surfaceInputs), id);
    blueprint.expose('bodies', `${id}.body`);
    if (parent >= 0) addJoint(limb, poses, values, values.mass * figure.legLength, blueprint);
  }
  const { clips, ...typed } = animationInputs;
  blueprint.add('animator', 'animator', { ...paramsFor(animationInputs, typed, values), legLength: figure.legLength });
  blueprint.passAll(liveNames({ clips, ...typed }), 'animator');
  for (const name in animatorOutputs) blueprint.expose(name, `animator.${name}`);
}

const hasLegs = (pivots: readonly Vec3[]): boolean =>
  pivots[0][1] > 0.1 &&
  LEGS.every((hip) => [0, 1, 2].every((i) => pivots[hip + i][1] > (i < 2 ? pivots[hip + i + 1][1] : 0)));

const ON_CARD = new Set(['chest', 'left-hand', 'right-hand']);

const bodyOutputs = SEGMENTS.map(({ id }) => [
  asName(id),
  { ...relayedBody(inWords(id), `The body ${id}.`), offCard: !ON_CARD.has(id) },
]);
const readings = Object.entries(animatorOutputs).map(([name, output]) => [
  name,
  { ...output, relayed: true, read: (made: Made) => made.relay(name) },
]);

export const ragdoll = defineGenerator({
  type: 'ragdoll',
  title: 'Ragdoll',
  help: 'A human that idles, walks or runs, goes limp when it is hit, and gets up again. It makes bodies such as left-hand, and joints such as left-wrist.',
  aliases: ['human', 'person', 'humanoid', 'dummy', 'mannequin', 'generator'],
  inputs: ragdollInputs,
  outputs: {
    ...(Object.fromEntries([...bodyOutputs, ...readings]) as Record<string, Output<Values, Made>>),
    bodies: ALL_BODIES,
    ...JOINT_READINGS,
  },
  card: { values: ['mode', 'clip', 'goLimp'], reading: 'limp' },
  check(values, report) {
    const list = (['pivots', 'centers', 'sizes'] as const).find(
      (name) => (values[name] ?? SEGMENTS).length !== SEGMENTS.length,
    );
    if (list)
      report.error(
        list,
        `${list} has ${values[list]!.length} entries. Give one for each of the ${SEGMENTS.length} segments, or remove it.`,
      );
    else if (values.pivots && !hasLegs(values.pivots)) {
      report.error(
        'pivots',
        'its legs do not reach down from its hips. Put each knee below its hip, and each ankle below its knee and above 0.',
      );
    }
  },
  size: () => ({ bodies: SEGMENTS.length, nodes: 50 }),
  make,
});
