import type { Pose } from '../../../../engine/math/pose.ts';
import { add, Y_AXIS, type Vec3 } from '../../../../engine/math/vector.ts';
import { number, SMALLEST, vector } from '../../inputs.ts';
import { defineDistanceJoint, endsOf } from '../distance-joint.ts';
import type { Frames } from '../joint-form.ts';

const above = (end: Pose): Vec3 => add(end.position, Y_AXIS);

const pulleyInput = (end: 'a' | 'b', frame: keyof Frames) =>
  vector(
    `Pulley ${end.toUpperCase()}`,
    `The fixed point that the rope runs over to ${end}. Unless set: 1 m above its anchor.`,
    null,
    {
      quantity: 'length',
      timing: 'start',
      space: 'point',
      section: 'Ends',
      none: 'Above the anchor',
      automatic: (values, _, start) => above(endsOf(values, start)[frame]),
    },
  );

export const pulley = defineDistanceJoint({
  type: 'pulley',
  title: 'Pulley',
  help: 'A rope over two fixed points: as one body goes down, the other comes up.',
  aliases: ['block and tackle', 'counterweight', 'hoist', 'atwood'],
  inputs: {
    pulleyA: pulleyInput('a', 'frameA'),
    pulleyB: pulleyInput('b', 'frameB'),
    ratio: number('Ratio', 'How far A moves for each metre of B, and so how many times harder B is pulled.', 1, {
      section: 'Ends',
      min: SMALLEST,
      slider: [0.25, 8],
    }),
  },
  card: { values: ['pulleyA', 'pulleyB', 'ratio'], reading: 'force' },
  plan: (ends, { pulleyA, pulleyB }) => ({
    kind: 'pulley',
    ...ends,
    pulleyA: pulleyA ?? above(ends.frameA),
    pulleyB: pulleyB ?? above(ends.frameB),
  }),
  settings: ({ ratio }) => ({ ratio }),
});
