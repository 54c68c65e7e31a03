// The freedoms of a run's mechanisms as plain data, by the ids of its nodes.
import { FREEDOMS, type Freedom } from '../../engine/joints/definition.ts';
import { Mobility, TooTangled } from '../../engine/mobility/mobility.ts';
import { mechanismsOf, type Linked } from '../../engine/mobility/tree.ts';
import type { Frame } from '../scene/frame.ts';
import type { Simulation } from '../simulation/simulation.ts';

/** What moves while the other freedoms stand still: a freedom of a joint, or of a body in the axes of the rig. */
export interface Motion {
  readonly node: string;
  readonly of: 'joint' | 'body';
  readonly freedom: Freedom;
}

export interface MechanismCount {
  readonly bodies: readonly string[];
  readonly joints: readonly string[];
  /** What a loose body has: 6, or 3 in a planar world. */
  readonly perBody: number;
  readonly constraints: number;
  /** Not a number when the mechanism is too tangled to count. */
  readonly freedoms: number;
  readonly redundant: number;
  /** Lower than `freedoms` when the pose is singular. */
  readonly freedomsNearby: number;
  readonly floats: boolean;
  readonly motions: readonly Motion[];
  readonly redundancies: readonly { joint: string; rows: number; repeated: number; loop: readonly string[] }[];
}

/** Each way. A large mechanism gets fewer, to stay within the multiplications. */
const STRIDES = { most: 20, least: 2, work: 1e8 };

export function mobilityOf(simulation: Simulation, linked: Linked): Mobility | undefined {
  try {
    return new Mobility(simulation.world, linked);
  } catch (error) {
    if (error instanceof TooTangled) return undefined;
    throw error;
  }
}

function countOf(simulation: Simulation, linked: Linked): MechanismCount {
  const scene = simulation.scene();
  const jointId = ({ index }: { index: number }): string => scene.joints[index].node;
  const bodyId = ({ index }: { index: number }): string => scene.bodies[index].node;
  const mobility = mobilityOf(simulation, linked);
  const { rows = NaN, rank = NaN, drivers = [], redundancies = [], floats = false } = mobility ?? {};
  const perBody = scene.planar ? 3 : 6;
  return {
    bodies: linked.bodies.map(bodyId),
    joints: linked.joints.map(jointId),
    perBody,
    constraints: rows,
    freedoms: perBody * linked.bodies.length - rank,
    redundant: rows - rank,
    freedomsNearby: mobility?.freedomsNearby() ?? NaN,
    floats,
    motions: drivers.map((driver) =>
      'lane' in driver
        ? { node: bodyId(driver.body), of: 'body', freedom: FREEDOMS[driver.lane] }
        : { node: jointId(driver.joint), of: 'joint', freedom: driver.freedom },
    ),
    redundancies: redundancies.map((each) => ({ ...each, joint: jointId(each.joint), loop: each.loop.map(jointId) })),
  };
}

/** One for each set of dynamic bodies that joints hold together, and for each loose body, at the present pose. */
export const countFreedoms = (simulation: Simulation): MechanismCount[] =>
  mechanismsOf(simulation.world).map((linked) => countOf(simulation, linked));

/** Frames of one of the `motions` of the mechanism that `body` is in, from one end to the other. `start` is the present. */
export function filmFreedom(simulation: Simulation, body: string, motion: number): { frames: Frame[]; start: number } {
  const subject = simulation.subjectOf(body);
  const linked = mechanismsOf(simulation.world).find(({ bodies }) => bodies.some((each) => each === subject));
  const mobility = linked && mobilityOf(simulation, linked);
  const frames = [simulation.frame()];
  if (!mobility || motion >= mobility.drivers.length) return { frames, start: 0 };
  const strides = Math.max(STRIDES.least, Math.min(STRIDES.most, STRIDES.work / mobility.cost));
  mobility.travel(motion, -1, strides, () => frames.unshift(simulation.frame()));
  const start = frames.length - 1;
  mobility.travel(motion, 1, strides, () => frames.push(simulation.frame()));
  return { frames, start };
}
