import type { World } from '../../engine/index.ts';
import type { Scene } from '../scene/scene.ts';

interface Peak {
  peakForce: number;
  peakTorque: number;
}

/** The largest load of each joint in any step of the run. */
export class PeakLoads {
  private byNode = new Map<string, Peak>();
  private inOrder: Peak[] = [];

  /** Follows an edit. Joints that are still there keep their peaks. */
  follow({ joints }: Scene): void {
    this.inOrder = joints.map(({ node }) => this.byNode.get(node) ?? { peakForce: 0, peakTorque: 0 });
    this.byNode = new Map(joints.map(({ node }, index) => [node, this.inOrder[index]]));
  }

  note({ joints, broken }: World): void {
    for (let i = 0; i < joints.length; i++) {
      const [peak, { force, torque }] = [this.inOrder[i], joints[i]];
      if (force > peak.peakForce) peak.peakForce = force;
      if (torque > peak.peakTorque) peak.peakTorque = torque;
      if (broken.length === 0) continue;
      // A sling that has snapped the rope above it did bear that load.
      peak.peakForce = Math.max(peak.peakForce, joints[i].loadAtBreaks[0]);
      peak.peakTorque = Math.max(peak.peakTorque, joints[i].loadAtBreaks[1]);
    }
  }

  snapshot(): Float64Array {
    return new Float64Array(this.inOrder.flatMap(({ peakForce, peakTorque }) => [peakForce, peakTorque]));
  }

  /** With no snapshot, all go back to zero. */
  restore(saved?: Float64Array): void {
    this.inOrder.forEach((peak, i) => {
      peak.peakForce = saved?.[2 * i] ?? 0;
      peak.peakTorque = saved?.[2 * i + 1] ?? 0;
    });
  }

  of(node: string): Readonly<Peak> | undefined {
    return this.byNode.get(node);
  }
}
