// `rigwright`. Whatever is exported here must keep working in every later release.
import { parseRig as parse } from './file/parse.ts';
import { stringifyRig as stringify } from './file/stringify.ts';
import { documentOf, publicRig, type ParsedRig, type Rig } from './public-rig.ts';
import type { RigSimulation } from './simulation/rig-simulation.ts';
import { Simulation } from './simulation/simulation.ts';

export type { Problem } from './problem.ts';
export type { ParsedRig, Rig } from './public-rig.ts';
export type { BodyState, PlayerInput, Reading, RigSimulation, RigSnapshot, Vec3 } from './simulation/rig-simulation.ts';

/** Reads a rig file from its text, or from its bytes in UTF-8 or UTF-16. Never throws. */
export function parseRig(source: string | Uint8Array | ArrayBuffer): ParsedRig {
  const { rig, problems } = parse(source);
  return { rig: rig && publicRig(rig), problems };
}

/** The text of a rig's file. Equal rigs give equal text, and what this release does not know is kept. */
export function stringifyRig(rig: Rig): string {
  return stringify(documentOf(rig, 'stringifyRig'));
}

/** Starts a rig. It runs what it can, and lists what it cannot in `problems`. */
export function simulate(rig: Rig): RigSimulation {
  return new Simulation(documentOf(rig, 'simulate'));
}
