import * as Axis from '../measuring/axes.ts';
import type { Attachment, CommonDefinition } from '../definition.ts';
import { addFreedomLaws, addResistance, addStop } from '../freedom-laws.ts';
import type { JointHost } from '../joint.ts';
import { LOCK, SPRING, type Laws } from '../law.ts';
import { LENGTH, LineJoint } from './line-joint.ts';

/**
 * Holds the distance between the frames' origins, which is its position: limits and servo targets are distances too.
 * A rod with a limit or a motor telescopes. A rope's motors winch its length, within its limits.
 */
export interface DistanceJointDefinition extends CommonDefinition, Attachment {
  readonly kind: 'rod' | 'rope' | 'spring';
}

/** Where the anchors' offsets along the world's axes are, for a joint of no length. */
const PIN = Axis.AXIS_STRIDE;
/** A line shorter than this has no direction worth holding, and is treated as a point. */
const NO_LENGTH = 1e-4;
/** A motor that shortens a rod or a spring stops here, or it would drive its ends through each other for ever. */
const SHORTEST_RAM = 0.001;

export class DistanceJoint extends LineJoint {
  private readonly kind: DistanceJointDefinition['kind'];
  private pinned = false;

  /** @internal */
  constructor(host: JointHost, { kind }: DistanceJointDefinition) {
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
