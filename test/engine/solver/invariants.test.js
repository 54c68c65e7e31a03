// What must hold for any rig, over seeded random ones that start together and touch nothing.
import { describe, test } from 'vitest';
import { toWorldPoint, toWorldPose } from '../../../engine/math/pose.ts';
import { rotate } from '../../../engine/math/quaternion.ts';
import { length, ZERO } from '../../../engine/math/vector.ts';
import { G } from '../kit.js';
import { below, near } from '../near.js';
import { build, randomRig } from '../random-rigs.js';
import { seeded } from '../shapes/seeded.js';

const SEEDS = Array.from({ length: 30 }, (_, i) => i);
const PASSIVE = { motors: [], orientationMotors: [], springs: [] };

/** A random rig without its loops, its misfits and the joints that fail `keep`. */
function tidyRig(seed, { gravity = [0, -G, 0], keep = () => true, changes = () => ({}) }) {
  const { bodies, joints } = randomRig(seed);
  const tree = joints.filter(
    ({ kind, b }, i) => kind !== 'coupling' && joints.findIndex((other) => other.b === b) === i,
  );
  return {
    settings: { gravity },
    bodies: bodies.map((body) => ({ ...body, collide: false, mass: Math.sqrt(body.mass) })),
    joints: tree.filter(keep).map((joint) => ({
      ...joint,
      frameA: joint.kind === 'frame' ? joint.frameB : joint.frameA,
      length: null,
      breakages: [],
      ...changes(joint),
    })),
  };
}

const positions = (lab) => lab.bodies.flatMap(({ position }) => position);

describe.each(SEEDS)('rig %i', (seed) => {
  test('keeps both momenta when it floats free, whatever its motors do', () => {
    const lab = build(tidyRig(seed, { gravity: ZERO, keep: ({ a, kind }) => a >= 0 && kind !== 'pulley' }));
    // Easing a joint into its limit moves bodies without pushing them, which is not mechanics.
    lab.run(0.3);
    const { momentum, angularMomentum } = lab;
    lab.run(1);
    near(lab.momentum, momentum, 1e-8);
    near(lab.angularMomentum, angularMomentum, 2e-3 * (1 + length(angularMomentum)));
  });

  test('gains no energy when it is passive', () => {
    const hard = (stops) => stops.filter(({ stiffness, min = -1 }) => !stiffness && min < 0);
    const changes = ({ kind, limits, cones }) => ({
      ...PASSIVE,
      limits: kind === 'frame' ? hard(limits) : [],
      cones: hard(cones).map((cone) => ({ ...cone, centerY: 0 })),
    });
    const lab = build(tidyRig(seed, { changes }));
    const { energy } = lab;
    const scale = lab.kineticEnergy + lab.bodies.reduce((sum, { mass }) => sum + mass * G, 0);
    below(lab.range(3, () => lab.energy).most - energy, 0.01 * scale);
  });

  test('moves the same when it is turned and moved with its gravity', () => {
    const random = seeded(seed);
    const place = { position: random.vector(50), quaternion: random.rotation() };
    const [point, vector] = [(p) => p && toWorldPoint(place, p), (v) => rotate(place.quaternion, v)];
    const rig = tidyRig(seed, {});
    const labs = [
      rig,
      {
        settings: { gravity: vector(rig.settings.gravity) },
        bodies: rig.bodies.map((body) => ({
          ...body,
          ...toWorldPose(place, body),
          velocity: vector(body.velocity),
          spin: vector(body.spin),
        })),
        joints: rig.joints.map((joint) => ({
          ...joint,
          frameA: toWorldPose(place, joint.frameA),
          frameB: toWorldPose(place, joint.frameB),
          pulleyA: point(joint.pulleyA),
          pulleyB: point(joint.pulleyB),
          points: joint.points?.map(point),
        })),
      },
    ].map(build);
    for (const lab of labs) lab.run(0.3);
    near(
      positions(labs[1]),
      labs[0].bodies.flatMap(({ position }) => point(position)),
      2e-3,
    );
  });

  test('moves the same with a and b swapped, and the signs reversed', () => {
    const symmetric = ['', 'rx', 'x', 'x,rx', 'y,z', 'x,y,z'];
    const rig = tidyRig(seed, {
      keep: ({ kind, free }) => (free ? symmetric.includes(free.join()) : !['path', 'pulley'].includes(kind)),
    });
    const swap = ({ a, b, frameA, frameB, ...joint }) => ({
      ...joint,
      ...{ a: b, b: a, frameA: frameB, frameB: frameA },
      ...(joint.kind === 'frame' && {
        limits: joint.limits.map((limit) => ({ ...limit, min: -limit.max, max: -limit.min })),
        motors: joint.motors.map((motor) => ({ ...motor, speed: -motor.speed, target: -motor.target })),
      }),
    });
    const labs = [rig, { ...rig, joints: rig.joints.map(swap) }].map(build);
    for (const lab of labs) lab.run(0.3);
    near(positions(labs[1]), positions(labs[0]), 1e-3);
  });
});
