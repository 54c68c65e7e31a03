// A joint as glTF has it: limits and drives on the axes of two frames.
import {
  FREEDOMS,
  type Cone,
  type Freedom,
  type Gains,
  type Motor,
  type Stop,
} from '../../../../engine/joints/definition.ts';
import { toRotationVector } from '../../../../engine/math/quaternion.ts';
import { TAU } from '../../../../engine/math/trigonometry.ts';
import type { SceneJoint } from '../../../scene/scene.ts';
import { unlessEmpty, type Fields } from '../file/writer.ts';
import { IDEAL_DAMPING } from '../names.ts';

const [SLIDES, TURNS] = [FREEDOMS.slice(0, 3), FREEDOMS.slice(3)];
/** Per second: how hard a servo's drive is damped, and the fastest that it closes on its target. */
const [SERVO_DAMPING, SERVO_RATE] = [1e5, 20];

export interface JointFacts {
  readonly joint: SceneJoint;
  /** Of a rod, a rope or a spring, at rest. */
  readonly length: number;
  readonly positionOf: (freedom: Freedom) => number;
  /** The mass or inertia that a freedom moves, of the two bodies alone. */
  readonly inertiaOf: (freedom: Freedom) => number;
  /** The axis of the written frames that a freedom lies along, and whether it runs with it. */
  readonly axisOf: (freedom: Freedom) => { axis: number; sign: number };
  readonly lose: (cause: string) => void;
}

const finite = (value: number): number | undefined => (Number.isFinite(value) ? value + 0 : undefined);

/** k = m ω², c = 2 m ζ ω */
function gainsFor({ stiffness = 0, damping = 0, frequency = 0, dampingRatio = 0 }: Partial<Gains>, mass: () => number) {
  if (frequency === 0) return { stiffness, damping };
  const [omega, inertia] = [TAU * frequency, mass()];
  return { stiffness: inertia * omega * omega, damping: 2 * inertia * dampingRatio * omega };
}

function springOf(stop: Stop, freedom: Freedom, { inertiaOf, lose }: JointFacts): Fields {
  if (stop.frequency) lose('A frequency becomes the stiffness that gives it at the start, to the two bodies alone.');
  if (stop.frequency || stop.stiffness) return gainsFor(stop, () => inertiaOf(freedom));
  if (stop.restitution) lose('The bounce of a stop is left out.');
  return {};
}

function axesOf(freedoms: readonly Freedom[], { axisOf }: JointFacts): Fields {
  const axes = freedoms.map((freedom) => axisOf(freedom).axis).sort();
  return TURNS.includes(freedoms[0]) ? { angularAxes: axes } : { linearAxes: axes };
}

function rangeOf(freedom: Freedom, min: number, max: number, stop: Stop, facts: JointFacts): Fields[] {
  const isTurn = TURNS.includes(freedom);
  const [low, high] = (facts.axisOf(freedom).sign > 0 ? [min, max] : [-max, -min]).map((bound) => {
    if (!isTurn || !Number.isFinite(bound) || Math.abs(bound) <= Math.PI + 1e-9) return finite(bound);
    facts.lose('A stop beyond half a turn is left out.');
    return undefined;
  });
  if (low === undefined && high === undefined) return [];
  return [{ ...axesOf([freedom], facts), min: low, max: high, ...springOf(stop, freedom, facts) }];
}

function coneOf(cone: Cone, facts: JointFacts): Fields[] {
  const { swingY, swingZ, centerY = 0, centerZ = 0 } = cone;
  if (swingY === swingZ && centerY === 0 && centerZ === 0) {
    return [{ ...axesOf(['ry', 'rz'], facts), min: 0 - swingY, max: swingY, ...springOf(cone, 'ry', facts) }];
  }
  facts.lose('A cone that is elliptical or leans becomes a limit on each of its two swings, which allows more.');
  return [
    rangeOf('ry', centerY - swingY, centerY + swingY, cone, facts),
    rangeOf('rz', centerZ - swingZ, centerZ + swingZ, cone, facts),
  ].flat();
}

function driveOf(motor: Motor, facts: JointFacts): Fields {
  const { freedom, mode, target, speed, maxForce } = motor;
  const { axis, sign } = facts.axisOf(freedom);
  const drive = (model: string, position: number, velocity: number, gains: Fields): Fields => ({
    ...{ type: TURNS.includes(freedom) ? 'angular' : 'linear', mode: model, axis },
    ...{
      positionTarget: sign * position + 0,
      velocityTarget: sign * velocity + 0,
      ...gains,
      maxForce: finite(maxForce),
    },
  });
  if (mode === 'speed') return drive('acceleration', 0, speed, { stiffness: 0, damping: IDEAL_DAMPING });
  if (mode === 'spring') {
    return drive(
      motor.frequency ? 'acceleration' : (motor.model ?? 'force'),
      target,
      speed,
      gainsFor(motor, () => 1),
    );
  }
  // An overdamped drive moves at stiffness / damping × its distance from the target.
  facts.lose("A servo becomes a drive that sets off at the servo's speed, and slows as it nears its target.");
  const rate = Math.min(SERVO_RATE, speed / Math.max(1e-9, Math.abs(target - facts.positionOf(freedom))));
  return drive('acceleration', target, 0, { stiffness: rate * SERVO_DAMPING, damping: SERVO_DAMPING });
}

/** All that pushes along a freedom, as motors. */
function motorsOf({ joint, lose }: JointFacts): Motor[] {
  const idle = { speed: 0, target: 0, maxForce: Infinity };
  const { freedoms, damping, friction, orientationMotors, springs } = joint;
  if (orientationMotors.length > 0) lose('A motor with an orientation becomes a drive on each of the three turns.');
  const motors = [
    ...joint.motors,
    ...orientationMotors.flatMap((motor) =>
      TURNS.map((freedom, i): Motor => ({
        ...motor,
        freedom,
        target: toRotationVector(motor.target)[i],
        speed: motor.mode === 'servo' ? motor.speed : 0,
      })),
    ),
    ...(joint.type === 'weld' ? [] : springs).map((spring): Motor => ({ ...idle, ...spring, mode: 'spring' })),
    ...(damping > 0 ? freedoms : []).map((freedom): Motor => ({ ...idle, freedom, mode: 'spring', damping })),
    ...(friction > 0 ? freedoms : []).map((freedom): Motor => ({
      ...idle,
      freedom,
      mode: 'speed',
      maxForce: friction,
    })),
  ];
  if (new Set(motors.map(({ freedom }) => freedom)).size < motors.length) {
    lose('Motors, damping and friction on one axis become several drives, of which some engines keep only one.');
  }
  // Some engines read a cap of 0 as none.
  return motors.filter(({ maxForce }) => maxForce > 0);
}

function frameDefinition(facts: JointFacts): Fields {
  const { joint, lose } = facts;
  if (TURNS.filter((turn) => joint.freedoms.includes(turn)).length === 2) {
    lose(
      'Two crossed pins become two free turns without twist, which differs in other engines once both have turned far.',
    );
  }
  const locks = [SLIDES, TURNS].flatMap((three) => {
    const locked = three.filter((freedom) => !joint.freedoms.includes(freedom));
    if (locked.length === 0) return [];
    const flex = joint.type === 'weld' ? joint.springs.find(({ freedom }) => freedom === locked[0]) : undefined;
    return { ...axesOf(locked, facts), min: 0, max: 0, ...(flex && springOf(flex, locked[0], facts)) };
  });
  const limits = [
    ...locks,
    ...joint.limits.flatMap((limit) => rangeOf(limit.freedom, limit.min, limit.max, limit, facts)),
    ...joint.cones.flatMap((cone) => coneOf(cone, facts)),
  ];
  return {
    limits: unlessEmpty(limits),
    drives: unlessEmpty(motorsOf(facts).map((motor) => driveOf(motor, facts))),
  };
}

function distanceDefinition(facts: JointFacts): Fields {
  const { joint, length, lose } = facts;
  const { kind, limits, motors, springs } = joint;
  if (motors.length > 0) lose('The motor of a rod, a rope or a spring is left out.');
  if (joint.damping > 0 || joint.friction > 0)
    lose('Damping and friction along a rod, a rope or a spring are left out.');
  const range = (min: number, max: number, stop: Stop = {}): Fields => ({
    ...{ linearAxes: [0, 1, 2], min: Math.max(0, min), max: finite(Math.max(0, max)) },
    ...springOf(stop, 'x', facts),
  });
  if (kind === 'rope') return { limits: [range(0, length)] };
  const stops = limits.map((limit) => range(limit.min, limit.max, limit));
  if (kind === 'rod') return { limits: stops.length > 0 && motors.length === 0 ? stops : [range(length, length)] };
  const coils = springs.filter(({ stiffness, frequency }) => stiffness || frequency);
  if (coils.length === 0) lose('A damper with no spring is left out.');
  return { limits: unlessEmpty([...coils.map((coil) => range(length, length, coil)), ...stops]) };
}

export function definitionOf(facts: JointFacts): Fields {
  if (facts.joint.breakages.length > 0) facts.lose('Breakage is left out, so the joint never breaks.');
  return facts.joint.kind === 'frame' ? frameDefinition(facts) : distanceDefinition(facts);
}
