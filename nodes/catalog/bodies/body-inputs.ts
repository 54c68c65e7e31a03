import type { Values, ValuesOf } from '../declaration.ts';
import { choice, color, flag, group, links, number, numbers, SMALLEST, vector } from '../inputs.ts';
import { modelInputs } from './model-inputs.ts';
import type { PaintedPart } from './part.ts';
import { shapeInputs } from './shape-inputs.ts';

const isKinematic = (values: Values): boolean => values.motion === 'kinematic';
const isDynamic = (values: Values): boolean => values.motion === 'dynamic';
const canMove = (values: Values): boolean => values.motion !== 'static';
const collides = (values: Values): boolean => values.collide === true;

const GROUP_NUMBERS = { integer: true, min: 1, max: 32 };
const DRAG = { quantity: 'perSecond', min: 0, slider: [0, 5], applies: isDynamic } as const;

export const bodyInputs = {
  ...shapeInputs,
  parts: links<readonly PaintedPart[]>('part', 'Parts', 'More shapes, fixed in this body.', {
    timing: 'start',
    section: 'Shape',
  }),
  color: color('Colour', 'How it is drawn.', null, { none: 'Automatic', looks: true, section: 'Shape' }),
  ...modelInputs,
  ...group(
    { section: 'Pose', liveWhen: isKinematic },
    {
      position: vector('Position', 'Of its origin at the start. A kinematic body follows it.', [0, 0, 0], {
        space: 'point',
        quantity: 'length',
      }),
      rotation: vector('Rotation', 'Euler angles in the order XYZ. A kinematic body follows them.', [0, 0, 0], {
        space: 'rotation',
        quantity: 'angle',
      }),
    },
  ),
  ...group(
    { section: 'Motion' },
    {
      motion: choice(
        'Motion',
        'Forces move a dynamic body. A kinematic one moves as it is told, whatever pushes it. A static one stays.',
        { dynamic: 'Dynamic', static: 'Static', kinematic: 'Kinematic' },
      ),
      present: flag(
        'Present',
        'Switched off, it is out of the world: it is not drawn, stays put and touches nothing.',
        true,
      ),
      velocity: vector('Velocity', 'Of the centre of mass at the start. A kinematic body keeps it.', [0, 0, 0], {
        quantity: 'speed',
        space: 'direction',
        liveWhen: isKinematic,
        applies: canMove,
      }),
      spin: vector('Spin', 'About the axes of the rig, at the start. A kinematic body keeps it.', [0, 0, 0], {
        quantity: 'angularSpeed',
        space: 'direction',
        liveWhen: isKinematic,
        applies: canMove,
      }),
      gravityScale: number('Gravity scale', 'The share of gravity that it feels.', 1, {
        slider: [-1, 2],
        applies: isDynamic,
      }),
      linearDamping: number('Linear damping', 'How fast its velocity dies away.', 0, DRAG),
      angularDamping: number('Angular damping', 'How fast its spin dies away.', 0, DRAG),
    },
  ),
  ...group(
    { section: 'Mass', applies: isDynamic },
    {
      mass: number('Mass', 'Of the whole body, with its parts.', 1, {
        quantity: 'mass',
        timing: 'start',
        min: SMALLEST,
        slider: [0.1, 100],
        applies: (values) => isDynamic(values) && values.density === null,
      }),
      density: number('Density', 'Gives the mass from the volume instead. Water has 1000, steel 7850.', null, {
        quantity: 'density',
        timing: 'start',
        none: 'By mass',
        min: SMALLEST,
        slider: [10, 8000],
      }),
      centerOfMass: vector('Centre of mass', 'In its own axes.', null, {
        quantity: 'length',
        timing: 'start',
        none: 'From the shape',
      }),
      inertia: numbers(
        'Inertia',
        'Three moments about its own axes through the centre of mass, or the tensor as xx, yy, zz, xy, xz, yz.',
        null,
        { quantity: 'inertia', none: 'From the shape' },
      ),
    },
  ),
  ...group(
    { section: 'Contact', applies: collides },
    {
      collide: flag('Collide', 'Switched off, it touches nothing, not even the ground.', true, { applies: undefined }),
      friction: number('Friction', 'A pair of bodies uses the geometric mean of theirs.', 0.6, {
        min: 0,
        slider: [0, 2],
      }),
      restitution: number('Bounce', 'The share of speed kept in a bounce. A pair uses the larger of theirs.', 0, {
        min: 0,
        max: 1,
        slider: [0, 1],
      }),
      rollingResistance: number(
        'Rolling resistance',
        'The force that keeps it rolling, as a share of its load. A tyre has 0.01 on a road, and 0.3 in sand.',
        0,
        { min: 0, max: 1, slider: [0, 0.3], applies: (values) => isDynamic(values) && collides(values) },
      ),
      groups: numbers('Groups', 'The collision groups that it is in, from 1 to 32.', [1], GROUP_NUMBERS),
      ignores: numbers('Ignores groups', 'It passes through bodies that are only in these groups.', [], GROUP_NUMBERS),
    },
  ),
};

export type BodyValues = ValuesOf<typeof bodyInputs>;
