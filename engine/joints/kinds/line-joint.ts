// What joints whose one freedom is a length share: a reel that a winch turns, and the laws of a rope.
import * as Store from '../../bodies/store.ts';
import type { Pose } from '../../math/pose.ts';
import * as Axis from '../measuring/axes.ts';
import type { Freedom, JointSettings } from '../definition.ts';
import { addFreedomLaws, addResistance, type FreedomAxis } from '../freedom-laws.ts';
import { FRAME_A, Joint } from '../joint.ts';
import { Reel, STOP, type Laws } from '../law.ts';

export const LENGTH: FreedomAxis = { freedom: 'x', axis: 0, rateAxis: 0, angular: false };
/** A winch stops here, so that its rope keeps a direction. */
export const SHORTEST_WOUND = 0.005;

/**
 * A `length` that changes no faster than this, in m/s, is being animated, and moves the bodies with their momentum.
 * A greater change is a misfit, and is eased in.
 */
const FASTEST_GLIDE = 4;

export abstract class LineJoint extends Joint {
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
