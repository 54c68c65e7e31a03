import type { Vec3 } from '../../../engine/math/vector.ts';
import { asName, inWords, SEGMENTS } from '../../ragdoll/anatomy.ts';
import { defineNode, type Input, type ValuesOf } from '../declaration.ts';
import { flag, number, vectors } from '../inputs.ts';

/** The parameter that holds each segment's turns. */
export const TRACKS = SEGMENTS.map(({ id, joint }) => asName(joint?.id ?? id));

const tracks: Record<string, Input<readonly Vec3[]>> = Object.fromEntries(
  SEGMENTS.map(({ index, id, joint }) => [
    TRACKS[index],
    vectors(inWords(joint?.id ?? id), 'Its turns from the zero pose, as rotation vectors, evenly spaced in time.', [], {
      quantity: 'angle',
      section: 'Keys',
    }),
  ]),
);

const inputs = {
  enabled: flag('Play', 'A ragdoll plays the first of its clips that is switched on.', true),
  duration: number('Duration', 'From the first key to the last.', 1, {
    quantity: 'time',
    timing: 'start',
    min: 0.001,
    slider: [0.1, 10],
  }),
  loop: flag('Loop', 'Starts again from where it ends, so the last keys should repeat the first.', true, {
    timing: 'start',
  }),
  advance: number('Advance', 'Carries the figure forward, for a walk or a run that was made on the spot.', 0, {
    quantity: 'speed',
    timing: 'start',
    slider: [0, 8],
  }),
  path: vectors(
    'Path',
    'Of the hips, in leg lengths, evenly spaced in time. Standing still is [0, 1, 0].',
    [[0, 1, 0]],
    {
      section: 'Keys',
    },
  ),
  ...tracks,
};

export type ClipLink = ValuesOf<typeof inputs> & { readonly node: string };

export const clip = defineNode({
  type: 'clip',
  family: 'motor',
  title: 'Clip',
  help: 'Keyframes for a ragdoll: the path of its hips, and the turns of its joints. A character brings its own.',
  aliases: ['animation', 'mocap', 'pose'],
  inputs,
  outputs: {
    clip: {
      kind: 'clip',
      label: 'Clip',
      help: 'Wire it to one ragdoll or to several.',
      compute: (values, node): ClipLink => ({ ...values, node }),
    },
  },
  card: { values: ['enabled', 'loop', 'advance'] },
  check({ path }, report) {
    if (path.length === 0) report.error('path', 'its path has no key. Give it one, such as [0, 1, 0].');
  },
});
