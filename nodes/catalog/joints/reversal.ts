// A freedom that counts the other way. A mirror image needs it where no turning of the joint's axes will do: a screw
// that slides along its axis as its original does must turn against it.
import type { Freedom } from '../../../engine/joints/definition.ts';
import type { Input, Values } from '../declaration.ts';
import { FREEDOM_LABELS } from '../drives/freedom.ts';
import type { SourcedSettings } from './joint-form.ts';

export const reversedInput = (possible: readonly Freedom[]): Input<readonly Freedom[]> => ({
  kind: 'choices',
  label: 'Reversed',
  help: 'The freedoms that count the other way, in limits, motors and readings. A mirror sets it on its images.',
  default: [],
  timing: 'fixed',
  section: 'Frame',
  choices: possible.map((value) => ({ value, label: FREEDOM_LABELS[value] })),
  applies: (values) => (values.reversed as readonly Freedom[]).length > 0,
});

export const senseOf = ({ reversed }: Values, freedom: Freedom): 1 | -1 =>
  (reversed as readonly Freedom[] | undefined)?.includes(freedom) ? -1 : 1;

export function withReversals(settings: SourcedSettings, values: Values): SourcedSettings {
  if (!(values.reversed as readonly Freedom[] | undefined)?.length) return settings;
  const sense = (freedom: Freedom): number => senseOf(values, freedom);
  return {
    ...settings,
    limits: settings.limits.map((limit) =>
      sense(limit.freedom) > 0 ? limit : { ...limit, min: -limit.max, max: -limit.min },
    ),
    motors: settings.motors.map((motor) => ({
      ...motor,
      target: sense(motor.freedom) * (motor.target ?? 0),
      // A servo's speed is a top speed, and has no sign.
      speed: (motor.mode === 'servo' ? 1 : sense(motor.freedom)) * (motor.speed ?? 0),
    })),
    cones: settings.cones.map((cone) => ({
      ...cone,
      centerY: sense('ry') * (cone.centerY ?? 0),
      centerZ: sense('rz') * (cone.centerZ ?? 0),
    })),
    orientationMotors: settings.orientationMotors.map(({ target: [x, y, z, w], ...motor }) => ({
      ...motor,
      target: [sense('rx') * x, sense('ry') * y, sense('rz') * z, w],
    })),
  };
}
