import { velocityAt } from '../../../../engine/bodies/velocity-at.ts';
import { atan2 } from '../../../../engine/math/trigonometry.ts';
import { rotate } from '../../../../engine/math/quaternion.ts';
import { cross, dot, length, normalize, subtract, ZERO } from '../../../../engine/math/vector.ts';
import { vector } from '../../inputs.ts';
import { DEGREE } from '../../quantities.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { bodiesIn, bodiesInput, bodyInput, Mount, pointInput } from '../mount.ts';

const ends = {
  a: bodyInput('A', 'The body to measure from. Left empty, it is the world.', 'world'),
  b: bodyInput('B', 'The body to measure to. Left empty, it is the world.', 'world'),
};

export const distance = defineSignal({
  type: 'distance',
  title: 'Distance',
  help: 'Measures between two points, on bodies or in the world. While a body wire carries nothing, it keeps its last values.',
  aliases: ['measure', 'ruler', 'range', 'how far', 'sensor'],
  inputs: {
    ...ends,
    pointA: pointInput('Point on A', 'Where to measure from.'),
    pointB: pointInput('Point on B', 'Where to measure to.'),
  },
  outputs: {
    distance: gives.number('Distance', 'Between the two points.', { quantity: 'length' }),
    speed: gives.number('Speed', 'How fast the bodies take them apart.', { quantity: 'speed' }),
    offset: gives.vector('Offset', 'From the point on A to the point on B.', { quantity: 'length' }),
  },
  card: { values: ['pointA', 'pointB'], onceSet: ['pointA', 'pointB'], reading: 'distance' },
  follows: 'world',
  wire({ a, b, pointA, pointB }, out, board, stage) {
    const [from, to] = [new Mount(a, pointA, 'pointA', board, stage), new Mount(b, pointB, 'pointB', board, stage)];
    return {
      follow() {
        if (from.isLost || to.isLost) return;
        const offset = subtract(to.point, from.point);
        const parting = subtract(velocityAt(to.body, to.point), velocityAt(from.body, from.point));
        out.offset.set(offset);
        out.distance.value = length(offset);
        out.speed.value = dot(parting, normalize(offset, ZERO));
      },
    };
  },
});

const AXIS = { direction: true, space: 'direction' } as const;

export const angle = defineSignal({
  type: 'angle',
  title: 'Angle',
  help: 'Measures between two directions, each of which turns with its body. As it comes, it gives the tilt of B from upright.',
  aliases: ['measure', 'tilt', 'protractor', 'heading', 'lean', 'sensor'],
  inputs: {
    ...ends,
    axisA: vector('Direction in A', 'As it is at the start.', [0, 1, 0], AXIS),
    axisB: vector('Direction in B', 'As it is at the start.', [0, 1, 0], AXIS),
    about: vector('About', 'Measures the turn about this axis of A, with its sign.', null, {
      ...AXIS,
      none: 'Any axis',
    }),
  },
  outputs: { angle: gives.number('Angle', 'From 0 to 180, or with an axis from −180 to 180.', { quantity: 'angle' }) },
  card: { values: ['axisA', 'axisB', 'about'], onceSet: ['about'], reading: 'angle' },
  follows: 'world',
  wire({ a, b, axisA, axisB, about }, out, board, stage) {
    const [from, to] = [new Mount(a, axisA, 'axisA', board, stage), new Mount(b, axisB, 'axisB', board, stage)];
    return {
      follow() {
        if (from.isLost || to.isLost) return;
        const [first, second] = [rotate(from.turn, axisA.get()), rotate(to.turn, axisB.get())];
        const across = cross(first, second);
        if (Number.isNaN(about.x.value)) out.angle.value = atan2(length(across), dot(first, second)) / DEGREE;
        else {
          const axis = normalize(rotate(from.turn, about.get()));
          const inPlane = dot(first, second) - dot(first, axis) * dot(second, axis);
          out.angle.value = atan2(dot(across, axis), inPlane) / DEGREE;
        }
      },
    };
  },
});

const ENERGY = { quantity: 'energy' } as const;

export const energy = defineSignal({
  type: 'energy',
  title: 'Energy',
  help: 'Adds up the energy of motion and of height. What springs hold is not counted.',
  aliases: ['measure', 'kinetic', 'potential', 'conservation', 'sensor'],
  inputs: { bodies: bodiesInput('Bodies', 'Those to count. Left empty, it counts every dynamic body.', 'all') },
  outputs: {
    total: gives.number('Total', 'Kinetic and potential.', ENERGY),
    kinetic: gives.number('Kinetic', 'Of travel and spin.', ENERGY),
    potential: gives.number('Potential', 'Of height against gravity, from the origin.', ENERGY),
  },
  card: { values: [], outputs: ['kinetic', 'potential'], reading: 'total' },
  follows: 'world',
  wire: ({ bodies }, { total, kinetic, potential }, _, stage) => ({
    follow() {
      const { world } = stage;
      kinetic.value = potential.value = 0;
      for (const body of bodies.length > 0 ? new Set(bodiesIn(stage, bodies)) : world.bodies) {
        if (body.settings.motion !== 'dynamic') continue;
        kinetic.value += body.kineticEnergy;
        potential.value -= body.mass * body.settings.gravityScale * dot(world.settings.gravity, body.centerOfMass);
      }
      total.value = kinetic.value + potential.value;
    },
  }),
});
