import { fromBasis } from '../../../../engine/math/quaternion.ts';
import { cross } from '../../../../engine/math/vector.ts';
import { choice, group, number } from '../../inputs.ts';
import { defineSpan } from '../define-span.ts';
import { COUNT, DIMENSION, TOTAL_MASS } from '../shared-inputs.ts';

export const chain = defineSpan({
  type: 'chain',
  title: 'Chain',
  help: 'Rigid links from one point to another. It makes the bodies link-1, link-2… and before each a joint, pin-1, pin-2…',
  aliases: ['links', 'tail', 'tentacle', 'generator'],
  card: { values: ['links', 'joint', 'mass'], reading: 'force' },
  piece: 'link',
  ends: { start: [0, 3, 0], reach: [2, 0, 0], pinEnd: false, slack: 0 },
  color: '#9aa5b1',
  inputs: group(
    { section: 'Links' },
    {
      links: number('Links', 'How many there are.', 10, COUNT),
      joint: choice(
        'Joint',
        'Balls bend every way, and take a cone limit. Hinges bend in one upright plane.',
        { ball: 'Ball', hinge: 'Hinge' },
        { timing: 'fixed' },
      ),
      radius: number('Radius', 'Of each link, which is a capsule. Short links are made thinner, to fit.', 0.04, {
        ...DIMENSION,
        slider: [0.01, 0.2],
      }),
      mass: number('Mass', 'Of the whole chain.', 5, TOTAL_MASS),
    },
  ),
  count: ({ links }) => links,
  joint: ({ joint }) => joint,
  body(values, { along, across, pitch }) {
    // A link reaches half its radius past each pin, and must stay clear of the next but one.
    const radius = Math.min(values.radius, 0.4 * pitch);
    return {
      shape: { shape: 'capsule', radius, length: pitch - radius },
      quaternion: fromBasis(cross(along, across), along),
    };
  },
});
