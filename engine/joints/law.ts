// A law says what one axis of a joint must do. Each becomes one row of the solver's equations.
import type { Freedom, Gains } from './definition.ts';

/** The axis stays at `target`. A lock's target and a stop's `high` move on at `speed`. */
export const LOCK = 0;
/** It stays between `low` and `high`; with a stiffness, a spring pushes it back from beyond them. */
export const STOP = 1;
/** It moves at `speed`, with a force of at most `cap`. Dry friction is a drive with no speed. */
export const DRIVE = 2;
/** It goes to `target`, no faster than `speed`. */
export const SERVO = 3;
/** force = stiffness × (target − value) + damping × (speed − rate). A damper is a spring with no stiffness. */
export const SPRING = 4;
export type LawKind = typeof LOCK | typeof STOP | typeof DRIVE | typeof SERVO | typeof SPRING;

/** What a law is there for, which only the readings care about. */
export type Role = 'hold' | 'limit' | 'motor' | 'passive';

/** A rope's paid-out length. The motors of a rope drive this, and pull on the distance only once the rope is taut. */
export class Reel {
  length = 0.5;
  shortest = 0.5;
  longest = 0.5;
  /** The length that the motors ask for by the end of the substep. */
  wanted = 0.5;
}

/** What a law carries from one step to the next. */
const MEMORY = [
  'inertia',
  'force',
  'meanForce',
  'rate',
  'earlierRate',
  'allowed',
  'misfit',
  'curve',
  'pull',
  'pullSample',
] as const;

// Fractions as first values make V8 keep these fields unboxed from the start.
export class Law {
  kind: LawKind = LOCK;
  role: Role = 'hold';
  freedom: Freedom | undefined = undefined;
  /** The joint's axes, and the offset of this law's among them. */
  axes: Float64Array;
  axis = 0;
  angular = false;
  /** The axis depends on nothing but how b is turned against a: J = (0, −g, 0, g). */
  plainTurn = false;
  /** The axis has a rate but no value, as the spin of a ball joint has. */
  rateOnly = false;
  /** On the first of several laws that share one cap as a vector: how many they are. */
  sharing = 0;
  reel: Reel | undefined = undefined;

  target = 0.5;
  low = 0.5;
  high = 0.5;
  speed = 0.5;
  cap = 0.5;
  restitution = 0.5;
  stiffness = 0.5;
  damping = 0.5;
  /** The two gains are per unit of `inertia`. */
  perInertia = false;

  /** The mass or moment that the axis moves, through the whole mechanism. Zero until it is measured. */
  inertia = 0.5;
  /** Over the last substep, which warm-starts the next. */
  force = 0.5;
  /** Over the last step. */
  meanForce = 0.5;
  /** Of the axis, at the ends of the last two steps. Kept for motors only. */
  rate = 0.5;
  earlierRate = 0.5;
  /** The cap that applied in the last substep. */
  allowed = 0.5;
  /**
   * An error that forces did not cause, as when a joint starts apart. The dynamics hold it as it is, so that it flings
   * nothing and loads nothing, and solver/exact/repair.ts eases it away. NaN until it is first measured.
   */
  misfit = 0.5;
  /** How much faster the axis moved in the last substep than J·v says, per second: the first guess for the next. */
  curve = 0.5;
  /** The acceleration that all other forces give the axis, kept for servos and bouncy stops, and its latest sample. */
  pull = 0.5;
  pullSample = 0.5;

  // The solver's working values.
  row = 0;
  bias = 0.5;
  /** The speed that a drive or servo asks for in this substep. */
  wanted = 0.5;
  approach = 0.5;

  constructor(axes: Float64Array) {
    this.axes = axes;
    this.forget();
  }

  forget(): void {
    this.restore([]);
    this.wanted = 0;
  }

  /** k = m·(2πf)² and c = 2·m·ζ·2πf when a frequency is given. */
  setGains({ stiffness = 0, damping = 0, frequency = 0, dampingRatio = 0 }: Partial<Gains>): this {
    const radians = 2 * Math.PI * frequency;
    this.perInertia = frequency > 0;
    this.stiffness = this.perInertia ? radians * radians : stiffness;
    this.damping = this.perInertia ? 2 * dampingRatio * radians : damping;
    return this;
  }

  get isSoft(): boolean {
    return this.kind === SPRING || (this.kind === STOP && this.stiffness > 0);
  }

  save(): number[] {
    return MEMORY.map((name) => this[name]);
  }

  restore(state: readonly number[]): void {
    MEMORY.forEach((name, i) => (this[name] = state.at(i) ?? (name === 'misfit' ? NaN : 0)));
  }
}

/** A joint's laws. Declaring them again keeps the memory of those that are still there, so live edits cause no jolt. */
export class Laws {
  readonly list: Law[] = [];
  /** Whether the last declaration added, dropped or replaced a law. */
  changed = false;
  private count = 0;
  private axes: Float64Array = new Float64Array(0);

  /** Those declared since `begin`. */
  get declared(): Law[] {
    return this.list.slice(0, this.count);
  }

  begin(axes: Float64Array): void {
    this.axes = axes;
    this.count = 0;
    this.changed = false;
  }

  add(kind: LawKind, role: Role, axis: number, angular: boolean): Law {
    let law = this.list.at(this.count);
    if (law?.kind !== kind || law.role !== role || law.axis !== axis) {
      const later = this.list.findIndex(
        (old, i) => i > this.count && old.kind === kind && old.role === role && old.axis === axis,
      );
      law = later < 0 ? new Law(this.axes) : this.list.splice(later, 1)[0];
      this.list.splice(this.count, 0, law);
      this.changed = true;
    }
    this.count++;
    law.kind = kind;
    law.role = role;
    law.axes = this.axes;
    law.axis = axis;
    law.angular = angular;
    law.freedom = law.reel = undefined;
    law.plainTurn = law.rateOnly = law.perInertia = false;
    law.sharing = law.target = law.speed = law.restitution = law.stiffness = law.damping = 0;
    law.low = -Infinity;
    law.high = law.cap = Infinity;
    return law;
  }

  end(): void {
    this.changed ||= this.count < this.list.length;
    this.list.length = this.count;
  }
}

/** How far `value` is past a stop's `low` (negative) or `high`, or past the length of a reel. 0 in between. */
export function overstep({ reel, low, high }: Law, value: number): number {
  if (reel) return Math.max(0, value - reel.length);
  return value < low ? value - low : Math.max(0, value - high);
}
