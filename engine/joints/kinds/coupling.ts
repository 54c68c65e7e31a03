import { ANGULAR_B, AXIS_STRIDE, LINEAR_A, START, VALUE } from '../measuring/axes.ts';
import { isTurn, type CommonDefinition, type Freedom, type JointSettings } from '../definition.ts';
import { Joint, type JointHost } from '../joint.ts';
import { LOCK, type Laws } from '../law.ts';
import { ORIGIN_POSE } from '../../math/pose.ts';

/** Gears and racks: jointB's position = ratio × jointA's + offset. Its loads are those that it puts on jointB's b. */
export interface CouplingDefinition extends CommonDefinition {
  readonly kind: 'coupling';
  readonly jointA: Joint;
  readonly jointB: Joint;
}

/**
 * Gears and racks: C = position_B − ratio · position_A − offset, and J = (J_B, −ratio · J_A) over both joints' bodies.
 * Since each joint's Jacobian includes its housing, a housing that moves takes the reaction.
 * The second axis holds the part of the Jacobian that is on jointA's bodies.
 */
export class Coupling extends Joint {
  readonly freedoms: readonly Freedom[] = [];
  /** @internal */
  readonly jointA: Joint;
  /** @internal */
  readonly jointB: Joint;
  private readonly axisA: number;
  private readonly axisB: number;
  /** What C was when the teeth last meshed anew. */
  private phase = 0;

  /** @internal */
  constructor(host: JointHost, jointA: Joint, jointB: Joint) {
    super(host);
    if (jointA === jointB) throw new RangeError('A joint cannot be coupled to itself.');
    if (jointA.freedoms.length === 0 || jointB.freedoms.length === 0) {
      throw new RangeError('Only joints that have a freedom can be coupled.');
    }
    this.jointA = jointA;
    this.jointB = jointB;
    this.axisA = jointA.axisOf(jointA.freedoms[0]);
    this.axisB = jointB.axisOf(jointB.freedoms[0]);
  }

  override get active(): boolean {
    return super.active && this.jointA.active && this.jointB.active;
  }

  /** Meshes the teeth where they are. */
  override attach(): void {
    this.mesh();
    this.engage(true);
  }

  /** @internal */
  engage(attached: boolean): void {
    this.hold({ a: null, b: null, frameA: ORIGIN_POSE, frameB: ORIGIN_POSE }, attached);
  }

  /** @internal Its a and b are the two wheels, which is what `collide` is about. Its rows act on the housings too. */
  override setBodies(): void {
    const { jointA, jointB } = this;
    this.a = jointA.b ?? jointA.a;
    this.b = jointB.b ?? jointB.a;
    this.ends.splice(0, 4, ...jointB.ends, ...jointA.ends);
  }

  /** @internal A new ratio is a change of gear: it holds from the present angles on. */
  override adopt(changes: Partial<JointSettings>): void {
    const before = this.settings.ratio;
    super.adopt(changes);
    if (this.axes.length > 0) this.phase -= (this.settings.ratio - before) * this.jointA.position();
  }

  /** @internal */
  axisOf(): number {
    return 0;
  }

  /** @internal */
  measure(data: Float64Array, withJacobians: boolean): void {
    const { axes, jointA, jointB, axisA, axisB } = this;
    const { ratio, offset } = this.settings;
    jointA.observe(data, withJacobians);
    jointB.observe(data, withJacobians);
    axes[VALUE] = jointB.axes[axisB + VALUE] - ratio * jointA.axes[axisA + VALUE] - offset - this.phase;
    if (!withJacobians) return;
    for (let i = LINEAR_A; i < ANGULAR_B + 3; i++) {
      axes[i] = jointB.axes[axisB + i];
      axes[AXIS_STRIDE + i] = -ratio * jointA.axes[axisA + i];
    }
    for (let i = 0; i < this.reach.length; i++) this.reach[i] = jointB.reach[i];
  }

  /** @internal */
  override saveOwn(): number[] {
    return [this.phase];
  }

  /** @internal */
  override restoreOwn([phase]: readonly number[]): void {
    this.phase = phase;
  }

  /** @internal */
  protected countAxes(): number {
    return 2;
  }

  /** @internal */
  protected declare(laws: Laws): void {
    laws.add(LOCK, 'hold', 0, isTurn(this.jointB.freedoms[0]));
  }

  /** @internal */
  mesh(): void {
    this.phase = this.jointB.position() - this.settings.ratio * this.jointA.position() - this.settings.offset;
    this.axes[START] = 0;
  }
}
