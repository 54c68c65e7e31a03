// Which bodies a joint takes hold of, and where: at the start, and when it attaches in a run.
import type { Body, Joint } from '../../../engine/index.ts';
import type { Attachment } from '../../../engine/joints/definition.ts';
import { ORIGIN_POSE, toWorldPose, type Pose } from '../../../engine/math/pose.ts';
import { fromAxisAndNormal, rotate } from '../../../engine/math/quaternion.ts';
import { X_AXIS, Y_AXIS, type Vec3 } from '../../../engine/math/vector.ts';
import type { Change, Stage, Values } from '../declaration.ts';
import type { JointForm } from './joint-form.ts';

const bodyAt = (end: unknown, stage: Stage): Body | null => (typeof end === 'string' ? stage.body(end) : null);

export function buildJoint(form: JointForm, values: Values, stage: Stage): Joint {
  const plan = form.plan(values, stage.start);
  const hasEnds = values.a !== null && values.b !== null;
  const attached = hasEnds && (values.attach === true || (values.attached === true && values.release !== true));
  const common = { ...form.settings(values), attached };
  return stage.world.addJoint(
    plan.kind === 'coupling'
      ? { ...common, kind: plan.kind, jointA: stage.joint(plan.jointA), jointB: stage.joint(plan.jointB) }
      : { ...common, ...plan, a: bodyAt(values.a, stage), b: bodyAt(values.b, stage) },
  );
}

/** A frame stays where it was in its body, unless a wire places it or the body is another one. */
export function attachmentNow(kind: JointForm['kind'], joint: Joint, change: Change<Values>, stage: Stage): Attachment {
  const { values, isDriven } = change;
  const [a, b] = [bodyAt(values.a, stage), bodyAt(values.b, stage)];
  const driven = (input: string) => (isDriven(input) ? (values[input] as Vec3 | null) : null);
  const carried = (body: Body | null, was: Body | null, local: Pose): Pose => {
    const frame = toWorldPose(body ?? ORIGIN_POSE, local);
    return body === was ? frame : { ...frame, position: (body ?? ORIGIN_POSE).position };
  };
  const [inA, inB] = [carried(a, joint.a, joint.localFrameA), carried(b, joint.b, joint.localFrameB)];

  if (kind !== 'frame' && kind !== 'path') {
    const frameA = { ...inA, position: driven('anchorA') ?? inA.position };
    return { a, b, frameA, frameB: { ...inB, position: driven('anchorB') ?? inB.position } };
  }
  const { position, quaternion } = b ? inB : inA;
  const frame = {
    position: driven('anchor') ?? position,
    quaternion: fromAxisAndNormal(
      driven('axis') ?? rotate(quaternion, X_AXIS),
      driven('normal') ?? rotate(quaternion, Y_AXIS),
    ),
  };
  const [anchorB, axisB, normalB] = ['anchorB', 'axisB', 'normalB'].map(driven);
  const turnOfB =
    axisB || normalB
      ? fromAxisAndNormal(axisB ?? rotate(frame.quaternion, X_AXIS), normalB ?? rotate(frame.quaternion, Y_AXIS))
      : frame.quaternion;
  return { a, b, frameA: frame, frameB: { position: anchorB ?? frame.position, quaternion: turnOfB } };
}
