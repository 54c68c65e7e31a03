import type { Joint } from '../../../engine/index.ts';
import type { Freedom } from '../../../engine/joints/definition.ts';
import { ORIGIN_POSE, toWorldPoint } from '../../../engine/math/pose.ts';
import { distance } from '../../../engine/math/vector.ts';
import type { JointLink, Output, Values } from '../declaration.ts';
import { FREEDOM_LABELS } from '../drives/freedom.ts';
import { EFFORT, engineUnit, measureOf, POSITION, SPEED } from '../quantities.ts';
import type { JointForm } from './joint-form.ts';
import { senseOf } from './reversal.ts';

export type JointOutputs = Record<string, Output<Values, Joint>>;

/** For a joint whose plain "Angle" and "Speed" would be taken for those of another freedom. */
export type MainLabels = Readonly<Record<'position' | 'speed', string>>;

/** The engine does not measure a joint that holds nothing. */
function span({ a, b, localFrameA, localFrameB }: Joint): number {
  return distance(
    toWorldPoint(a ?? ORIGIN_POSE, localFrameA.position),
    toWorldPoint(b ?? ORIGIN_POSE, localFrameB.position),
  );
}

/** The outputs that every joint has. */
export function commonOutputs(title: string, form: JointForm, labels?: MainLabels): JointOutputs {
  const applies = (values: Values): boolean => form.freedoms(values).length > 0;
  const inRigUnits = (value: number, values: Values): number =>
    applies(values) ? (senseOf(values, form.freedoms(values)[0]) * value) / engineUnit(form.measure(values)) : 0;
  const pulls = form.kind !== 'frame' && form.kind !== 'path' && form.kind !== 'coupling';
  const isStraight = pulls && form.kind !== 'pulley';
  return {
    joint: {
      kind: 'joint',
      label: 'Joint',
      help: 'Wire it to a gear or a rack.',
      applies,
      constant: true,
      compute: (values, node): JointLink => ({ node, title, kind: form.kind, freedoms: form.freedoms(values) }),
    },
    position: {
      kind: 'number',
      label: labels?.position ?? (pulls ? 'Distance' : { turn: 'Angle', slide: 'Position' }),
      help: pulls
        ? 'Its length now, from end to end.'
        : 'How far it has turned or slid; of a ball, the twist. A turn counts on past a whole circle.',
      quantity: POSITION,
      applies,
      read: (joint, values) => (isStraight && !joint.active ? span(joint) : inRigUnits(joint.position(), values)),
    },
    speed: {
      kind: 'number',
      label: labels?.speed ?? 'Speed',
      help: pulls ? 'How fast its length grows.' : 'How fast its angle or position changes.',
      quantity: SPEED,
      applies,
      read: (joint, values) => inRigUnits(joint.speed(), values),
    },
    force: {
      kind: 'number',
      label: pulls ? 'Tension' : 'Force',
      help: 'The size of all the force that it put on B in the last step, with limits, motors and springs.',
      quantity: 'force',
      read: (joint) => joint.force,
    },
    torque: {
      kind: 'number',
      label: 'Torque',
      help: 'The size of all the torque that it put on B, about the anchor.',
      quantity: 'torque',
      applies: () => !pulls,
      read: (joint) => joint.torque,
    },
    forceVector: {
      kind: 'vector',
      label: 'Force xyz',
      help: 'The force on B, in the axes of the rig.',
      quantity: 'force',
      read: (joint) => joint.forceVector,
    },
    torqueVector: {
      kind: 'vector',
      label: 'Torque xyz',
      help: 'The torque on B about the anchor, in the axes of the rig.',
      quantity: 'torque',
      applies: () => !pulls,
      read: (joint) => joint.torqueVector,
    },
    effort: {
      kind: 'number',
      label: { turn: 'Motor torque', slide: 'Motor force' },
      help: 'What the motors of the main freedom give, with its sign.',
      quantity: EFFORT,
      applies,
      read: (joint, values) => senseOf(values, form.freedoms(values)[0]) * joint.effort(),
    },
    stalled: {
      kind: 'flag',
      label: 'Stalled',
      help: 'A motor is at its cap and cannot move the joint.',
      applies,
      read: (joint) => joint.stalled,
    },
    atStop: { kind: 'flag', label: 'At stop', help: 'It touches a limit.', applies, read: (joint) => joint.atStop },
    gap: {
      kind: 'number',
      label: 'Gap',
      help: 'How far it is from holding.',
      quantity: 'length',
      read: (joint) => joint.gap,
    },
    load: {
      kind: 'number',
      label: 'Load share',
      help: 'Its load as a share of the nearest breaking threshold: it breaks at 1.',
      applies: (values) => Array.isArray(values.breakage) && values.breakage.length > 0,
      read: (joint) => joint.loadShare,
    },
    attached: {
      kind: 'flag',
      label: 'Attached',
      help: 'It is neither released nor broken.',
      read: (joint) => joint.attached,
      atStart: (values) => values.attached === true,
    },
    broken: {
      kind: 'flag',
      label: 'Broken',
      help: 'A breakage has broken it.',
      read: (joint) => joint.broken,
      atStart: () => false,
    },
  };
}

/** A position, a speed and an effort for each of `possible`: `rx`, `rxSpeed`, `rxEffort` and so on. */
export function freedomOutputs(possible: readonly Freedom[], form: JointForm): JointOutputs {
  const outputs: JointOutputs = {};
  for (const freedom of possible) {
    const [measure, label] = [measureOf(freedom), FREEDOM_LABELS[freedom]];
    const applies = (values: Values): boolean => form.freedoms(values).includes(freedom);
    const reading = (what: 'position' | 'speed' | 'effort', unit: number) => ({
      kind: 'number' as const,
      help: `The ${what} of the freedom ${freedom}.`,
      applies,
      read: (joint: Joint, values: Values) =>
        applies(values) ? (senseOf(values, freedom) * joint[what](freedom)) / unit : 0,
    });
    const unit = engineUnit(measure);
    outputs[freedom] = { ...reading('position', unit), label, quantity: POSITION[measure] };
    outputs[`${freedom}Speed`] = { ...reading('speed', unit), label: `${label} speed`, quantity: SPEED[measure] };
    outputs[`${freedom}Effort`] = { ...reading('effort', 1), label: `${label} effort`, quantity: EFFORT[measure] };
  }
  return outputs;
}
