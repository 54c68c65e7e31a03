import type { Cone, Limit } from '../../../engine/joints/definition.ts';
import { defineNode, type ValuesOf } from '../declaration.ts';
import { enabled, group, number } from '../inputs.ts';
import { DEGREE } from '../quantities.ts';
import { hasFreedoms, nameJoint } from './freedom.ts';
import { gainsOf, stopInputs } from './gains.ts';

const SWING = { quantity: 'angle', min: 0, max: 180, slider: [0, 180] } as const;
const LEAN = { quantity: 'angle', min: -180, max: 180, slider: [-90, 90] } as const;
const TWIST = { quantity: 'angle', none: 'None', slider: [-180, 180] } as const;

const inputs = {
  swing: number(
    'Swing',
    'How far it may swing from the axis of the joint: in every direction, unless the cone is made oval.',
    45,
    SWING,
  ),
  swingZ: number(
    'Swing about z',
    'Makes the cone oval: this bounds the swing about z of the joint, and Swing only that about y. Clear it for a round cone.',
    null,
    { ...SWING, none: 'Round' },
  ),
  twistMin: number('Twist min', 'The least turn about the axis.', null, TWIST),
  twistMax: number('Twist max', 'The greatest turn about the axis.', null, TWIST),
  enabled,
  ...group(
    { section: 'Cone' },
    {
      centerY: number('Centre about y', 'Leans the middle of the cone about the normal of the joint.', 0, LEAN),
      centerZ: number('Centre about z', 'Leans the middle of the cone about z of the joint.', 0, LEAN),
    },
  ),
  ...stopInputs({ quantities: { stiffness: 'angularStiffness', damping: 'angularDamping' } }),
};

export type ConeLink = ValuesOf<typeof inputs> & { readonly type: 'cone'; readonly node: string };

const stopOf = (link: ConeLink) => ({ node: link.node, restitution: link.restitution, ...gainsOf(link) });

export const toCone = (link: ConeLink): Cone & { node: string } => ({
  ...stopOf(link),
  swingY: link.swing * DEGREE,
  swingZ: (link.swingZ ?? link.swing) * DEGREE,
  centerY: link.centerY * DEGREE,
  centerZ: link.centerZ * DEGREE,
});

export function toTwistLimits(link: ConeLink): (Limit & { node: string })[] {
  if (link.twistMin === null && link.twistMax === null) return [];
  const min = (link.twistMin ?? -Infinity) * DEGREE;
  return [{ ...stopOf(link), freedom: 'rx', min, max: Math.max(min, (link.twistMax ?? Infinity) * DEGREE) }];
}

export const coneLimit = defineNode({
  type: 'coneLimit',
  family: 'limit',
  title: 'Cone limit',
  help: 'Keeps the axis of a ball joint within a cone, and bounds its twist: a shoulder, a hip or a joystick.',
  aliases: ['cone', 'swing-twist', 'cone twist', 'swing limit', 'twist limit'],
  inputs,
  outputs: {
    limit: {
      kind: 'limit',
      label: 'Limit',
      help: 'Wire it to one ball joint or to several.',
      compute: (values, node): ConeLink => ({ ...values, type: 'cone', node }),
    },
  },
  card: { values: ['swing', 'swingZ', 'twistMin', 'twistMax'], onceSet: ['swingZ'], showsAll: true },
  fit({ twistMin, twistMax }, joint) {
    if (!hasFreedoms(joint, 'ry', 'rz')) {
      return { refusal: `${nameJoint(joint)} cannot swing in a cone. Use a Limit on it, or make it a ball joint.` };
    }
    if ((twistMin !== null || twistMax !== null) && !hasFreedoms(joint, 'rx')) {
      return { refusal: `${nameJoint(joint)} cannot twist. Clear twistMin and twistMax, or free its rx.` };
    }
    return 'turn';
  },
  checkLive({ twistMin, twistMax }, report) {
    if (twistMin !== null && twistMax !== null && twistMin > twistMax) {
      report.error('twistMin', `twistMin (${twistMin}) is above twistMax (${twistMax}). Swap them.`);
    }
  },
});
