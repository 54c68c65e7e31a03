// Joints whose one freedom is a length: rods, ropes, springs and pulleys.
import * as Store from '../bodies/store.ts';
import type { Pose } from '../math/pose.ts';
import type { Vec3 } from '../math/vector.ts';
import * as Axis from './axes.ts';
import type { Freedom, JointSettings } from './definition.ts';
import { addFreedomLaws, addResistance, addStop, type FreedomAxis } from './freedom-laws.ts';
import { FRAME_A, Joint, type JointHost } from './joint.ts';
import { LOCK, Reel, SPRING, STOP, type Laws } from './law.ts';

const LENGTH: FreedomAxis = { freedom: 'x', axis: 0, rateAxis: 0, angular: false };
/** Where the anchors' offsets along the world's axes are, for a joint of no length. */
const PIN = Axis.AXIS_STRIDE;
/** A line shorter than this has no direction worth holding, and is treated as a point. */
const NO_LENGTH = 1e-4;
/** A winch stops here, so that its rope keeps a direction. */
const SHORTEST_WOUND = 0.005;
/** So does a motor that shortens a rod or a spring, which would otherwise drive its ends through each other for ever. */
const SHORTEST_RAM = 0.001;

/**
 * A `length` that changes no faster than this, in m/s, is being animated, and moves the bodies with their momentum.
 * A greater change is a misfit, and is eased in.
 */
const FASTEST_GLIDE = 4;

abstract class LineJoint extends Joint {
  readonly freedoms: readonly Freedom[] = ['x'];
  /** @internal */
  protected readonly reel = new Reel();
  /** The reel's length when the last step began, and when the one before it did. */
  private readonly lengths = new Float64Array(2);

  override get length(): number {
    return this.reel.length;
  }

  /** @internal */
  axisOf(): number {
    return LENGTH.axis;
  }

  /** @internal */
  override adopt(changes: Partial<JointSettings>): void {
    const before = this.settings.length;
    super.adopt(changes);
    const { length } = this.settings;
    if (length !== before) this.reel.length = length ?? this.axes[Axis.START];
  }

  /** @internal */
  override beginStep(): void {
    super.beginStep();
    const { reel, lengths } = this;
    lengths[1] = lengths[0];
    lengths[0] = reel.length;
    const law = this.laws.list.at(0);
    if (law?.role !== 'hold' || law.axis !== LENGTH.axis) return;
    const speed = (lengths[0] - lengths[1]) * this.host.settings.rate;
    law.speed = Math.abs(speed) <= FASTEST_GLIDE ? speed : 0;
    law.target = lengths[law.speed === 0 ? 0 : 1];
    if (law.kind === STOP) law.high = law.target;
  }

  /** @internal */
  override undoStep(): void {
    super.undoStep();
    this.reel.length = this.lengths[0];
    this.lengths[0] = this.lengths[1];
  }

  /** @internal */
  override saveOwn(): number[] {
    return [this.reel.length, this.lengths[0]];
  }

  /** @internal */
  override restoreOwn([length, earlier]: readonly number[]): void {
    this.lengths[0] = earlier;
    this.reel.length = length;
  }

  /** @internal A line of length L and tension T pulls each end sideways with a stiffness of T/L. */
  override gaugeRocking(data: Float64Array): void {
    const length = Math.max(this.axes[Axis.START], SHORTEST_WOUND);
    for (let end = 0; end < 2; end++) {
      const at = this.ends[end];
      const mobility = data[at + Store.INVERSE_MASS] + this.anchorRocking[end] * data[at + Store.RADIUS];
      this.rocking[end] = this.anchorRocking[end] + mobility / length;
    }
  }

  /** @internal */
  protected override defaultFrameA(): Pose {
    return this.worldFrame(this.a, FRAME_A);
  }

  /** @internal */
  protected override takeHold(): void {
    this.measure(this.host.store.data, false);
    this.reel.length = this.lengths[0] = this.settings.length ?? this.axes[Axis.VALUE];
  }

  /** @internal A rope holds by its motors if it has any, so that a load beyond their cap pulls it out. */
  protected declareRope(laws: Laws): void {
    const { reel, settings } = this;
    if (settings.motors.length === 0) laws.add(STOP, 'hold', LENGTH.axis, false).high = reel.length;
    addFreedomLaws(laws, LENGTH, settings);
    reel.shortest = Math.max(SHORTEST_WOUND, ...settings.limits.map(({ min }) => min));
    reel.longest = Math.min(Infinity, ...settings.limits.map(({ max }) => max));
    for (const law of laws.declared) if (law.role === 'motor') law.reel = reel;
    addResistance(laws, [LENGTH], settings);
  }
}

export class DistanceJoint extends LineJoint {
  private readonly kind: 'rod' | 'rope' | 'spring';
  private pinned = false;

  /** @internal */
  constructor(host: JointHost, kind: 'rod' | 'rope' | 'spring') {
    super(host);
    this.kind = kind;
  }

  /** @internal */
  measure(data: Float64Array, withJacobians: boolean): void {
    const { axes, reach } = this;
    this.locateAnchors(data);
    const x = reach[Axis.APART],
      y = reach[Axis.APART + 1],
      z = reach[Axis.APART + 2];
    const distance = Math.sqrt(x * x + y * y + z * z);
    axes[Axis.VALUE] = distance;
    if (this.pinned) Axis.measurePin(axes, PIN, reach, withJacobians);
    if (!withJacobians) return;
    // Points that coincide may part in any direction. Downwards is the likeliest.
    axes[Axis.LINEAR_B] = distance > 1e-12 ? x / distance : 0;
    axes[Axis.LINEAR_B + 1] = distance > 1e-12 ? y / distance : -1;
    axes[Axis.LINEAR_B + 2] = distance > 1e-12 ? z / distance : 0;
    Axis.completeSlide(axes, LENGTH.axis, reach, false);
  }

  /** @internal */
  override gaugeRocking(data: Float64Array): void {
    if (this.pinned) this.rocking.set(this.anchorRocking);
    else super.gaugeRocking(data);
  }

  /** @internal */
  protected countAxes(): number {
    return 4;
  }

  /** @internal */
  protected declare(laws: Laws): void {
    const { settings, kind } = this;
    const { length } = this.reel;
    const telescopes = settings.limits.length > 0 || settings.motors.length > 0;
    this.pinned = length < NO_LENGTH && (kind === 'spring' || !telescopes);
    if (this.pinned) this.declarePin(laws);
    else if (kind === 'rope') this.declareRope(laws);
    else if (kind === 'rod' && !telescopes) laws.add(LOCK, 'hold', LENGTH.axis, false).target = length;
    else {
      if (settings.motors.length > 0) addStop(laws, LENGTH.axis, false, SHORTEST_RAM, Infinity, {}).freedom = 'x';
      addFreedomLaws(laws, LENGTH, settings, length);
      addResistance(laws, [LENGTH], settings);
    }
  }

  /** A spring of no length pulls with k·d, which is three springs along the world's axes and is smooth through d = 0. */
  private declarePin(laws: Laws): void {
    const offsets = [0, 1, 2].map((i) => PIN + i * Axis.AXIS_STRIDE);
    if (this.kind !== 'spring') {
      for (const axis of offsets) laws.add(LOCK, 'hold', axis, false);
      return;
    }
    for (const spring of this.settings.springs) {
      for (const axis of offsets) laws.add(SPRING, 'passive', axis, false).setGains(spring).damping = 0;
      const damper = laws.add(SPRING, 'passive', LENGTH.axis, false).setGains(spring);
      damper.stiffness = 0;
      damper.rateOnly = true;
    }
    addFreedomLaws(laws, LENGTH, { ...this.settings, springs: [] });
    addResistance(laws, [LENGTH], this.settings);
  }
}

/** length = |a − pulleyA| + ratio · |b − pulleyB|, and J = (n_a, r_a × n_a, ratio·n_b, ratio·r_b × n_b). */
export class PulleyJoint extends LineJoint {
  private readonly pulleys: Float64Array;

  /** @internal */
  constructor(host: JointHost, pulleyA: Vec3, pulleyB: Vec3) {
    super(host);
    this.pulleys = Float64Array.of(...pulleyA, ...pulleyB);
  }

  /** @internal */
  measure(data: Float64Array, withJacobians: boolean): void {
    const { axes, reach, pulleys } = this;
    this.locateAnchors(data);
    axes[Axis.VALUE] = 0;
    for (let end = 0; end < 2; end++) {
      const at = this.ends[end] + Store.POSITION,
        arm = 3 * end;
      const x = data[at] + reach[arm] - pulleys[arm];
      const y = data[at + 1] + reach[arm + 1] - pulleys[arm + 1];
      const z = data[at + 2] + reach[arm + 2] - pulleys[arm + 2];
      const distance = Math.sqrt(x * x + y * y + z * z);
      const ratio = end === 0 ? 1 : this.settings.ratio;
      // The kink where an anchor passes through its pulley is rounded off, so that the pull there is continuous.
      const kinked = distance < SHORTEST_WOUND;
      axes[Axis.VALUE] += ratio * (kinked ? (SHORTEST_WOUND + (distance * distance) / SHORTEST_WOUND) / 2 : distance);
      if (!withJacobians) continue;
      const scale = ratio / Math.max(distance, SHORTEST_WOUND);
      const out = end === 0 ? Axis.LINEAR_A : Axis.LINEAR_B;
      axes[out] = scale * x;
      axes[out + 1] = scale * y;
      axes[out + 2] = scale * z;
      axes[out + 3] = scale * (reach[arm + 1] * z - reach[arm + 2] * y);
      axes[out + 4] = scale * (reach[arm + 2] * x - reach[arm] * z);
      axes[out + 5] = scale * (reach[arm] * y - reach[arm + 1] * x);
    }
  }

  /** @internal A new ratio is a new rope, as long as it has to be. */
  override adopt(changes: Partial<JointSettings>): void {
    const before = this.settings.ratio;
    super.adopt(changes);
    if (this.settings.ratio === before || this.axes.length === 0) return;
    const slack = Math.max(0, this.reel.length - this.axes[Axis.START]);
    this.takeHold();
    this.commit();
    if (this.settings.length === null) this.reel.length += slack;
  }

  /** @internal */
  protected countAxes(): number {
    return 1;
  }

  /** @internal */
  protected declare(laws: Laws): void {
    this.declareRope(laws);
  }
}
