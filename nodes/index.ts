// The library. Whatever is exported here must keep working in every later release.
import type { Rig } from './document/rig.ts';
import type { RigSimulation } from './simulation/rig-simulation.ts';
import { Simulation } from './simulation/simulation.ts';

export type { Rig } from './document/rig.ts';
export { parseRig } from './file/parse.ts';
export { stringifyRig } from './file/stringify.ts';
export type { Problem } from './problem.ts';
export type { BodyState, PlayerInput, Reading, RigSimulation, Snapshot } from './simulation/rig-simulation.ts';

/** Starts a rig. It runs what it can, and lists what it cannot in `problems`. */
export const simulate = (rig: Rig): RigSimulation => new Simulation(rig);
