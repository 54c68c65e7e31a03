import { analyze } from '../../nodes/analysis/analyze.ts';
import type { Problem } from '../../nodes/problem.ts';
import type { Scene, SceneBody } from '../../nodes/scene/scene.ts';
import type { Simulation } from '../../nodes/simulation/simulation.ts';
import type { Milestone } from '../../nodes/timeline/milestones.ts';
import { sameValue } from '../../nodes/values/same-value.ts';
import { diffList, type ListPatch } from './list-patch.ts';
import type { Report } from './protocol.ts';

/** Items that are equal to those in the same places count as the same. */
const patchBetween = <T extends object>(before: readonly T[], after: readonly T[]): ListPatch<T> =>
  diffList(before, after, (item, index) => (sameValue(before[index], item) ? index : undefined));

/** Remembers what the page has been told. Each method gives what has changed since, or else `undefined`. */
export class News {
  private toldScene?: Scene;
  private toldGhost: readonly SceneBody[] = [];
  private toldMilestones: readonly Milestone[] = [];
  private toldProblems?: readonly Problem[];

  scene(scene: Scene): Report['scene'] {
    if (scene === this.toldScene) return undefined;
    const { bodies = [], joints = [] } = this.toldScene ?? {};
    this.toldScene = scene;
    return { ...scene, bodies: patchBetween(bodies, scene.bodies), joints: patchBetween(joints, scene.joints) };
  }

  ghostBodies({ bodies }: Scene): ListPatch<SceneBody> | undefined {
    const told = this.toldGhost;
    this.toldGhost = bodies;
    return bodies === told ? undefined : patchBetween(told, bodies);
  }

  milestones(all: readonly Milestone[]): ListPatch<Milestone> | undefined {
    const told = this.toldMilestones;
    this.toldMilestones = all;
    return all === told ? undefined : diffList(told, all);
  }

  /** Those that only a run can find. */
  problems({ problems, rigs }: Simulation): Report['problems'] {
    if (problems === this.toldProblems) return undefined;
    this.toldProblems = problems;
    const known = new Set(analyze(rigs.rig).problems);
    return problems.filter((problem) => !known.has(problem));
  }
}
