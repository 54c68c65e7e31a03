import type { Joint, Motor } from '../../../engine/index.ts';
import { isTurn } from '../../../engine/joints/definition.ts';
import type { Law } from '../../../engine/joints/law.ts';
import type { Linked } from '../../../engine/mobility/tree.ts';
import type { Sourced } from '../../catalog/joints/joint-form.ts';
import { settingsOf } from '../inquiry.ts';

/** One motor on one joint. */
export interface Drive {
  readonly joint: Joint;
  readonly motor: Sourced<Motor>;
  readonly angular: boolean;
}

/** A drive, and the way that it pushes: 1 or −1. */
export interface Pushing extends Drive {
  readonly sense: number;
}

export const drivesOf = ({ joints }: Linked): Drive[] =>
  joints.flatMap((joint) =>
    settingsOf(joint).motors.map((motor) => ({ joint, motor, angular: isTurn(motor.freedom) })),
  );

/** None once the run has switched the motor off. */
export function lawOf({ joint, motor }: Drive): Law | undefined {
  const alike = settingsOf(joint).motors.filter(({ freedom }) => freedom === motor.freedom);
  const laws = joint.laws.list.filter(({ role, freedom }) => role === 'motor' && freedom === motor.freedom);
  return laws[alike.findIndex(({ node }) => node === motor.node)];
}

export const isAtCap = (law: Law | undefined): law is Law =>
  law !== undefined && Math.abs(law.force) >= 0.99 * Math.min(law.cap, law.allowed || Infinity);

/** Positive when it is told to go forwards, and 0 when it is told to stay. */
export function errandOf({ joint, motor }: Drive): number {
  if (motor.mode === 'speed') return motor.speed;
  const left = motor.target - joint.position(motor.freedom);
  return Math.abs(left) < 1e-4 || (motor.mode === 'servo' && motor.speed === 0) ? 0 : left;
}
