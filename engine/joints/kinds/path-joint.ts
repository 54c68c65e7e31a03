import * as Store from '../../bodies/store.ts';
import { basisInto, multiplyInto, quaternionInto, relativeInto } from '../../math/in-place.ts';
import { ORIGIN_POSE, toLocalPoint, type Pose } from '../../math/pose.ts';
import type { Vec3 } from '../../math/vector.ts';
import * as Axis from '../measuring/axes.ts';
import type { Attachment, CommonDefinition, Freedom } from '../definition.ts';
import { addFreedomLaws, addResistance, addStop, type FreedomAxis } from '../freedom-laws.ts';
import { FRAME_A, FRAME_B, Joint, type JointHost } from '../joint.ts';
import { LOCK, type Laws } from '../law.ts';
import { PathCurve } from './path-curve.ts';
import { measureRotationVector } from '../measuring/turns.ts';

/** Runs frameB's origin along a smooth curve that is fixed in a. Its position is the distance from where it began. */
export interface PathJointDefinition extends CommonDefinition, Attachment {
  readonly kind: 'path';
  /** In world space, at a's present pose. */
  readonly points: readonly Vec3[];
  readonly closed: boolean;
  /** Whether b turns freely, turns as the curve does, or keeps its orientation in a. */
  readonly orientation: 'free' | 'tangent' | 'fixed';
}

// Axes: the travel, the two offsets from the curve, three turns, and one that only keeps the curve's parameter.
const TRAVEL: FreedomAxis = { freedom: 'x', axis: 0, rateAxis: 0, angular: false };
const TURNS = 3 * Axis.AXIS_STRIDE;
const PARAMETER = 6 * Axis.AXIS_STRIDE;

/** Asks for enough substeps that the rider's course turns by about a fifth of a radian in each. */
const STEADY_TURNS = 40;

const guide = new Float64Array(4);
const rider = new Float64Array(4);
const basis = new Float64Array(9);

/** b's anchor runs on a curve that is fixed in a: a slider whose frame is that of the nearest place on the curve. */
export class PathJoint extends Joint {
  readonly freedoms: readonly Freedom[] = ['x'];
  /** In a's stored frame. */
  private readonly curve: PathCurve;
  private readonly closed: boolean;
  private readonly orientation: PathJointDefinition['orientation'];
  /** Where on the curve it took hold, and the turn from b's stored frame to the guiding one at that moment. */
  private readonly origin = Float64Array.of(0, 0, 0, 0, 1);

  /** @internal */
  constructor(host: JointHost, { a, points, closed, orientation }: PathJointDefinition) {
    super(host);
    this.curve = new PathCurve(
      points.map((point) => toLocalPoint(a?.storedPose ?? ORIGIN_POSE, point)),
      closed,
    );
    this.closed = closed;
    this.orientation = orientation;
  }

  /** @internal */
  axisOf(): number {
    return TRAVEL.axis;
  }

  /** @internal */
  measure(data: Float64Array, withJacobians: boolean): void {
    const { axes, curve, reach } = this;
    const { frame, point, query, turning } = curve;
    this.locateQuery(data);
    curve.parameter = axes[PARAMETER + Axis.START];
    curve.project();
    axes[PARAMETER + Axis.VALUE] = curve.parameter;
    axes[Axis.VALUE] = curve.distance - this.origin[0];
    let y = 0,
      z = 0;
    for (let i = 0; i < 3; i++) {
      y += (query[i] - point[i]) * frame[3 + i];
      z += (query[i] - point[i]) * frame[6 + i];
    }
    axes[Axis.AXIS_STRIDE + Axis.VALUE] = y;
    axes[2 * Axis.AXIS_STRIDE + Axis.VALUE] = z;

    if (withJacobians) {
      // Off the curve, travel is faster on the inside of a bend, and the frame's twist mixes the two offsets.
      const perMetre = 1 / Math.max(1 - y * turning[2] + z * turning[1], 0.1);
      for (let n = 0, axis = 0; n < 3; n++, axis += Axis.AXIS_STRIDE) {
        const along = n === 0 ? perMetre - 1 : perMetre * turning[0] * (n === 1 ? z : -y);
        for (let i = 0, r = this.ends[0] + Store.ROTATION; i < 3; i++, r += 3) {
          let part = 0;
          for (let j = 0; j < 3; j++) part += data[r + j] * (frame[3 * n + j] + along * frame[j]);
          axes[axis + Axis.LINEAR_B + i] = part;
        }
        Axis.completeSlide(axes, axis, reach, true);
      }
    }
    if (this.orientation !== 'free') this.measureTurns(data, withJacobians);
  }

  /** @internal A rider whom a bend of curvature κ pushes with force F turns at √(F·κ/m). */
  override gaugeRocking(data: Float64Array): void {
    const { turning } = this.curve;
    const curvature = Math.sqrt(turning[1] * turning[1] + turning[2] * turning[2]);
    this.rocking[1] = this.anchorRocking[1] + STEADY_TURNS * curvature * data[this.ends[1] + Store.INVERSE_MASS];
  }

  /** @internal */
  override saveOwn(): number[] {
    return [...this.origin];
  }

  /** @internal */
  override restoreOwn(state: readonly number[]): void {
    this.origin.set(state);
  }

  /** @internal */
  protected override defaultFrameA(): Pose {
    return this.worldFrame(this.a, FRAME_A);
  }

  /** @internal */
  protected countAxes(): number {
    return 7;
  }

  /** @internal */
  protected override takeHold(): void {
    const { data } = this.host.store;
    const { curve, origin } = this;
    this.locateQuery(data);
    curve.searchEverywhere();
    curve.project();
    this.axes[PARAMETER + Axis.START] = curve.parameter;
    origin[0] = this.closed ? curve.distance : Math.max(0, Math.min(curve.length, curve.distance));
    this.locateGuide(data);
    multiplyInto(rider, data, this.ends[1] + Store.QUATERNION, this.frames, FRAME_B + 3);
    relativeInto(rider, rider, guide);
    multiplyInto(rider, this.frames, FRAME_B + 3, rider, 0);
    origin.set(rider, 1);
  }

  /** @internal */
  protected declare(laws: Laws): void {
    for (let i = 1; i < (this.orientation === 'free' ? 3 : 6); i++)
      laws.add(LOCK, 'hold', i * Axis.AXIS_STRIDE, i >= 3);
    if (!this.closed)
      addStop(laws, TRAVEL.axis, false, -this.origin[0], this.curve.length - this.origin[0], {}).freedom = 'x';
    addFreedomLaws(laws, TRAVEL, this.settings);
    addResistance(laws, [TRAVEL], this.settings);
  }

  /** Hands the curve b's anchor, in a's stored frame. */
  private locateQuery(data: Float64Array): void {
    const { reach } = this;
    this.locateAnchors(data);
    for (let i = 0, r = this.ends[0] + Store.ROTATION; i < 3; i++, r++) {
      let part = 0;
      for (let j = 0; j < 3; j++) part += data[r + 3 * j] * (reach[Axis.ARM_A + j] + reach[Axis.APART + j]);
      this.curve.query[i] = part;
    }
  }

  /** Sets `guide` to the frame that b keeps its orientation in. */
  private locateGuide(data: Float64Array): void {
    if (this.orientation === 'tangent') quaternionInto(guide, this.curve.frame);
    else guide.fill(0)[3] = 1;
    multiplyInto(guide, data, this.ends[0] + Store.QUATERNION, guide, 0);
  }

  /** The guide turns at Ω·ṡ as b travels, so d(turn)/dt = gradient · (ω_b − ω_a − Ω·ṡ), which keeps energy right. */
  private measureTurns(data: Float64Array, withJacobians: boolean): void {
    const { axes } = this;
    this.locateGuide(data);
    multiplyInto(rider, data, this.ends[1] + Store.QUATERNION, this.origin, 1);
    relativeInto(rider, guide, rider);
    measureRotationVector(axes, TURNS, rider, withJacobians);
    if (!withJacobians) return;
    basisInto(basis, guide);
    for (let axis = TURNS; axis < PARAMETER; axis += Axis.AXIS_STRIDE) {
      let perMetre = 0;
      if (this.orientation === 'tangent')
        for (let i = 0; i < 3; i++) perMetre += axes[axis + Axis.ANGULAR_B + i] * this.curve.turning[i];
      Axis.completeTurn(axes, axis, basis);
      for (let i = 0; i < 3; i++) axes[axis + Axis.LINEAR_A + i] = axes[axis + Axis.LINEAR_B + i] = 0;
      for (let i = Axis.LINEAR_A; i < Axis.AXIS_STRIDE; i++) axes[axis + i] -= perMetre * axes[TRAVEL.axis + i];
    }
  }
}
