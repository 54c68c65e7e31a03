import type { Body } from '../bodies/body.ts';
import * as Store from '../bodies/store.ts';
import { ORIGIN_POSE, toLocalPose, toWorldPose, type Pose } from '../math/pose.ts';
import { readQuaternion } from '../math/quaternion.ts';
import { readVector, type Vec3 } from '../math/vector.ts';
import { withChanges, type WorldSettings } from '../world/settings.ts';
import { APART, ARM_A, ARM_B, AXIS_STRIDE, BEFORE, REACH_SIZE, START, VALUE } from './measuring/axes.ts';
import { DEFAULT_JOINT_SETTINGS, type Attachment, type Freedom, type JointSettings } from './definition.ts';
import { Laws } from './law.ts';
import { FORCE_SIZE, FORCE_VECTOR, Load, SHARE, TORQUE_SIZE, TORQUE_VECTOR } from './load.ts';
import { effortOn, gapOf, isAtStop, isStalled, rateOf } from './readings.ts';

/** What a joint needs of its world. */
export interface JointHost {
  readonly store: Store.BodyStore;
  readonly settings: WorldSettings;
  /** The joint took hold, let go, or changed its bodies or whether they collide. */
  relink(joint: Joint): void;
  /** The joint has taken hold anew, and its freedoms count from another zero. */
  remesh(joint: Joint): void;
  /** Its settings changed; `reshaped` when it now has other laws. */
  disturb(joint: Joint, reshaped: boolean): void;
}

/** Offsets in a joint's `frames`: a position and a quaternion in each body's stored frame. */
export const FRAME_A = 0;
export const FRAME_B = 7;

const storedPose = (body: Body | null): Pose => body?.storedPose ?? ORIGIN_POSE;

/** A joint is its axes and their laws. Each kind says how to measure the one and declare the other. */
export abstract class Joint {
  /** Its place in `world.joints`. */
  index = -1;
  /** `null` is the world. */
  a: Body | null = null;
  b: Body | null = null;
  settings: JointSettings = DEFAULT_JOINT_SETTINGS;
  attached = false;
  broken = false;
  /** The main one first. */
  abstract readonly freedoms: readonly Freedom[];

  /** @internal Store offsets of a and b, then of any further pair that its rows act on. */
  readonly ends: number[] = [0, 0];
  /** @internal */
  readonly frames = new Float64Array(14);
  /** @internal */
  readonly reach = new Float64Array(REACH_SIZE);
  /** @internal */
  axes = new Float64Array(0);
  /** @internal */
  readonly laws = new Laws();
  /** @internal */
  readonly load = new Load();
  /** @internal For a and b: the ROCKING that each newton of tension causes. */
  readonly rocking = new Float64Array(2);
  /** @internal Substeps a second that its axes need, near a pose where they change steeply. */
  haste = 0;
  /** @internal The part of it that is due to the anchors' levers. */
  protected readonly anchorRocking = new Float64Array(2);
  /** @internal */
  protected readonly host: JointHost;

  /** @internal */
  constructor(host: JointHost) {
    this.host = host;
  }

  /** @internal Sets the values of the axes that laws use, and their Jacobians if asked, from the bodies' poses. */
  abstract measure(data: Float64Array, withJacobians: boolean): void;
  /** @internal The offset of a freedom's axis. */
  abstract axisOf(freedom: Freedom): number;
  /** @internal How many axes the settings call for. */
  protected abstract countAxes(): number;
  /** @internal */
  protected abstract declare(laws: Laws): void;

  /** @internal As `measure`, for every freedom too. */
  observe(data: Float64Array, withJacobians: boolean): void {
    this.measure(data, withJacobians);
  }

  /** @internal Accepts the measured values as those that the next substep starts from. */
  commit(): void {
    const { axes } = this;
    for (let axis = 0; axis < axes.length; axis += AXIS_STRIDE) axes[axis + START] = axes[axis + VALUE];
  }

  /** @internal */
  beginStep(): void {
    const { axes } = this;
    for (let axis = 0; axis < axes.length; axis += AXIS_STRIDE) axes[axis + BEFORE] = axes[axis + START];
    this.load.beginStep(this.laws.list);
  }

  /** @internal Goes back to where the step began. */
  undoStep(): void {
    const { axes } = this;
    for (let axis = 0; axis < axes.length; axis += AXIS_STRIDE) axes[axis + START] = axes[axis + BEFORE];
  }

  /** @internal Brings `rocking` up to date, where it depends on the pose. */
  gaugeRocking(data: Float64Array): void {
    void data;
  }

  /** @internal Called when the joint has new frames and its laws are yet to be declared. */
  protected takeHold(): void {}

  /** @internal Numbers of the kind's own that change in a run. */
  saveOwn(): number[] {
    return [];
  }

  /** @internal */
  restoreOwn(state: readonly number[]): void {
    void state;
  }

  /** Whether it acts on its bodies. */
  get active(): boolean {
    return this.attached && this.settings.enabled;
  }

  /** Changes settings from the next step on. Throws if a limit, motor or spring is on a freedom that the joint lacks. */
  configure(changes: Partial<JointSettings>): void {
    const before = this.settings;
    this.adopt(changes);
    this.refreshLaws();
    if (before.enabled !== this.settings.enabled || before.collide !== this.settings.collide) this.host.relink(this);
    this.host.disturb(this, this.laws.changed);
  }

  /** Takes hold in the present pose, and mends a broken joint. Frames that are not given are where b's is now. */
  attach(attachment: Partial<Attachment> = {}): void {
    const { a = this.a, b = this.b } = attachment;
    const frameB = attachment.frameB ?? attachment.frameA ?? this.worldFrame(this.b, FRAME_B);
    this.hold({ a, b, frameA: attachment.frameA ?? this.defaultFrameA(frameB), frameB }, true);
    this.host.remesh(this);
  }

  release(): void {
    if (!this.attached) return;
    this.attached = false;
    this.host.relink(this);
  }

  /** In each body's own frame, or the world's. */
  get localFrameA(): Pose {
    return toWorldPose(this.a?.principalFrame ?? ORIGIN_POSE, this.storedFrame(FRAME_A));
  }

  get localFrameB(): Pose {
    return toWorldPose(this.b?.principalFrame ?? ORIGIN_POSE, this.storedFrame(FRAME_B));
  }

  position(freedom: Freedom | undefined = this.freedoms[0]): number {
    return this.has(freedom) ? this.axes[this.axisOf(freedom) + START] : 0;
  }

  speed(freedom: Freedom | undefined = this.freedoms[0]): number {
    if (!this.has(freedom) || !this.attached) return 0;
    this.observe(this.host.store.data, true);
    return rateOf(this, this.axisOf(freedom), this.host.store.data);
  }

  /** The force or torque of the freedom's motors, signed. */
  effort(freedom: Freedom | undefined = this.freedoms[0]): number {
    return this.has(freedom) && this.active ? effortOn(this.laws.list, freedom) : 0;
  }

  /** The size of all that the joint applied to b about its anchor, as a mean over the last step. */
  get force(): number {
    return this.load.values[FORCE_SIZE];
  }

  get torque(): number {
    return this.load.values[TORQUE_SIZE];
  }

  get forceVector(): Vec3 {
    return readVector(this.load.values, FORCE_VECTOR);
  }

  get torqueVector(): Vec3 {
    return readVector(this.load.values, TORQUE_VECTOR);
  }

  /** The most force and torque that it has borne as some joint broke. Its readings are of the step without that joint. */
  get loadAtBreaks(): ArrayLike<number> {
    return this.load.beforeBreaks;
  }

  /** Its load as a share of the nearest breaking threshold. */
  get loadShare(): number {
    return this.load.values[SHARE];
  }

  /** How far it is from holding, in metres. An angle counts by how far it moves the smaller body's farthest point. */
  get gap(): number {
    return this.active ? gapOf(this.laws.list, Math.min(this.a?.radius ?? Infinity, this.b?.radius ?? Infinity, 1)) : 0;
  }

  /** Whether a motor pushes as hard as it may, and gets nowhere. */
  get stalled(): boolean {
    return this.active && this.laws.list.some(isStalled);
  }

  get atStop(): boolean {
    return this.active && this.laws.list.some(isAtStop);
  }

  /** The present rest length of a rod, rope, spring or pulley. */
  get length(): number {
    return 0;
  }

  /** @internal */
  adopt(changes: Partial<JointSettings>): void {
    const settings = withChanges(this.settings, changes);
    for (const list of [settings.limits, settings.motors, settings.springs]) {
      const stray = list.find(({ freedom }) => !this.freedoms.includes(freedom));
      if (stray) throw new RangeError(`This joint has no freedom "${stray.freedom}".`);
    }
    this.settings = settings;
  }

  /** @internal */
  hold({ a, b, frameA, frameB }: Attachment, attached: boolean): void {
    if (a && a === b) throw new RangeError('A joint cannot join a body to itself.');
    const [localA, localB] = [toLocalPose(storedPose(a), frameA), toLocalPose(storedPose(b), frameB)];
    this.frames.set([...localA.position, ...localA.quaternion, ...localB.position, ...localB.quaternion]);
    this.setBodies(a, b);
    this.attached = attached;
    this.broken = false;
    this.axes = new Float64Array(this.countAxes() * AXIS_STRIDE);
    this.takeHold();
    this.refreshLaws();
    this.rest();
    this.observe(this.host.store.data, true);
    this.commit();
    this.host.relink(this);
  }

  /** @internal Call with `frames` set. */
  setBodies(a: Body | null, b: Body | null): void {
    this.a = a;
    this.b = b;
    this.ends[0] = a?.at ?? 0;
    this.ends[1] = b?.at ?? 0;
    this.anchorRocking[0] = a?.rockingAt(readVector(this.frames, FRAME_A)) ?? 0;
    this.anchorRocking[1] = b?.rockingAt(readVector(this.frames, FRAME_B)) ?? 0;
    this.rocking.set(this.anchorRocking);
  }

  /** @internal */
  refreshLaws(): void {
    const size = this.countAxes() * AXIS_STRIDE;
    if (size !== this.axes.length) {
      const resized = new Float64Array(size);
      resized.set(this.axes.subarray(0, size));
      this.axes = resized;
    }
    this.laws.begin(this.axes);
    this.declare(this.laws);
    this.laws.end();
  }

  /** @internal Forgets its loads. */
  rest(): void {
    this.load.clear();
    for (const law of this.laws.list) law.forget();
  }

  /** @internal Where `attach` puts a's frame when it is not told. */
  protected defaultFrameA(frameB: Pose): Pose {
    return frameB;
  }

  /** @internal */
  protected worldFrame(body: Body | null, frame: number): Pose {
    return toWorldPose(storedPose(body), this.storedFrame(frame));
  }

  /** @internal Sets `reach` from the bodies' poses. */
  protected locateAnchors(data: Float64Array): void {
    const { frames, reach } = this;
    const a = this.ends[0],
      b = this.ends[1];
    for (let i = 0; i < 3; i++) {
      const ra = a + Store.ROTATION + 3 * i,
        rb = b + Store.ROTATION + 3 * i;
      const armA = data[ra] * frames[FRAME_A] + data[ra + 1] * frames[FRAME_A + 1] + data[ra + 2] * frames[FRAME_A + 2];
      const armB = data[rb] * frames[FRAME_B] + data[rb + 1] * frames[FRAME_B + 1] + data[rb + 2] * frames[FRAME_B + 2];
      reach[ARM_A + i] = armA;
      reach[ARM_B + i] = armB;
      reach[APART + i] = data[b + Store.POSITION + i] - data[a + Store.POSITION + i] + (armB - armA);
    }
  }

  /** @internal */
  storedFrame(frame: number): Pose {
    return { position: readVector(this.frames, frame), quaternion: readQuaternion(this.frames, frame + 3) };
  }

  private has(freedom: Freedom | undefined): freedom is Freedom {
    return freedom !== undefined && this.freedoms.includes(freedom);
  }
}
