// A ragdoll's bodies and joints in a run. Everything about its build is read from them, so an unpacked ragdoll whose
// parts were edited still animates.
import type { Body, Joint } from '../../../engine/index.ts';
import { toWorldPoint, type Pose } from '../../../engine/math/pose.ts';
import type { Part } from '../../../engine/shapes/shape.ts';
import type { BodyValues } from '../../catalog/bodies/body-inputs.ts';
import { partsOf } from '../../catalog/bodies/body.ts';
import type { Stage } from '../../catalog/declaration.ts';
import { LEGS, PELVIS, SEGMENTS } from '../anatomy.ts';
import { mixPoints, turnsOf, type Bone, type Posture } from '../posture.ts';

export interface Member extends Bone {
  readonly body: Body;
  readonly parts: readonly Part[];
  /** The one that it hangs by. */
  readonly joint?: Joint;
}

/** By segment, with gaps for those that are missing. */
export type Puppet = readonly (Member | undefined)[];

/** `joints` has the id of each segment's joint. */
export function puppetOf(joints: readonly (string | undefined)[], stage: Stage): Puppet {
  const bodyAt = (joint: string, end: 'a' | 'b') => {
    const id = stage.start.values(joint)[end] as string;
    return { body: stage.body(id), parts: partsOf(stage.start.values(id) as BodyValues) };
  };
  const puppet = joints.map((id): Member | undefined => {
    if (id === undefined) return undefined;
    const joint = stage.joint(id);
    return { ...bodyAt(id, 'b'), joint, inSelf: joint.localFrameB.position, inParent: joint.localFrameA.position };
  });
  const between = mixPoints(puppet[LEGS[0]]!.inParent, puppet[LEGS[1]]!.inParent, 0.5);
  return puppet.with(PELVIS, { ...bodyAt(joints[LEGS[0]]!, 'a'), inSelf: between, inParent: between });
}

export const poseOfBody = ({ position, quaternion }: Body): Pose => ({ position, quaternion });

export function presentPosture(puppet: Puppet): Posture {
  const { body, inSelf } = puppet[PELVIS]!;
  return {
    position: toWorldPoint(poseOfBody(body), inSelf),
    turns: turnsOf(puppet.map((member) => member?.body.quaternion)),
  };
}

/** Segments as a bit for each. */
export type SegmentSet = number;
export const WHOLE: SegmentSet = (1 << SEGMENTS.length) - 1;
export const has = (set: SegmentSet, segment: number): boolean => ((set >> segment) & 1) === 1;

/** The segments that `picks` accepts, and all that hang from them. */
export function withAllBelow(picks: (segment: number) => boolean): SegmentSet {
  let set = 0;
  for (const { index, parent } of SEGMENTS) if ((parent >= 0 && has(set, parent)) || picks(index)) set |= 1 << index;
  return set;
}
