// A motor that aims a whole orientation, and is too weak to get there.
import type { Joint } from '../../../engine/index.ts';
import { length } from '../../../engine/math/vector.ts';
import { finding, median, type Finding } from '../finding.ts';
import { settingsOf, type Inquiry } from '../inquiry.ts';
import { shortfall, strengthen } from './too-weak.ts';

/** In radians a second: slow, yet half a turn fits in the trial. */
const SPEED = 0.4;
const SECONDS = { watch: 1, trial: 8 };
/** Samples in each median, which takes out knocks. */
const SMOOTHING = 9;

const torqueOf = (joint: Joint): number => length([joint.effort('rx'), joint.effort('ry'), joint.effort('rz')]);

/** About the first of the joints whose motor stays at its cap. */
export function stalledAims(inquiry: Inquiry, joints: readonly Joint[]): Finding[] {
  inquiry.rewind();
  let straining = joints.flatMap((joint) => settingsOf(joint).orientationMotors.map((motor) => ({ joint, motor })));
  if (straining.length === 0) return [];
  Array.from(inquiry.trial(SECONDS.watch), () => {
    straining = straining.filter(({ joint, motor }) => torqueOf(joint) >= 0.95 * motor.maxForce);
  });
  if (straining.length === 0) return [];

  const [{ joint, motor }] = straining;
  const strong = [{ ...motor, mode: 'servo' as const, speed: SPEED, maxForce: Infinity }];
  let isBlocked = false;
  const torques = Array.from(
    inquiry.trial(SECONDS.trial, () => joint.configure({ orientationMotors: strong, breakages: [], damping: 0 })),
    () => {
      isBlocked ||= joint.stalled;
      return isBlocked ? 0 : torqueOf(joint);
    },
  );
  const need = Math.max(...torques.slice(SMOOTHING).map((_, i) => median(torques.slice(i, i + SMOOTHING))));
  if (need <= motor.maxForce) return [];
  return [
    finding('stalled', `The motor is stalled: ${shortfall(need, motor.maxForce, true)}`, {
      details: [`${inquiry.name(motor.node)} aims ${inquiry.name(joint)}. That is the most on the way to its target.`],
      nodes: [motor.node, inquiry.idOf(joint)],
      figures: { need, cap: motor.maxForce },
      mends: strengthen(inquiry, motor.node, need, true),
    }),
  ];
}
