import { fromBasis } from '../../../../engine/math/quaternion.ts';
import { cross } from '../../../../engine/math/vector.ts';
import { group, number } from '../../inputs.ts';
import { defineSpan } from '../define-span.ts';
import { COUNT, DIMENSION, TOTAL_MASS } from '../shared-inputs.ts';

export const bridge = defineSpan({
  type: 'bridge',
  title: 'Bridge',
  help: 'A hanging deck of hinged planks. It makes the bodies plank-1, plank-2… and before each a hinge, pin-1, pin-2…',
  aliases: ['rope bridge', 'suspension bridge', 'planks', 'walkway', 'generator'],
  card: { values: ['planks', 'slack', 'mass'], reading: 'force' },
  piece: 'plank',
  ends: { start: [-3, 2, 0], reach: [6, 0, 0], pinEnd: true, slack: 0.1 },
  color: '#b98a55',
  inputs: group(
    { section: 'Planks' },
    {
      planks: number('Planks', 'How many there are.', 12, COUNT),
      width: number('Width', 'Of the deck.', 1.2, DIMENSION),
      thickness: number('Thickness', 'Of a plank.', 0.06, { ...DIMENSION, slider: [0.01, 0.3] }),
      gap: number('Gap', 'The share of the length that is left open between the planks.', 0.12, {
        timing: 'start',
        min: 0,
        max: 0.9,
        slider: [0, 0.5],
      }),
      mass: number('Mass', 'Of the whole deck.', 60, TOTAL_MASS),
    },
  ),
  count: ({ planks }) => planks,
  joint: () => 'hinge',
  body: ({ width, thickness, gap }, { along, across, pitch }) => ({
    shape: { size: [pitch * (1 - gap), thickness, width] },
    quaternion: fromBasis(along, cross(across, along)),
  }),
});
