// The loads of the welds inside a cluster. They must give each member the wrench that it lacks, and where welds are
// redundant they share as equally stiff springs would: with −x each member's small displacement and turn,
//   K·x = lack,   K = Σ Sᵀ·S,   load = S·(x_b − x_a),   S·(u, θ) = (u + θ × anchor, θ).
// All of it is in the cluster's own axes and about its centre of mass, so K is factored once.
import { Skyline } from './skyline.ts';
import type { Vec3 } from '../../../math/vector.ts';

/** `a` and `b` are places among the members. The last member is held fixed. */
export interface Seam {
  readonly a: number;
  readonly b: number;
  readonly anchor: Vec3;
}

/** For each of the six rows of each member but the last, the first column that is not zero. */
function profileOf(members: number, seams: readonly Seam[]): Int32Array {
  const firsts = Int32Array.from({ length: members }, (_, member) => member);
  for (const { a, b } of seams) firsts[Math.max(a, b)] = Math.min(firsts[Math.max(a, b)], a, b);
  return Int32Array.from({ length: 6 * (members - 1) }, (_, row) => 6 * firsts[Math.floor(row / 6)]);
}

/** How many multiplications factoring would take. */
export function costOfLoads(members: number, seams: readonly Seam[]): number {
  return profileOf(members, seams).reduce((sum, first, row) => sum + ((row - first) * (row - first)) / 2, 0);
}

export class WeldLoads {
  /** Going in: for each member, the force and torque that its welds must apply to it. */
  readonly lacks: Float64Array;
  /** Coming out: for each weld, the force and the torque about its anchor that it applies to b. */
  readonly loads: Float64Array;
  private readonly ends: Int32Array;
  private readonly anchors: Float64Array;
  private readonly stiffness: Skyline;

  constructor(members: number, seams: readonly Seam[]) {
    this.lacks = new Float64Array(6 * members);
    this.loads = new Float64Array(6 * seams.length);
    this.ends = Int32Array.from(seams.flatMap(({ a, b }) => [6 * a, 6 * b]));
    this.anchors = Float64Array.from(seams.flatMap(({ anchor }) => anchor));
    this.stiffness = new Skyline(profileOf(members, seams));
    for (const { a, b, anchor } of seams) {
      const [x, y, z] = anchor;
      const slides = [
        [1, 0, 0, 0, z, -y],
        [0, 1, 0, -z, 0, x],
        [0, 0, 1, y, -x, 0],
      ];
      const [low, high] = [6 * Math.min(a, b), 6 * Math.max(a, b)];
      for (let i = 0; i < 6; i++) {
        for (let j = 0; j < 6; j++) {
          let entry = i === j && i >= 3 ? 1 : 0;
          for (const slide of slides) entry += slide[i] * slide[j];
          this.stiffness.add(low + i, low + j, entry);
          if (high === 6 * (members - 1)) continue;
          this.stiffness.add(high + i, high + j, entry);
          this.stiffness.add(high + i, low + j, -entry);
        }
      }
    }
    this.stiffness.factor();
  }

  solve(): void {
    const { lacks: x, loads, ends, anchors } = this;
    this.stiffness.solve(x);
    for (let i = x.length - 6; i < x.length; i++) x[i] = 0;
    for (let weld = 0; 2 * weld < ends.length; weld++) {
      const out = 6 * weld,
        p = 3 * weld;
      for (let i = 0; i < 6; i++) loads[out + i] = x[ends[2 * weld + 1] + i] - x[ends[2 * weld] + i];
      loads[out] += loads[out + 4] * anchors[p + 2] - loads[out + 5] * anchors[p + 1];
      loads[out + 1] += loads[out + 5] * anchors[p] - loads[out + 3] * anchors[p + 2];
      loads[out + 2] += loads[out + 3] * anchors[p + 1] - loads[out + 4] * anchors[p];
    }
  }
}
