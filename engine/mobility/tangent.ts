// A mechanism's equations at its present pose, in the coordinates q of its tree:
//   twist of a body = twist of its parent + Σ S_i · q_i + mend,
// where the mend takes away the errors of the branch's own locks.
import { VALUE } from '../joints/measuring/axes.ts';
import type { Joint } from '../joints/joint.ts';
import type { Equation } from './echelon.ts';
import { addScaled, dotScrews, reciprocalsOf, type Screw, type ScrewSpace } from './screws.ts';
import type { Axis, Branch, Lock, Tree } from './tree.ts';

export class Tangent {
  private readonly tree: Tree;
  private readonly space: ScrewSpace;
  /** S, for each coordinate. */
  private readonly screws: Screw[] = [];
  private readonly mends = new Map<Branch, Screw>();

  /** The joints must have been measured, with their Jacobians. */
  constructor(tree: Tree, space: ScrewSpace) {
    this.tree = tree;
    this.space = space;
    for (const branch of tree.branches) {
      const { body, locks, coordinates } = branch;
      const twists = reciprocalsOf([...locks, ...coordinates].map((row) => tree.rowOf(body, row)));
      const mend = locks.reduce((sum, lock, i) => addScaled(sum, twists[i], -this.errorOf(lock)), space.zero);
      this.mends.set(branch, mend);
      this.screws.push(...twists.slice(locks.length));
    }
  }

  errorOf({ joint, axis, angular, value }: Lock): number {
    return (joint.axes[axis + VALUE] - value) / (angular ? 1 : this.space.size);
  }

  twistsOf(q: Float64Array): Map<Branch, Screw> {
    const twists = new Map<Branch, Screw>();
    for (const branch of this.tree.branches) {
      const { parent, coordinates, first } = branch;
      const carried = addScaled(parent ? twists.get(parent)! : this.space.zero, this.mends.get(branch)!, 1);
      twists.set(
        branch,
        coordinates.reduce((sum, _, i) => addScaled(sum, this.screws[first + i], q[first + i]), carried),
      );
    }
    return twists;
  }

  /** The branches whose motion moves the joint, each with the end of the joint that it carries. */
  loopOf(joint: Joint): [Branch, number][] {
    const found: [Branch, number][] = [];
    const tips = joint.ends.map((at) => this.tree.branchAt(at));
    // What carries both ends of an ordinary joint moves it not at all.
    const cancels = this.tree.isRelative(joint);
    while (tips.some(Boolean) && !(cancels && tips[0] === tips[1])) {
      const depths = tips.map((tip) => tip?.depth ?? 0);
      const end = depths.indexOf(Math.max(...depths));
      found.push([tips[end]!, end]);
      tips[end] = tips[end]!.parent;
    }
    return found;
  }

  /** Says that the axis changes by `change`. */
  equationOf({ joint, axis, angular }: Axis, change: number, loop = this.loopOf(joint)): Equation {
    const wrenches = joint.ends.map((_, end) => this.space.wrench(joint, axis, end, angular));
    const entries = new Map<number, number>();
    let target = change;
    for (const [branch, end] of loop) {
      target -= dotScrews(wrenches[end], this.mends.get(branch)!);
      for (let column = branch.first; column < branch.first + branch.coordinates.length; column++)
        entries.set(column, (entries.get(column) ?? 0) + dotScrews(wrenches[end], this.screws[column]));
    }
    return { entries, target };
  }

  /** Closes a joint's loop. Lengths count against the loop's own size, so that a small loop in a large machine is seen. */
  closing(joint: Joint): Equation[] {
    const [locks, loop] = [this.tree.locks.get(joint)!, this.loopOf(joint)];
    const equations = locks.map((lock) => this.equationOf(lock, -this.errorOf(lock), loop));
    let reach = Math.min(1, ...[joint.a, joint.b].map((body) => (body?.radius ?? Infinity) / this.space.size));
    equations.forEach(({ entries }, i) => {
      if (!locks[i].angular) for (const value of entries.values()) reach = Math.max(reach, Math.abs(value));
    });
    return equations.map(({ entries, target }, i) =>
      locks[i].angular
        ? { entries, target }
        : { entries: new Map([...entries].map(([column, value]) => [column, value / reach])), target: target / reach },
    );
  }
}
