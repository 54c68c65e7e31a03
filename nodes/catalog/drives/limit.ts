import type { Freedom, Limit } from '../../../engine/joints/definition.ts';
import { defineNode, type ValuesOf } from '../declaration.ts';
import { enabled, number } from '../inputs.ts';
import { engineUnit, measureOf, POSITION } from '../quantities.ts';
import { chosenFreedom, fitFreedom, freedomInput } from './freedom.ts';
import { gainsOf, stopInputs } from './gains.ts';

const BOUND = { quantity: POSITION, none: 'None', slider: { turn: [-180, 180], slide: [-5, 5] } } as const;

const inputs = {
  min: number('Min', 'The least position. A turn may go past a whole circle.', null, BOUND),
  max: number('Max', 'The greatest position.', null, BOUND),
  freedom: freedomInput,
  enabled,
  ...stopInputs(),
};

export type LimitLink = ValuesOf<typeof inputs> & { readonly type: 'limit'; readonly node: string };

export function toLimit(link: LimitLink, freedoms: readonly Freedom[]): Limit & { node: string } {
  const freedom = chosenFreedom(link.freedom, freedoms);
  const unit = engineUnit(measureOf(freedom));
  const min = (link.min ?? -Infinity) * unit;
  // Live bounds may cross for a while; the joint is then held at min.
  const max = Math.max(min, (link.max ?? Infinity) * unit);
  return { node: link.node, freedom, min, max, restitution: link.restitution, ...gainsOf(link) };
}

export const limit = defineNode({
  type: 'limit',
  family: 'limit',
  title: 'Limit',
  help: 'Stops a joint at the ends of a range. The stops are hard unless they are given a spring.',
  aliases: ['stop', 'range', 'end stop', 'soft limit', 'bumper'],
  inputs,
  outputs: {
    limit: {
      kind: 'limit',
      label: 'Limit',
      help: 'Wire it to one joint or to several.',
      compute: (values, node): LimitLink => ({ ...values, type: 'limit', node }),
    },
  },
  card: { values: ['min', 'max', 'freedom'] },
  fit: (values, joint) => fitFreedom(values.freedom, joint),
  checkLive({ min, max }, report) {
    if (min !== null && max !== null && min > max)
      report.error('min', `min (${min}) is above max (${max}). Swap them.`);
  },
});
