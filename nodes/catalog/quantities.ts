/** Whether a freedom is an angle or a distance. The units of motors, limits and joint readings follow it. */
export type Measure = 'turn' | 'slide';

/** Something that is one thing on a turn and another on a slide. */
export type ByMeasure<T> = T | { readonly turn: T; readonly slide: T };

export function forMeasure<T>(value: ByMeasure<T>, measure: Measure): T {
  return typeof value === 'object' && value !== null && 'turn' in value ? value[measure] : value;
}

export const UNITS = {
  length: 'm',
  angle: '°',
  speed: 'm/s',
  angularSpeed: '°/s',
  acceleration: 'm/s²',
  mass: 'kg',
  density: 'kg/m³',
  inertia: 'kg·m²',
  force: 'N',
  torque: 'N·m',
  impulse: 'N·s',
  impulsePerArea: 'N·s/m²',
  stiffness: 'N/m',
  angularStiffness: 'N·m/rad',
  damping: 'N·s/m',
  angularDamping: 'N·m·s/rad',
  time: 's',
  frequency: 'Hz',
  perSecond: '1/s',
  perSecondSquared: '1/s²',
  energy: 'J',
} as const;

export type Quantity = keyof typeof UNITS;

export const POSITION = { turn: 'angle', slide: 'length' } as const;
export const SPEED = { turn: 'angularSpeed', slide: 'speed' } as const;
export const EFFORT = { turn: 'torque', slide: 'force' } as const;
export const STIFFNESS = { turn: 'angularStiffness', slide: 'stiffness' } as const;
export const DAMPING = { turn: 'angularDamping', slide: 'damping' } as const;

export const DEGREE = Math.PI / 180;

/** What one of a rig's units of position is in the engine's: radians a degree, or 1. */
export const engineUnit = (measure: Measure): number => (measure === 'turn' ? DEGREE : 1);

export const measureOf = (freedom: string): Measure => (freedom.startsWith('r') ? 'turn' : 'slide');

/** A figure for a message, such as `0.25 m` or `30°`. */
export function figure(value: number, quantity: Quantity): string {
  return `${Number(value.toPrecision(3))}${quantity === 'angle' ? '' : ' '}${UNITS[quantity]}`;
}
