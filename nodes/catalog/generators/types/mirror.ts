import { group, vector } from '../../inputs.ts';
import {
  addCopies,
  checkCopied,
  COPY_TURN,
  copyInputs,
  copyNamer,
  originals,
  sizeOfCopies,
  warnOfMovingPlaces,
} from '../copies.ts';
import { ALL_BODIES, defineGenerator, JOINT_READINGS } from '../generator.ts';
import { reflectedParams, Reflection } from '../reflect.ts';

export const mirror = defineGenerator({
  type: 'mirror',
  title: 'Mirror',
  help: 'Makes the mirror image of bodies and their joints, which shares their motors and limits. Wheels roll and steer alike.',
  aliases: ['reflect', 'symmetry', 'flip', 'left and right', 'generator'],
  inputs: {
    ...copyInputs,
    ...group(
      { section: 'Plane' },
      {
        normal: vector('Normal', 'Points straight out of the mirror.', [1, 0, 0], {
          timing: 'start',
          direction: true,
          space: 'direction',
        }),
        center: vector('Centre', 'A point in the mirror.', [0, 0, 0], {
          timing: 'start',
          quantity: 'length',
          space: 'point',
        }),
      },
    ),
  },
  outputs: { bodies: { ...ALL_BODIES, help: 'The mirrored bodies, without the originals.' }, ...JOINT_READINGS },
  card: { values: ['normal', 'center'] },
  check: checkCopied,
  turn: () => COPY_TURN,
  size: ({ bodies }, graph) => sizeOfCopies(1, bodies, graph),
  make({ bodies, center, normal }, blueprint, graph) {
    const [nodes, name, reflection] = [originals(graph, bodies), copyNamer(), new Reflection(center, normal)];
    // A copy in an array shares the parts of its original. An image needs its own.
    const parts = nodes.flatMap(({ incoming }) =>
      incoming.flatMap(({ from }) => (from.type!.type === 'part' ? from : [])),
    );
    const ids = new Map([...new Set([...nodes, ...parts])].map((node) => [node, name(node, '')]));
    addCopies(blueprint, ids, (node) => reflectedParams(node, reflection, graph.start));
    warnOfMovingPlaces(blueprint, nodes);
  },
});
