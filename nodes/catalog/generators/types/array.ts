import { ORIGIN_POSE, toWorldPose } from '../../../../engine/math/pose.ts';
import type { Values } from '../../declaration.ts';
import { group, number, vector } from '../../inputs.ts';
import { carriedParams, stepBetweenCopies } from '../../placement.ts';
import {
  addCopies,
  checkCopied,
  COPY_TURN,
  copyInputs,
  copyNamer,
  originals,
  placedByWires,
  sizeOfCopies,
  warnOfMovingPlaces,
} from '../copies.ts';
import { ALL_BODIES, defineGenerator, JOINT_READINGS } from '../generator.ts';
import { COUNT } from '../shared-inputs.ts';

const TURNING = { timing: 'start', applies: (values: Values) => values.angle !== 0 } as const;

const inputs = {
  ...copyInputs,
  ...group(
    { section: 'Copies' },
    {
      count: number('Count', 'How many there are in all, the original included.', 4, COUNT),
      spacing: vector('Spacing', 'From each to the next.', [1.5, 0, 0], {
        quantity: 'length',
        timing: 'start',
        space: 'direction',
      }),
      angle: number('Angle', 'The turn from each to the next: 360 / count makes a ring.', 0, {
        quantity: 'angle',
        timing: 'start',
        slider: [-180, 180],
      }),
      axis: vector('Axis', 'Of that turn.', [0, 1, 0], { ...TURNING, direction: true, space: 'direction' }),
      center: vector('Centre', 'A point on the axis.', [0, 0, 0], { ...TURNING, quantity: 'length', space: 'point' }),
    },
  ),
};

export const array = defineGenerator({
  type: 'array',
  title: 'Array',
  help: 'Repeats bodies and their joints in a row, a ring or a spiral. To repeat a shape within one body, use a part’s count.',
  aliases: ['repeat', 'pattern', 'clone', 'row', 'ring', 'dominoes', 'generator'],
  inputs,
  outputs: {
    bodies: { ...ALL_BODIES, help: 'The copied bodies, without the originals. Those of "door" are door-2, door-3…' },
    ...JOINT_READINGS,
  },
  card: { values: ['count', 'spacing', 'angle'] },
  check: checkCopied,
  turn: () => COPY_TURN,
  size: ({ count, bodies }, graph) => sizeOfCopies(count - 1, bodies, graph),
  make(values, blueprint, graph) {
    const [nodes, step, name] = [originals(graph, values.bodies), stepBetweenCopies(values), copyNamer()];
    let pose = ORIGIN_POSE;
    for (let copy = 2; copy <= values.count; copy++) {
      pose = toWorldPose(step, pose);
      const ids = new Map(nodes.map((node) => [node, name(node, `-${copy}`)]));
      addCopies(blueprint, ids, (node) => ({
        ...placedByWires(node),
        ...carriedParams(node.type!, node.values, pose),
      }));
    }
    warnOfMovingPlaces(blueprint, nodes);
  },
});
