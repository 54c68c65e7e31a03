// A channel is some numbers that are sampled at every step. Its key is the address of a reading, the key of a trail,
// `ENERGY` or `WORST_GAP`.
import { energyOf } from '../../engine/world/energy.ts';
import type { Body, World } from '../../engine/index.ts';
import { toWorldPoint } from '../../engine/math/pose.ts';
import type { Rig } from '../document/rig.ts';
import { ENERGY } from '../document/watching.ts';
import { playRig } from '../recording/playback.ts';
import type { Simulation } from '../simulation/simulation.ts';

export const WORST_GAP = 'gap';

/** A time, and then the channel's numbers. Where the channel has no value, there is only the time. */
export type Sample = readonly number[];

export const worstGap = ({ joints }: World): number => joints.reduce((most, { gap }) => Math.max(most, gap), 0);

function trailedPoint(simulation: Simulation, key: string): readonly number[] {
  const [id, point] = key.split('@');
  const [x, y, z] = point.split(',').map(Number);
  const body = simulation.subjectOf(id) as Body | undefined;
  const isThere = body && simulation.world.bodies[body.index] === body && simulation.scene().bodies[body.index].present;
  return isThere ? toWorldPoint(body, [x, y, z]) : [];
}

/** Energy is kinetic, gravitational, elastic and total. A flag is 0 or 1. */
export function readChannel(simulation: Simulation, key: string): readonly number[] {
  if (key === WORST_GAP) return [worstGap(simulation.world)];
  if (key === ENERGY) {
    const { kinetic, gravitational, elastic } = energyOf(simulation.world);
    return [kinetic, gravitational, elastic, kinetic + gravitational + elastic];
  }
  if (key.includes('@')) return trailedPoint(simulation, key);
  try {
    const reading = simulation.read(key);
    return typeof reading === 'object' ? reading : [Number(reading)];
  } catch {
    // Its node is muted or has an error, and says so itself.
    return [];
  }
}

export const sampleOf = (simulation: Simulation, key: string): Sample => [
  simulation.time,
  ...readChannel(simulation, key),
];

/** Some channels up to a moment of a run, with what tells that run from any other. */
export interface Past {
  readonly keys: readonly string[];
  readonly time: number;
  readonly fingerprint: string;
}

export function pastOf(simulation: Simulation, keys: readonly string[]): Past {
  const motion = simulation.world.bodies.map(({ position, velocity, spin }) => [position, velocity, spin]);
  return {
    keys,
    time: simulation.time,
    fingerprint: String([motion, keys.map((key) => readChannel(simulation, key))]),
  };
}

/** Each channel's samples, found by playing the rig again. Undefined if that does not lead to the very same moment. */
export function replayPast(rig: Rig, { keys, time, fingerprint }: Past): Sample[][] | undefined {
  const samples = keys.map((): Sample[] => []);
  let last: Simulation | undefined;
  for (const { simulation } of playRig(rig, time)) {
    keys.forEach((key, index) => samples[index].push(sampleOf(simulation, key)));
    last = simulation;
  }
  return last && pastOf(last, keys).fingerprint === fingerprint ? samples : undefined;
}
