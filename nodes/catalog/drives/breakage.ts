import type { Breakage } from '../../../engine/joints/definition.ts';
import { defineNode, type JointLink, type ValuesOf } from '../declaration.ts';
import { enabled, number } from '../inputs.ts';

const THRESHOLD = { none: 'Never', min: 0, slider: [0, 10_000] } as const;

/** These pull along a line, and so carry no torque. */
const isCord = ({ kind }: JointLink): boolean => ['rod', 'rope', 'spring', 'pulley'].includes(kind);

const inputs = {
  force: number('Force', 'The joint breaks above this force.', null, { ...THRESHOLD, quantity: 'force' }),
  torque: number('Torque', 'The joint breaks above this torque.', null, {
    ...THRESHOLD,
    quantity: 'torque',
    applies: (values, { driven }) => values.torque !== null || driven.length === 0 || !driven.every(isCord),
  }),
  window: number(
    'Window',
    'The load is averaged over this time, and one step at least. Longer forgives knocks.',
    1 / 60,
    {
      quantity: 'time',
      min: 0,
      max: 60,
      slider: [0, 1],
    },
  ),
  enabled,
};

export type BreakageLink = ValuesOf<typeof inputs> & { readonly node: string };

export const toBreakage = ({ node, force, torque, window }: BreakageLink): Breakage & { node: string } => ({
  node,
  force: force ?? Infinity,
  torque: torque ?? Infinity,
  window,
});

export const breakage = defineNode({
  type: 'breakage',
  family: 'breakage',
  title: 'Breakage',
  help: 'Breaks a joint whose load passes a threshold. Each joint that it feeds breaks on its own.',
  aliases: ['break', 'breakable', 'snap', 'fuse', 'strength', 'break force'],
  inputs,
  outputs: {
    breakage: {
      kind: 'breakage',
      label: 'Breakage',
      help: 'Wire it to one joint or to several.',
      compute: (values, node): BreakageLink => ({ ...values, node }),
    },
  },
  card: { values: ['force', 'torque'] },
});
