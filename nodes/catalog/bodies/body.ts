import type { BodyDefinition, BodySettings, Tensor } from '../../../engine/bodies/definition.ts';
import { solidOf } from '../../../engine/bodies/solid.ts';
import type { Body, Part, Pose } from '../../../engine/index.ts';
import { toWorldPose } from '../../../engine/math/pose.ts';
import { IDENTITY, toEuler } from '../../../engine/math/quaternion.ts';
import { scale, ZERO } from '../../../engine/math/vector.ts';
import { defineNode, type Change } from '../declaration.ts';
import { DEGREE } from '../quantities.ts';
import { bodyInputs, type BodyValues } from './body-inputs.ts';
import type { PaintedPart } from './part.ts';
import { poseOf, shapeFault, shapeOf, type Fault } from './shape-inputs.ts';

export const partsOf = (values: BodyValues): PaintedPart[] => [{ shape: shapeOf(values) }, ...values.parts.flat()];

/** In rig space, to probe a world with. */
export const convexPartsAt = (values: BodyValues, pose: Pose): Part[] =>
  partsOf(values).flatMap(({ shape, position = ZERO, quaternion = IDENTITY }) =>
    shape.type === 'mesh' ? [] : { shape, ...toWorldPose(pose, { position, quaternion }) },
  );

const hasMesh = (values: BodyValues): boolean => partsOf(values).some(({ shape }) => shape.type === 'mesh');
const bitsOf = (groups: readonly number[]): number => groups.reduce((bits, group) => bits | (1 << (group - 1)), 0);
const tensorOf = ([xx, yy, zz, xy = 0, xz = 0, yz = 0]: readonly number[]): Tensor => [xx, yy, zz, xy, xz, yz];

function settingsOf(values: BodyValues): BodySettings {
  const motion = !values.present || (values.motion === 'dynamic' && hasMesh(values)) ? 'static' : values.motion;
  const { friction, restitution, rollingResistance, linearDamping, angularDamping, gravityScale } = values;
  const collide = values.collide && values.present;
  const [groups, mask] = [bitsOf(values.groups), ~bitsOf(values.ignores)];
  return {
    motion,
    friction,
    restitution,
    rollingResistance,
    linearDamping,
    angularDamping,
    gravityScale,
    collide,
    groups,
    mask,
  };
}

const definitionOf = (values: BodyValues): BodyDefinition => ({
  parts: partsOf(values),
  ...poseOf(values),
  ...settingsOf(values),
  mass: values.mass,
  density: values.density ?? undefined,
  centerOfMass: values.centerOfMass ?? undefined,
  inertia: values.inertia ? tensorOf(values.inertia) : undefined,
  velocity: values.velocity,
  spin: scale(values.spin, DEGREE),
});

/** Rounding can leave a very slender body with no inertia about its length. A lone primitive's is exact. */
function proportionFault(values: BodyValues): Fault | undefined {
  if (values.parts.length === 0 && values.shape !== 'hull' && !values.inertia) return undefined;
  try {
    solidOf(definitionOf(values));
    return undefined;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return [undefined, 'it is too slender for its inertia to be computed. Make it thicker, or bring its parts closer.'];
  }
}

function inertiaFault({ inertia }: BodyValues): Fault | undefined {
  if (!inertia) return undefined;
  if (inertia.length !== 3 && inertia.length !== 6) {
    return ['inertia', `inertia has ${inertia.length} numbers. Give 3 moments, or the 6 of a tensor.`];
  }
  const [xx, yy, zz, xy, xz, yz] = tensorOf(inertia);
  const determinant = xx * (yy * zz - yz * yz) - xy * (xy * zz - yz * xz) + xz * (xy * yz - yy * xz);
  if (!(xx > 0 && xx * yy > xy * xy && determinant > 0)) {
    return ['inertia', 'inertia is not positive about every axis. Make the moments above 0, and xy, xz, yz smaller.'];
  }
  return undefined;
}

function move(body: Body, { values, before, isDriven }: Change<BodyValues>): void {
  const kinematic = values.motion === 'kinematic';
  const takesOver = kinematic && (before.motion !== 'kinematic' || !before.present);
  if (takesOver || values.velocity !== before.velocity) body.setVelocity(values.velocity);
  if (takesOver || values.spin !== before.spin) body.setSpin(scale(values.spin, DEGREE));

  const moved = values.position !== before.position || (takesOver && isDriven('position'));
  const turned = values.rotation !== before.rotation || (takesOver && isDriven('rotation'));
  if (!moved && !turned) return;
  const pose = {
    position: moved ? values.position : body.position,
    quaternion: turned ? poseOf(values).quaternion : body.quaternion,
  };
  if (kinematic) body.moveTo(pose);
  else body.teleport(pose);
}

export const body = defineNode<typeof bodyInputs, Body>({
  type: 'body',
  family: 'body',
  title: 'Body',
  help: 'A rigid body: a shape with a mass, a pose and a surface.',
  aliases: [
    ...['rigid body', 'box', 'cube', 'sphere', 'capsule', 'cylinder', 'hull', 'mesh', 'terrain', 'link', 'weight'],
    ...['crate', 'block', 'load', 'object', 'gate', 'door', 'platform', 'plank', 'beam', 'bar', 'wheel'],
  ],
  inputs: bodyInputs,
  outputs: {
    body: { kind: 'body', label: 'Body', help: 'Wire it to joints.', constant: true, compute: (_, node) => node },
    position: {
      kind: 'vector',
      label: 'Position',
      help: 'Of its origin.',
      quantity: 'length',
      read: (body) => body.position,
      atStart: (values) => values.position,
    },
    rotation: {
      kind: 'vector',
      label: 'Rotation',
      help: 'Euler angles in the order XYZ.',
      quantity: 'angle',
      read: (body) => scale(toEuler(body.quaternion), 1 / DEGREE),
      atStart: (values) => values.rotation,
    },
    velocity: {
      kind: 'vector',
      label: 'Velocity',
      help: 'Of its centre of mass.',
      quantity: 'speed',
      read: (body) => body.velocity,
      atStart: (values) => values.velocity,
    },
    spin: {
      kind: 'vector',
      label: 'Spin',
      help: 'About the axes of the rig.',
      quantity: 'angularSpeed',
      read: (body) => scale(body.spin, 1 / DEGREE),
      atStart: (values) => values.spin,
    },
    speed: {
      kind: 'number',
      label: 'Speed',
      help: 'The size of its velocity.',
      quantity: 'speed',
      read: ({ velocity: [x, y, z] }) => Math.sqrt(x * x + y * y + z * z),
    },
    mass: {
      kind: 'number',
      label: 'Mass',
      help: 'Typed, or from its density.',
      quantity: 'mass',
      read: (body) => body.mass,
    },
    kineticEnergy: {
      kind: 'number',
      label: 'Kinetic energy',
      help: 'Of its travel and its spin.',
      quantity: 'energy',
      read: (body) => body.kineticEnergy,
    },
    asleep: { kind: 'flag', label: 'Asleep', help: 'It has come to rest.', read: (body) => body.asleep },
  },
  card: { values: ['shape', 'mass', 'density'], onceSet: ['density'], reading: 'speed' },
  check(values, report) {
    const fault = shapeFault(values) ?? inertiaFault(values) ?? proportionFault(values);
    if (fault) report.error(...fault);
  },
  checkLive(values, report) {
    if (values.motion === 'dynamic' && hasMesh(values)) {
      report.error('motion', 'a mesh has no mass, so it cannot be dynamic. Set motion to static, or use a hull.');
    }
  },
  build: (values, { world }) => world.addBody(definitionOf(values)),
  apply(body, change) {
    const settings = settingsOf(change.values);
    const names = Object.keys(settings) as (keyof BodySettings)[];
    if (names.some((name) => settings[name] !== body.settings[name])) body.configure(settings);
    move(body, change);
  },
});
