import type { Part } from '../../../engine/shapes/shape.ts';
import { defineNode } from '../declaration.ts';
import { group, vector } from '../inputs.ts';
import { poseOf, shapeFault, shapeInputs, shapeOf } from './shape-inputs.ts';

const inputs = {
  ...shapeInputs,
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
};

export const part = defineNode<typeof inputs>({
  type: 'part',
  family: 'body',
  title: 'Part',
  help: 'One more shape for a body. Parts move as one piece with it, which is cheaper and stiffer than a weld.',
  aliases: ['compound', 'shape', 'collider', 'fixture'],
  inputs,
  outputs: {
    part: {
      kind: 'part',
      label: 'Part',
      help: 'Wire it to the parts of one body or of several.',
      compute: (values): Part => ({ shape: shapeOf(values), ...poseOf(values) }),
    },
  },
  card: { values: ['shape', 'size', 'radius', 'position'] },
  check(values, report) {
    const fault = shapeFault(values);
    if (fault) report.error(...fault);
  },
});
