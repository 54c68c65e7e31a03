// In the simulation's worker. It only hands over snapshots: the experiments run in another, so that the rig plays on.
import type { Rig } from '../../nodes/document/rig.ts';
import type { RigSnapshot } from '../../nodes/simulation/rig-simulation.ts';
import type { Present, Watcher } from '../simulation/extension.ts';

export interface Taken {
  readonly rig: Rig;
  readonly moment: RigSnapshot;
}

/** An older break is found again by playing the run from its start. */
const MOST_BREAKS = 12;

/** The steps in which something broke, each with the joints and breakages concerned. */
let breaks: (Taken & { readonly nodes: readonly string[] })[] = [];

export const watcher = (): Watcher<true, never> => ({
  configure() {},
  step({ simulation, rig }) {
    const { world, time } = simulation;
    if (world.broken.length === 0 || breaks.some(({ moment }) => moment.time === time)) return;
    const joints = world.broken.map(({ index }) => simulation.scene().joints[index]);
    const nodes = joints.flatMap(({ node, breakages }) => [node, ...breakages.map((breakage) => breakage.node)]);
    // The first few are kept, since they are what set the rest off.
    if (breaks.length === MOST_BREAKS) breaks.splice(MOST_BREAKS / 2, 1);
    breaks.push({ rig, moment: simulation.snapshot(), nodes });
  },
  notice(event, { simulation }) {
    if (event === 'restart' || event === 'branch')
      breaks = breaks.filter(({ moment }) => moment.time <= simulation.time);
  },
  report: () => undefined,
});

/** The present, and the step in which a joint last broke, or the first part of a generator or a breakage did. */
export function answer({ simulation, rig }: Present, broken: string | undefined): Taken & { broke?: Taken } {
  const own = breaks.filter(
    ({ moment, nodes }) =>
      moment.time <= simulation.time && nodes.some((node) => node === broken || node.startsWith(`${broken}/`)),
  );
  const isJoint = simulation.scene().joints.some(({ node }) => node === broken);
  return { rig, moment: simulation.snapshot(), broke: own.at(isJoint ? -1 : 0) };
}
