import { toWorldPose } from '../../../engine/math/pose.ts';
import type { Part } from '../../../engine/shapes/shape.ts';
import { defineNode, type Values, type ValuesOf } from '../declaration.ts';
import { color, group, number, vector } from '../inputs.ts';
import { stepBetweenCopies } from '../placement.ts';
import { poseOf, shapeFault, shapeInputs, shapeOf } from './shape-inputs.ts';

/** Without a colour, it has its body's. */
export interface PaintedPart extends Part {
  readonly color?: string;
}

const repeats = (values: Values): boolean => values.count !== 1;
const turns = (values: Values): boolean => repeats(values) && values.angle !== 0;

const inputs = {
  ...shapeInputs,
  color: color('Colour', 'How it is drawn.', null, { none: 'As the body', looks: true, section: 'Shape' }),
  ...group(
    { section: 'Pose' },
    {
      position: vector('Offset', 'From the origin of the body, in its own axes.', [0, 0, 0], {
        quantity: 'length',
        timing: 'start',
      }),
      rotation: vector('Rotation', 'Within the body, as Euler angles in the order XYZ.', [0, 0, 0], {
        quantity: 'angle',
        timing: 'start',
      }),
    },
  ),
  ...group(
    { section: 'Copies', timing: 'start' },
    {
      count: number('Count', 'Repeats it in a row or a ring, as the bars of a gate or the spokes of a wheel.', 1, {
        integer: true,
        min: 1,
        max: 100,
        slider: [1, 24],
      }),
      spacing: vector('Spacing', 'From each to the next, in the axes of the body.', [0.5, 0, 0], {
        quantity: 'length',
        applies: repeats,
      }),
      angle: number('Angle', 'The turn from each to the next: 360 / count, with no spacing, makes a ring.', 0, {
        quantity: 'angle',
        slider: [-180, 180],
        applies: repeats,
      }),
      axis: vector('Axis', 'Of that turn, in the axes of the body.', [0, 1, 0], { direction: true, applies: turns }),
      center: vector('Centre', 'A point on the axis, from the origin of the body.', [0, 0, 0], {
        quantity: 'length',
        applies: turns,
      }),
    },
  ),
};

export type PartValues = ValuesOf<typeof inputs>;

export function copiesOf(values: PartValues): PaintedPart[] {
  const step = stepBetweenCopies(values);
  const looks = { shape: shapeOf(values), ...(values.color && { color: values.color }) };
  const poses = [poseOf(values)];
  while (poses.length < values.count) poses.push(toWorldPose(step, poses.at(-1)!));
  return poses.map((pose) => ({ ...looks, ...pose }));
}

export const part = defineNode<typeof inputs>({
  type: 'part',
  family: 'body',
  title: 'Part',
  help: 'One more shape for a body, or a row or a ring of them. It is cheaper and stiffer than a weld.',
  aliases: ['compound', 'shape', 'collider', 'fixture', 'bars', 'spokes', 'array of shapes'],
  inputs,
  outputs: {
    part: {
      kind: 'part',
      label: 'Part',
      help: 'Wire it to the parts of one body or of several.',
      compute: copiesOf,
    },
  },
  card: { values: ['shape', 'size', 'radius', 'position', 'count'], onceSet: ['count'], showsAll: true },
  check(values, report) {
    const fault = shapeFault(values);
    if (fault) report.error(...fault);
  },
});
