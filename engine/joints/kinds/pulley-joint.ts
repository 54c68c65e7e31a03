import * as Store from '../../bodies/store.ts';
import type { Vec3 } from '../../math/vector.ts';
import * as Axis from '../measuring/axes.ts';
import type { Attachment, CommonDefinition, JointSettings } from '../definition.ts';
import type { JointHost } from '../joint.ts';
import type { Laws } from '../law.ts';
import { LineJoint, SHORTEST_WOUND } from './line-joint.ts';

/** Its position is |a − pulleyA| + ratio × |b − pulleyB|. In all else it is a rope. */
export interface PulleyJointDefinition extends CommonDefinition, Attachment {
  readonly kind: 'pulley';
  readonly pulleyA: Vec3;
  readonly pulleyB: Vec3;
}

/** length = |a − pulleyA| + ratio · |b − pulleyB|, and J = (n_a, r_a × n_a, ratio·n_b, ratio·r_b × n_b). */
export class PulleyJoint extends LineJoint {
  private readonly pulleys: Float64Array;

  /** @internal */
  constructor(host: JointHost, { pulleyA, pulleyB }: PulleyJointDefinition) {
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
