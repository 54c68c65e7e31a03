// Motors that pull a joint towards a clip: torque = stiffness × (target − angle) − damping × speed, up to a cap.
import type { Joint } from '../../../engine/index.ts';
import { isTurn } from '../../../engine/joints/definition.ts';
import { conjugate, multiply, type Quat } from '../../../engine/math/quaternion.ts';
import { atan2 } from '../../../engine/math/trigonometry.ts';

/** The error, in radians, at which a muscle gives all that it has. */
const FULL_EFFORT = 0.25;
/** Damping over stiffness, in seconds. A joint trails a moving target by as much, so it is aimed that far ahead. */
export const LAG = 0.05;

/** Motors that the rig wires to the joint stay as they are. */
const isOther = (motor: object): boolean => !('muscle' in motor);

/** `turn` is of the segment in its parent's axes. */
export function tense(joint: Joint, turn: Quat, torque: number): void {
  const target = multiply(conjugate(joint.localFrameA.quaternion), multiply(turn, joint.localFrameB.quaternion));
  const stiffness = torque / FULL_EFFORT;
  const muscle = {
    muscle: true,
    mode: 'spring',
    speed: 0,
    maxForce: torque,
    stiffness,
    damping: stiffness * LAG,
  } as const;
  const { motors, orientationMotors } = joint.settings;
  if (joint.freedoms.filter(isTurn).length === 3) {
    joint.configure({ orientationMotors: [...orientationMotors.filter(isOther), { ...muscle, target }] });
  } else if (joint.freedoms.includes('rx')) {
    const angle = 2 * atan2(target[3] < 0 ? -target[0] : target[0], Math.abs(target[3]));
    joint.configure({ motors: [...motors.filter(isOther), { ...muscle, freedom: 'rx', target: angle }] });
  }
}

export function relax(joint: Joint): void {
  const { motors, orientationMotors } = joint.settings;
  if (motors.every(isOther) && orientationMotors.every(isOther)) return;
  joint.configure({ motors: motors.filter(isOther), orientationMotors: orientationMotors.filter(isOther) });
}
