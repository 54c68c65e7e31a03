// Seeded rigs that nobody would build on purpose: every kind of joint, in loops, between wild masses, with motors and
// limits, starting apart and inside each other. `trial` runs one, and says what went wrong.
import { fromRotationVector, multiply } from '../../engine/math/quaternion.ts';
import { add, distance, scale } from '../../engine/math/vector.ts';
import { breakage, FREE, G, Lab, limit, motor } from './kit.js';
import { seeded } from './shapes/seeded.js';

const KINDS = [
  ...Object.keys(FREE),
  'hinge',
  'hinge',
  'ball',
  'ball',
  'sixDof',
  'rod',
  'rope',
  'spring',
  'pulley',
  'path',
];
/** From 10 g to 100 kg. */
const MASSES = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100];
/** Every rig starts within a box of this size, in metres, so easing it together moves nothing much farther. */
const SIZE = 3;

function randomShape({ between, pick, vector }) {
  const [radius, length] = [between(0.08, 0.3), between(0.1, 0.8)];
  return pick([
    { type: 'box', size: [length, 2 * radius, between(0.1, 0.6)] },
    { type: 'sphere', radius },
    { type: 'capsule', radius, length },
    { type: 'cylinder', radius, length },
    { type: 'hull', points: Array.from({ length: 10 }, () => vector(0.3)) },
  ]);
}

function randomBody(random, wild) {
  const { between, pick, vector, rotation } = random;
  const parts = [{ shape: randomShape(random) }];
  if (between(0, 1) < 0.15) parts.push({ shape: randomShape(random), position: vector(0.3), quaternion: rotation() });
  return {
    parts,
    position: add([0, SIZE / 2, 0], vector(pick([0.2, SIZE / 3, SIZE / 2]))),
    quaternion: rotation(),
    mass: wild ? pick(MASSES) : between(0.5, 5),
    velocity: vector(pick([0, 2])),
    spin: vector(pick([0, 5])),
    friction: pick([0, 0.6, 0.6, 1]),
    restitution: pick([0, 0, 0, 0.5]),
  };
}

/** Limits, motors, springs and resistance, sized for the mass `m`. */
function randomSettings({ between, pick, rotation }, free, m, rest) {
  const chance = (share) => between(0, 1) < share;
  const settings = { limits: [], motors: [], springs: [], cones: [], orientationMotors: [], collide: chance(0.15) };
  const drive = () => ({
    speed: between(-3, 3),
    maxForce: pick([Infinity, 5 * m, 100 * m]),
    stiffness: between(0, 200) * m,
    damping: pick([0, 5]) * m,
  });
  const stop = () => pick([{}, {}, { restitution: 0.7 }, { stiffness: 500 * m, damping: 5 * m }]);
  for (const freedom of free) {
    if (chance(0.3)) settings.limits.push(limit(freedom, rest + between(-1, 0.1), rest + between(0.1, 1), stop()));
    if (chance(0.12)) {
      const mode = pick(['speed', 'servo', 'spring']);
      settings.motors.push(motor(freedom, { mode, target: rest + between(-0.5, 1), ...drive() }));
    }
    if (rest === 0 && chance(0.1)) settings.springs.push({ freedom, stiffness: between(10, 1000) * m });
  }
  if (free.includes('ry') && free.includes('rz') && chance(0.4)) {
    const [swingY, swingZ, centerY] = [between(0.2, 2.5), between(0.2, 2.5), between(-0.5, 0.5)];
    settings.cones.push({ swingY, swingZ, centerY, ...stop() });
  }
  if (FREE.ball.every((freedom) => free.includes(freedom)) && chance(0.15))
    settings.orientationMotors.push({ mode: pick(['servo', 'spring']), target: rotation(), ...drive() });
  if (chance(0.2)) settings.damping = between(0, 2) * m;
  if (chance(0.2)) settings.friction = between(0, 5) * m;
  if (chance(0.08)) settings.breakages = [breakage({ force: between(20, 500) * m })];
  return settings;
}

/** `a` and `b` are indices of bodies, or −1 for the world. */
function randomJoint(random, bodies, a, b) {
  const { between, pick, vector, rotation } = random;
  const name = pick(KINDS);
  const [from, to] = [bodies[a]?.position ?? add(bodies[b].position, vector(1)), bodies[b].position];
  const m = Math.min(bodies[a]?.mass ?? Infinity, bodies[b].mass);
  const apart = between(0, 1) < 0.15;
  if (name in FREE || name === 'sixDof') {
    const free = FREE[name] ?? FREE.free.filter(() => between(0, 1) < 0.5);
    const frameA = { position: add(scale(add(from, to), 0.5), vector(0.2)), quaternion: rotation() };
    const frameB = apart
      ? {
          position: add(frameA.position, vector(0.3)),
          quaternion: multiply(frameA.quaternion, fromRotationVector(vector(pick([0.3, 2])))),
        }
      : frameA;
    return { kind: 'frame', free, a, b, frameA, frameB, ...randomSettings(random, free, m, 0) };
  }
  const [frameA, frameB] = [from, to].map((point) => ({ position: add(point, vector(0.15)), quaternion: rotation() }));
  const joint = { kind: name, a, b, frameA, frameB };
  if (name === 'path') {
    const points = [-1, 0, 1, 2].map((i) =>
      add(frameB.position, i === 0 ? [0, 0, 0] : add([i, 0, i * i * 0.5], vector(0.4))),
    );
    const orientation = pick(['free', 'tangent', 'fixed']);
    return { ...joint, points, orientation, closed: pick([true, false]), ...randomSettings(random, ['x'], m, 0) };
  }
  let span = distance(frameA.position, frameB.position);
  if (name === 'pulley') {
    [joint.pulleyA, joint.pulleyB] = [from, to].map((point) => add(add(point, [0, 1.5, 0]), vector(0.5)));
    joint.ratio = pick([0.5, 1, 2]);
    span = distance(frameA.position, joint.pulleyA) + joint.ratio * distance(frameB.position, joint.pulleyB);
  } else if (apart) joint.length = pick([0, 0.5, 1.5]) * span;
  Object.assign(joint, randomSettings(random, ['x'], m, span));
  if (name === 'spring') joint.springs = [{ freedom: 'x', stiffness: between(10, 1000) * m, damping: pick([0, m]) }];
  return joint;
}

/** A rig as plain data: a tree of joints, and then a few more that close loops. */
export function randomRig(seed) {
  const random = seeded(seed);
  const { between, pick } = random;
  const whole = (low, high) => Math.floor(between(low, high));
  const wild = pick([true, false]);
  const bodies = Array.from({ length: whole(2, 9) }, () => randomBody(random, wild));
  const joints = bodies.flatMap((_, b) => (between(0, 1) < 0.85 ? [randomJoint(random, bodies, whole(-1, b), b)] : []));
  for (let loops = pick([0, 0, 1, 2, 3]); loops > 0; loops--) {
    const b = whole(1, bodies.length);
    joints.push(randomJoint(random, bodies, whole(-1, b), b));
  }
  const geared = joints.flatMap(({ free }, i) => (free?.length === 1 ? [i] : []));
  if (geared.length > 1 && pick([true, false]))
    joints.push({ kind: 'coupling', jointA: geared[0], jointB: geared[1], ratio: pick([-3, -1, 0.2, 2]) });
  const settings = { ground: pick([true, true, false]), rate: pick([30, 60, 60, 60, 120]), sleep: true };
  return { settings, bodies, joints };
}

export function build({ settings, bodies, joints }) {
  const lab = new Lab(settings);
  for (const body of bodies) lab.addBody(body);
  for (const { a, b, jointA, jointB, ...joint } of joints) {
    const ends = { a: lab.bodies[a] ?? null, b: lab.bodies[b] ?? null };
    lab.addJoint({ ...joint, ...ends, jointA: lab.joints[jointA], jointB: lab.joints[jointB] });
  }
  return lab;
}

/** The most that a joint's springs and soft stops can hold once the rig is eased together. */
function springEnergy({ settings: { springs, limits, cones } }) {
  const stiffness = [...springs, ...limits, ...cones].reduce((sum, { stiffness = 0 }) => sum + stiffness, 0);
  return (stiffness * SIZE * SIZE) / 8;
}

/**
 * A rig runs away when its kinetic energy is more than twice all that it was ever given: what it started with, what its
 * springs held, each body's fall from the highest place that it started at or was eased up to, and its motors' work.
 */
class EnergyBudget {
  constructor(lab) {
    this.lab = lab;
    this.given = lab.joints.reduce((sum, joint) => sum + springEnergy(joint), lab.kineticEnergy);
    this.tops = lab.bodies.map(({ centerOfMass }) => centerOfMass[1] + SIZE);
    this.motors = lab.joints.flatMap(({ laws }) => laws.list.filter(({ role }) => role === 'motor'));
  }

  /** Call after each step. Returns the kinetic energy as a share of what was given. */
  spent() {
    const { bodies, settings } = this.lab;
    for (const { meanForce, rate, earlierRate } of this.motors)
      this.given += Math.max(0, meanForce * rate, meanForce * earlierRate) / settings.rate;
    const fallen = bodies.reduce((sum, body, i) => sum + body.mass * G * (this.tops[i] - body.centerOfMass[1]), 0);
    return this.lab.kineticEnergy / (this.given + Math.max(0, fallen));
  }
}

/** Runs a rig. `fault` is undefined if all went well. */
export function trial(rig, seconds) {
  const result = { fault: undefined, time: 0, spent: 0 };
  try {
    const lab = build(rig);
    const budget = new EnergyBudget(lab);
    while (!result.fault && lab.time < seconds) {
      lab.step();
      result.time = lab.time;
      result.spent = Math.max(result.spent, budget.spent());
      if (lab.frozen.length > 0) result.fault = 'frozen';
      else if (!lab.readings.every(Number.isFinite)) result.fault = 'not finite';
      else if (result.spent > 2) result.fault = 'runaway';
    }
  } catch (error) {
    result.fault = `threw ${error.stack}`;
  }
  return result;
}
