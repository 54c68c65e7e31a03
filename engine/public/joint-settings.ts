// Reads a joint's limits, motors, breakage and the like, and fills in their defaults.
import { isTurn, type JointSettings } from '../joints/definition.ts';
import {
  amount,
  bound,
  cap,
  finite,
  flag,
  oneOf,
  positive,
  quaternion,
  record,
  someOf,
  within,
  type Read,
  type Reader,
} from './readers.ts';
import type { Freedom, Joint } from './types.ts';

type JointType = Joint['type'];

const GAINS = { stiffness: amount, damping: amount, frequency: amount, dampingRatio: amount };
const STOP = { restitution: within(0, 1), ...GAINS };
const SWING = within(0, Math.PI);

/** The joint's own spring: on which freedom, and its default gains. */
const SPRINGS = {
  spring: { freedom: 'x', stiffness: 100, dampingRatio: 0 },
  wheel: { freedom: 'y', stiffness: 10_000, dampingRatio: 1 },
} as const;

function drivesOf(freedoms: readonly Freedom[]) {
  const freedom = oneOf(freedoms);
  const turnsEveryWay = freedoms.filter(isTurn).length === 3;
  const motor = { mode: oneOf(['speed', 'servo', 'spring']), freedom, speed: finite, target: finite, maxForce: cap };
  return {
    limit: someOf(record({ freedom, min: bound, max: bound, ...STOP })),
    motor: someOf(record({ ...motor, ...only(turnsEveryWay, { orientation: quaternion }), ...GAINS })),
    ...only(freedoms.includes('ry') && freedoms.includes('rz'), {
      coneLimit: someOf(record({ swing: SWING, swingZ: SWING, ...STOP }, 'swing')),
    }),
    damping: amount,
    friction: amount,
  };
}

/** Fields that are refused unless they apply. Since none is needed, they read as absent either way. */
const only = <F extends Record<string, Reader<unknown>>>(applies: boolean, fields: F): F =>
  applies ? fields : ({} as F);

/** The settings that a joint of this type, with these freedoms, takes. */
export const settingFields = (type: JointType, freedoms: readonly Freedom[]) => ({
  ...only(freedoms.length > 0, drivesOf(freedoms)),
  ...only(type in SPRINGS, { spring: record(GAINS) }),
  ...only(['rod', 'rope', 'spring'].includes(type), { length: amount }),
  ...only(['gear', 'rack', 'pulley'].includes(type), { ratio: type === 'pulley' ? positive : finite }),
  breakage: someOf(record({ force: cap, torque: cap, window: amount })),
  collide: flag,
  enabled: flag,
});

type ReadSettings = Read<ReturnType<typeof settingFields>>;

function motorsOf(read: NonNullable<ReadSettings['motor']>, main: Freedom): Partial<JointSettings> {
  const all = read.map(({ mode = 'speed', freedom = main, speed, target = 0, maxForce = Infinity, ...rest }) => {
    if (rest.orientation && mode === 'speed')
      throw new RangeError('A motor with an orientation needs the mode servo or spring.');
    if (target !== 0 && mode === 'speed') throw new RangeError('A motor with a target needs the mode servo or spring.');
    const top = Math.abs(speed ?? (rest.orientation || isTurn(freedom) ? Math.PI / 2 : 1));
    return { dampingRatio: 1, ...rest, mode, freedom, speed: mode === 'servo' ? top : (speed ?? 0), target, maxForce };
  });
  return {
    motors: all.filter(({ orientation }) => !orientation),
    orientationMotors: all.flatMap(({ orientation, mode, ...rest }) =>
      orientation && mode !== 'speed' ? { ...rest, mode, target: orientation } : [],
    ),
  };
}

/** What was not given is `undefined`, which the engine takes as no change. */
export function settingsOf(type: JointType, [main]: readonly Freedom[], read: ReadSettings): Partial<JointSettings> {
  const { limit, coneLimit, motor, breakage, spring, length, ratio, damping, friction, collide, enabled } = read;
  return {
    ...{ length, ratio, damping, friction, collide, enabled },
    ...(motor && motorsOf(motor, main)),
    limits: limit?.map(({ freedom = main, min = -Infinity, max = Infinity, ...stop }) => {
      if (min > max || min === Infinity || max === -Infinity)
        throw new RangeError(`A limit from ${min} to ${max} allows no position. Put its min below its max.`);
      return { dampingRatio: 1, ...stop, freedom, min, max };
    }),
    cones: coneLimit?.map(({ swing, swingZ = swing, ...stop }) => ({
      dampingRatio: 1,
      ...stop,
      swingY: swing,
      swingZ,
    })),
    breakages: breakage?.map((given) => ({ force: Infinity, torque: Infinity, window: 1 / 60, ...given })),
    springs: spring && (type === 'spring' || type === 'wheel') ? [{ ...SPRINGS[type], ...spring }] : undefined,
  };
}
