// Seeded falls, and the worst that happens to a figure in each. All is measured from the poses of its bodies.
import { toWorldPose } from '../../../engine/math/pose.ts';
import {
  conjugate,
  fromAxisAngle,
  fromRotationVector,
  multiply,
  toRotationVector,
} from '../../../engine/math/quaternion.ts';
import { distance } from '../../../engine/math/vector.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { seeded } from '../../engine/shapes/seeded.js';
import { rigOf } from '../rigs.js';

export const GROUND = { type: 'world', ground: true };

/** In turn: thrown from a height, cut down in a run or a walk, and struck by a 10 kg ball. */
export function fallOf(seed, params) {
  const { between, vector, pick } = seeded(seed);
  const height = between(1.4, 2);
  const figure = {
    type: 'ragdoll',
    ...{
      height,
      mass: between(19, 28) * height * height,
      hands: pick([true, true, false]),
      feet: pick([true, true, false]),
    },
    ...{ clip: pick(['idle', 'walk', 'run']), phase: between(0, 1), ...params },
  };
  if (seed % 3 === 0) {
    const thrown = { mode: 'limp', position: [0, between(2, 3), 0], rotation: vector(180), velocity: vector(3) };
    return new Simulation(rigOf({ world: GROUND, figure: { ...figure, ...thrown } }));
  }
  if (seed % 3 === 1) {
    const sim = new Simulation(rigOf({ world: GROUND, figure: { ...figure, clip: pick(['walk', 'run', 'run']) } }));
    for (let i = 0; i < 3; i++) sim.step();
    sim.set('figure.goLimp', true);
    return sim;
  }
  const [angle, speed] = [between(0, 2 * Math.PI), between(7, 10)];
  const [x, z] = [Math.cos(angle), Math.sin(angle)];
  const aim = { position: [x, between(0.5, 0.8) * height, z], velocity: [-speed * x, 0, -speed * z] };
  const ball = { type: 'body', shape: 'sphere', radius: 0.15, mass: 10, angularDamping: 5, ...aim };
  return new Simulation(rigOf({ world: GROUND, figure: { ...figure, travels: false }, ball }));
}

function anglesOf(turn) {
  const sign = turn[3] < 0 ? -1 : 1;
  const rx = 2 * Math.atan2(sign * turn[0], sign * turn[3]);
  const [, ry, rz] = toRotationVector(multiply(turn, fromAxisAngle([1, 0, 0], -rx)));
  return { rx, ry, rz };
}

/** How far a joint is open, in metres, and past a hard stop, in degrees. */
export function strainOf(joint) {
  const [a, b] = [toWorldPose(joint.a, joint.localFrameA), toWorldPose(joint.b, joint.localFrameB)];
  const turn = multiply(conjugate(a.quaternion), b.quaternion);
  const angles = anglesOf(turn);
  const isHard = (stop) => stop.frequency === 0;
  const pastStops = joint.settings.limits
    .filter(isHard)
    .map(({ freedom, min, max }) => Math.max(min - angles[freedom], angles[freedom] - max));
  const pastCones = joint.settings.cones.filter(isHard).map(({ centerY, centerZ, swingY, swingZ }) => {
    const { ry, rz } = anglesOf(multiply(conjugate(fromRotationVector([0, centerY, centerZ])), turn));
    return Math.hypot(ry, rz) * (1 - 1 / Math.hypot(ry / swingY, rz / swingZ)) || 0;
  });
  return { gap: distance(a.position, b.position), past: (Math.max(...pastStops, ...pastCones) * 180) / Math.PI };
}

function shrunk(shape, by) {
  return shape.type === 'box'
    ? { ...shape, size: shape.size.map((edge) => edge - 2 * by) }
    : { ...shape, radius: shape.radius - by };
}

/** Whether any limb is deeper than `depth` in the chest or the pelvis. A thigh grows out of the pelvis, so only its lower half counts there. */
function entersTorso(sim, depth) {
  const { bodies } = sim.scene();
  const [chest, pelvis] = ['chest', 'pelvis'].map((id) => sim.subjectOf(`figure/${id}`));
  return bodies.some(({ node, parts: [{ shape }] }) => {
    if (!/left|right/.test(node)) return false;
    const { position, quaternion } = sim.subjectOf(node);
    if (distance(position, chest.position) > 0.7 && distance(position, pelvis.position) > 0.6) return false;
    const met = sim.world.overlapping({ shape: shrunk(shape, depth), position, quaternion });
    if (met.includes(chest) || !node.endsWith('thigh')) return met.includes(chest) || met.includes(pelvis);
    const lower = toWorldPose(
      { position, quaternion },
      { position: [0, -shape.length / 4, 0], quaternion: [0, 0, 0, 1] },
    );
    return sim.world
      .overlapping({ shape: shrunk({ ...shape, length: shape.length / 2 }, depth), ...lower })
      .includes(pelvis);
  });
}

/** Runs until the figure sleeps, for 10 s at most. `depth` is to the next millimetre up. */
export function worstOf(sim) {
  const worst = { gap: 0, past: 0, depth: 0.001, asleepAt: Infinity };
  while (sim.time < 10 && worst.asleepAt === Infinity) {
    sim.step();
    for (const { gap, past } of sim.world.joints.map(strainOf)) {
      worst.gap = Math.max(worst.gap, gap);
      worst.past = Math.max(worst.past, past);
    }
    while (worst.depth < 0.017 && entersTorso(sim, worst.depth)) worst.depth += 0.001;
    if (sim.read('figure.asleep')) worst.asleepAt = sim.time;
  }
  return worst;
}
