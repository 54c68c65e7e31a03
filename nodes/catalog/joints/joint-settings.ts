import { DEFAULT_JOINT_SETTINGS, isTurn, type Freedom } from '../../../engine/joints/definition.ts';
import { toBreakage } from '../drives/breakage.ts';
import { toCone, toTwistLimits } from '../drives/cone-limit.ts';
import { toLimit } from '../drives/limit.ts';
import { aims, toMotor, toOrientationMotor } from '../drives/motor.ts';
import type { SourcedSettings } from './joint-form.ts';
import type { CommonValues } from './joint-inputs.ts';

const isEnabled = (link: { readonly enabled: boolean }): boolean => link.enabled;

/** The engine's settings for the inputs that every joint has. */
export function commonSettings(values: CommonValues, freedoms: readonly Freedom[]): SourcedSettings {
  const limits = values.limit.filter(isEnabled);
  const motors = values.motor.filter(isEnabled);
  // Live edits can ask of a joint what it cannot do, such as an orientation of a hinge. Those parts are left out.
  const turnsEveryWay = freedoms.filter(isTurn).length === 3;
  const isFree = ({ freedom }: { readonly freedom: Freedom }): boolean => freedoms.includes(freedom);
  return {
    ...DEFAULT_JOINT_SETTINGS,
    enabled: values.enabled,
    collide: values.collide,
    damping: values.damping,
    friction: values.friction,
    limits: limits
      .flatMap((link) => (link.type === 'cone' ? toTwistLimits(link) : toLimit(link, freedoms)))
      .filter(isFree),
    cones: limits.filter((link) => link.type === 'cone').map(toCone),
    motors: motors.flatMap((link) => (aims(link) ? [] : toMotor(link, freedoms))).filter(isFree),
    orientationMotors: turnsEveryWay ? motors.filter(aims).map(toOrientationMotor) : [],
    breakages: values.breakage.filter(isEnabled).map(toBreakage),
  };
}
