import type { Cable } from '../../../../engine/index.ts';
import { distance } from '../../../../engine/math/vector.ts';
import { defineNode } from '../../declaration.ts';
import { color, flag, group, number } from '../../inputs.ts';
import { endInputs, endsOf, heldBodies, type DefaultEnds } from '../define-span.ts';
import { DIMENSION, TOTAL_MASS } from '../shared-inputs.ts';
import { spanPoints } from '../span.ts';

const ENDS: DefaultEnds = { start: [0, 3, 0], reach: [4, 0, 0], pinEnd: false, slack: 0 };
const AT_START = { timing: 'start', min: 0 } as const;

const inputs = {
  ...heldBodies,
  ...endInputs(ENDS),
  ...group(
    { section: 'Cable' },
    {
      particles: number(
        'Particles',
        'Only these touch things, so keep them closer than its thinnest obstacle is wide.',
        60,
        {
          timing: 'start',
          integer: true,
          min: 3,
          max: 10_000,
          slider: [10, 500],
        },
      ),
      radius: number('Radius', 'Half its thickness.', 0.025, { ...DIMENSION, slider: [0.005, 0.1] }),
      mass: number('Mass', 'Of the whole cable.', 2, TOTAL_MASS),
      stiffness: number(
        'Stiffness',
        'The tension that would double its length. A thousandth of it stretches it by 0.1%.',
        1e6,
        {
          ...AT_START,
          quantity: 'force',
          min: 1,
          slider: [100, 1e6],
        },
      ),
      damping: number('Damping', 'How fast its motion dies away.', 0.5, {
        ...AT_START,
        quantity: 'perSecond',
        slider: [0, 5],
      }),
      collide: flag('Collide', 'Switched off, it touches nothing. It always passes through A, B and meshes.', true, {
        timing: 'start',
      }),
      friction: number('Friction', 'Against a body it uses the geometric mean of theirs.', 0.6, {
        ...AT_START,
        slider: [0, 2],
      }),
      color: color('Colour', 'How it is drawn.', '#d9b779', { looks: true }),
    },
  ),
};

export const cable = defineNode<typeof inputs, Cable>({
  type: 'cable',
  family: 'body',
  title: 'Cable',
  help: 'A long, light rope of particles, which drapes over bodies and carries a load. It costs far less than a chain.',
  aliases: ['verlet', 'long rope', 'wire', 'hose', 'drape'],
  inputs,
  outputs: {
    force: {
      kind: 'number',
      label: 'Tension',
      help: 'The greatest along it.',
      quantity: 'force',
      read: ({ tension }) => tension,
    },
    length: {
      kind: 'number',
      label: 'Length',
      help: 'As it is stretched now.',
      quantity: 'length',
      read: ({ length }) => length,
    },
    middle: {
      kind: 'vector',
      label: 'Middle',
      help: 'Where its middle particle is.',
      quantity: 'length',
      read: (it) => it.point(it.count >> 1),
    },
    end: {
      kind: 'vector',
      label: 'End',
      help: 'Where its end is.',
      quantity: 'length',
      read: (it) => it.point(it.count - 1),
    },
    asleep: { kind: 'flag', label: 'Asleep', help: 'It has come to rest.', read: ({ asleep }) => asleep },
  },
  card: { values: ['particles', 'slack', 'mass'], reading: 'force' },
  check(values, report, start) {
    if (distance(...endsOf(values, start, ENDS)) + values.slack < 1e-4 * values.particles) {
      report.error('end', 'its ends are too near to fit its particles. Move the end away, or give it slack.');
    }
  },
  build(values, stage) {
    const [start, end] = endsOf(values, stage.start, ENDS);
    const hold = (body: string | undefined, isPinned: boolean) =>
      body ? stage.body(body) : isPinned ? null : undefined;
    return stage.world.addCable({
      ...values,
      points: spanPoints(start, end, values.particles - 1, distance(start, end) + values.slack),
      a: hold(values.a, values.pinStart),
      b: hold(values.b, values.pinEnd),
    });
  },
});
