// The laws that limits, motors, springs and resistance add to a freedom, whatever joint it belongs to.
import { isTurn, type Freedom, type JointSettings, type Motor, type Stop } from './definition.ts';
import { DRIVE, SERVO, SPRING, STOP, type Law, type Laws } from './law.ts';

/** Where a freedom lies among its joint's axes. */
export interface FreedomAxis {
  readonly freedom: Freedom;
  readonly axis: number;
  /** Where speeds act. It differs from `axis` for the turns of a ball joint, whose spin is not the rate of any angle. */
  readonly rateAxis: number;
  /** Where springs and servos act, if not on `axis`; see eased-turns.ts. */
  readonly softAxis?: number;
  readonly angular: boolean;
}

const isSoft = ({ stiffness = 0, frequency = 0 }: Stop): boolean => stiffness > 0 || frequency > 0;

/** Whether a servo, or a spring of any kind, acts on one of the joint's turns. */
export function hasSoftTurn({ limits, motors, springs }: JointSettings): boolean {
  const soft = [...limits.filter(isSoft), ...motors.filter(({ mode }) => mode !== 'speed'), ...springs];
  return soft.some(({ freedom }) => isTurn(freedom));
}

export function addStop(laws: Laws, axis: number, angular: boolean, low: number, high: number, stop: Stop): Law {
  const law = laws.add(STOP, 'limit', axis, angular).setGains(stop);
  law.low = low;
  law.high = high;
  law.restitution = stop.restitution ?? 0;
  return law;
}

const MOTOR_KINDS = { speed: DRIVE, servo: SERVO, spring: SPRING } as const;

export function addMotor(laws: Laws, axis: number, angular: boolean, motor: Omit<Motor, 'freedom'>): Law {
  const law = laws.add(MOTOR_KINDS[motor.mode], 'motor', axis, angular);
  if (motor.mode === 'spring') law.setGains(motor).perInertia ||= motor.model === 'acceleration';
  law.target = motor.target;
  law.speed = motor.mode === 'servo' ? Math.abs(motor.speed) : motor.speed;
  law.cap = motor.maxForce;
  return law;
}

/** Limits, motors and springs. The springs rest at `rest`. */
export function addFreedomLaws(laws: Laws, at: FreedomAxis, settings: JointSettings, rest = 0): void {
  const { freedom, axis, rateAxis, softAxis = axis, angular } = at;
  for (const limit of settings.limits) {
    if (limit.freedom !== freedom || (limit.min === -Infinity && limit.max === Infinity)) continue;
    addStop(laws, isSoft(limit) ? softAxis : axis, angular, limit.min, limit.max, limit).freedom = freedom;
  }
  for (const motor of settings.motors) {
    if (motor.freedom !== freedom) continue;
    const law = addMotor(laws, motor.mode === 'speed' ? rateAxis : softAxis, angular, motor);
    law.freedom = freedom;
    law.rateOnly = motor.mode === 'speed' && rateAxis !== axis;
  }
  for (const spring of settings.springs) {
    if (spring.freedom !== freedom) continue;
    const law = laws.add(SPRING, 'passive', softAxis, angular).setGains(spring);
    law.freedom = freedom;
    law.target = rest;
  }
}

/** Viscous damping and dry friction on freedoms of one kind. Friction opposes their motion as one vector. */
export function addResistance(laws: Laws, freedoms: readonly FreedomAxis[], settings: JointSettings): void {
  const add = (kind: typeof SPRING | typeof DRIVE, { freedom, axis, rateAxis, angular }: FreedomAxis): Law => {
    const law = laws.add(kind, 'passive', rateAxis, angular);
    law.freedom = freedom;
    law.rateOnly = rateAxis !== axis;
    return law;
  };
  if (settings.damping > 0) for (const at of freedoms) add(SPRING, at).damping = settings.damping;
  if (settings.friction <= 0) return;
  for (const at of freedoms) {
    const law = add(DRIVE, at);
    law.cap = settings.friction;
    if (at === freedoms[0] && freedoms.length > 1) law.sharing = freedoms.length;
  }
}
