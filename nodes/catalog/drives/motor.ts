import type { Freedom, Motor, OrientationMotor } from '../../../engine/joints/definition.ts';
import { fromEuler } from '../../../engine/math/quaternion.ts';
import { scale, type Vec3 } from '../../../engine/math/vector.ts';
import { defineNode, type Surroundings, type Values, type ValuesOf } from '../declaration.ts';
import { choice, enabled, number, vector } from '../inputs.ts';
import {
  DAMPING,
  DEGREE,
  EFFORT,
  engineUnit,
  measureOf,
  POSITION,
  SPEED,
  STIFFNESS,
  type Measure,
} from '../quantities.ts';
import { chosenFreedom, fitFreedom, freedomInput, hasFreedoms, nameJoint } from './freedom.ts';
import { gainInputs, gainsOf } from './gains.ts';

const SERVO_SPEED = { turn: 90, slide: 1 };

const defaultSpeed = (values: Values, measure: Measure): number => (values.mode === 'servo' ? SERVO_SPEED[measure] : 0);
const isSpring = (values: Values): boolean => values.mode === 'spring';
const byAcceleration = (values: Values): boolean => values.model === 'acceleration';

/** Whether it aims a whole orientation, and not one freedom. */
export const aims = (values: Values): boolean => values.mode !== 'speed' && values.orientation !== null;

const inputs = {
  mode: choice('Mode', 'Hold a speed, travel to a target and hold it, or pull towards a target like a spring.', {
    speed: 'Speed',
    servo: 'Servo',
    spring: 'Spring',
  }),
  target: number('Target', 'The position to reach. On a rod or a rope it is a length.', 0, {
    quantity: POSITION,
    slider: { turn: [-180, 180], slide: [-5, 5] },
    applies: (values) => values.mode !== 'speed' && !aims(values),
  }),
  orientation: vector(
    'Orientation',
    'A target for all three turns of a ball joint: Euler angles, in the order XYZ, about the axes of the joint.',
    null,
    {
      quantity: 'angle',
      none: 'One freedom',
      applies: (values, { driven }) =>
        aims(values) || (values.mode !== 'speed' && driven.every((joint) => hasFreedoms(joint, 'rx', 'ry', 'rz'))),
    },
  ),
  speed: number(
    'Speed',
    'The speed to hold; a negative one hauls a rope in. For a servo, the top speed: 90°/s or 1 m/s unless set. Otherwise 0 unless set.',
    null,
    {
      quantity: SPEED,
      slider: { turn: [-720, 720], slide: [-5, 5] },
      automatic: (values, { measure }) => defaultSpeed(values, measure),
    },
  ),
  maxForce: number({ turn: 'Max torque', slide: 'Max force' }, 'The most that the motor can give.', null, {
    quantity: EFFORT,
    none: 'No cap',
    min: 0,
    slider: [0, 1000],
  }),
  freedom: {
    ...freedomInput,
    applies: (values: Values, around: Surroundings) => !aims(values) && freedomInput.applies!(values, around),
  },
  enabled,
  ...gainInputs('How hard it pulls for each metre or radian from the target.', {
    applies: isSpring,
    quantities: {
      stiffness: (values, { measure }) => (byAcceleration(values) ? 'perSecondSquared' : STIFFNESS[measure]),
      damping: (values, { measure }) => (byAcceleration(values) ? 'perSecond' : DAMPING[measure]),
    },
  }),
  model: choice(
    'Model',
    'Acceleration scales the stiffness and damping by the driven inertia, so that any load moves alike.',
    { force: 'Force', acceleration: 'Acceleration' },
    { section: 'Spring', applies: (values) => isSpring(values) && values.frequency === 0 },
  ),
};

export type MotorLink = ValuesOf<typeof inputs> & { readonly node: string };

function driveOf(link: MotorLink, measure: Measure) {
  const speed = (link.speed ?? defaultSpeed(link, measure)) * engineUnit(measure);
  return {
    node: link.node,
    speed: link.mode === 'servo' ? Math.abs(speed) : speed,
    maxForce: link.maxForce ?? Infinity,
    model: link.model,
    ...gainsOf(link),
  };
}

export function toMotor(link: MotorLink, freedoms: readonly Freedom[]): Motor & { node: string } {
  const freedom = chosenFreedom(link.freedom, freedoms);
  const measure = measureOf(freedom);
  return { ...driveOf(link, measure), freedom, mode: link.mode, target: link.target * engineUnit(measure) };
}

export const toOrientationMotor = (link: MotorLink): OrientationMotor & { node: string } => ({
  ...driveOf(link, 'turn'),
  mode: link.mode === 'servo' ? 'servo' : 'spring',
  target: fromEuler(scale(link.orientation as Vec3, DEGREE)),
});

export const motor = defineNode({
  type: 'motor',
  family: 'motor',
  title: 'Motor',
  help: 'Drives a joint: at a speed, to a target, or like a spring. On a rope it is a winch, and on a rod a ram.',
  aliases: ['drive', 'servo', 'actuator', 'winch', 'torsion spring', 'position motor', 'velocity motor', 'brake'],
  inputs,
  outputs: {
    motor: {
      kind: 'motor',
      label: 'Motor',
      help: 'Wire it to one joint or to several.',
      compute: (values, node): MotorLink => ({ ...values, node }),
    },
  },
  card: {
    values: ['mode', 'target', 'orientation', 'stiffness', 'frequency', 'speed'],
    also: ['maxForce'],
    onceSet: ['orientation', 'frequency'],
  },
  fit(values, joint) {
    if (!aims(values)) return fitFreedom(values.freedom, joint);
    if (hasFreedoms(joint, 'rx', 'ry', 'rz')) return 'turn';
    return {
      refusal: `${nameJoint(joint)} cannot turn every way. Clear orientation and use target, or make it a ball joint.`,
    };
  },
});
