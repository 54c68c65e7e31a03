// Reads the `<joint>` elements, and the `<loop_joint>` that Drake adds.
import { length, normalize, X_AXIS } from '../../../../engine/math/vector.ts';
import { didYouMean, nearestName, quote } from '../../../values/names.ts';
import type { Losses } from '../../losses.ts';
import { JOINT_TYPES, type Joint, type LoopJoint } from '../robot.ts';
import { poseOf, vectorOf } from './origin.ts';
import type { Tag } from './tag.ts';

/** Files write a huge number for a limit that they do not mean. */
const UNBOUNDED = 1e6;
const ANY = { most: Infinity };
const NO_STOPS = { lower: -Infinity, upper: Infinity };

function typeOf(tag: Tag): Joint['type'] {
  const word = tag.required('type');
  const mend = didYouMean(nearestName(word, JOINT_TYPES), `It must be one of ${JOINT_TYPES.join(', ')}.`);
  return JOINT_TYPES.find((type) => type === word.toLowerCase()) ?? tag.refuse(`has the type ${quote(word)}. ${mend}`);
}

function stopsOf(limit: Tag | undefined, type: Joint['type'], lose: (cause: string) => void) {
  const [lower = 0, upper = 0] = ['lower', 'upper'].map((key) => limit?.number(key, ANY));
  const isStated = ['lower', 'upper'].some((key) => limit?.text(key) !== undefined);
  if (type !== 'revolute' && type !== 'prismatic') {
    if (isStated && (type === 'spherical' || type === 'planar')) lose(`The limits of a ${type} joint are left out.`);
    return NO_STOPS;
  }
  if (!isStated || lower > upper) {
    lose(
      isStated
        ? 'Its lower limit is above its upper one, so it has no stops.'
        : 'It gives no limits, so it has no stops.',
    );
    return NO_STOPS;
  }
  if (lower === upper) lose('Its limits are equal, so it is locked.');
  return {
    lower: Math.abs(lower) < UNBOUNDED ? lower : -Infinity,
    upper: Math.abs(upper) < UNBOUNDED ? upper : Infinity,
  };
}

/** Zero stands for a cap that nobody filled in. */
function capOf(limit: Tag | undefined, key: string): number | undefined {
  const cap = limit?.number(key, ANY) ?? 0;
  return cap > 0 && cap < 1e12 ? cap : undefined;
}

function motionOf(tag: Tag, losses: Losses) {
  const [name, type] = [tag.required('name'), typeOf(tag)];
  const lose = (cause: string): void => losses.add(cause, name);
  const [limit, dynamics, mimic] = ['limit', 'dynamics', 'mimic'].map((key) => tag.child(key));
  const axis = vectorOf(tag.child('axis'), 'xyz') ?? X_AXIS;
  if (length(axis) < 1e-9 && !['fixed', 'floating', 'spherical'].includes(type)) {
    tag.refuse(`${quote(name)} has an axis of length 0. Give it a direction.`);
  }
  const resistance = (key: string): number => dynamics?.number(key, { min: 0, most: 1e12 }) ?? 0;
  return {
    name,
    line: tag.line,
    type,
    axis: normalize(axis),
    ...stopsOf(limit, type, lose),
    effort: capOf(limit, 'effort'),
    velocity: capOf(limit, 'velocity'),
    damping: resistance('damping'),
    friction: resistance('friction'),
    mimic: mimic && {
      joint: mimic.required('joint'),
      multiplier: mimic.number('multiplier') ?? 1,
      offset: mimic.number('offset') ?? 0,
    },
  };
}

const endOf = (tag: Tag, key: string): Tag => tag.child(key) ?? tag.refuse(`has no <${key}>.`);

export const readJoint = (tag: Tag, losses: Losses): Joint => ({
  ...motionOf(tag, losses),
  parent: endOf(tag, 'parent').required('link'),
  child: endOf(tag, 'child').required('link'),
  origin: poseOf(tag.child('origin')),
});

export function readLoopJoint(tag: Tag, losses: Losses): LoopJoint {
  const [first, second] = [endOf(tag, 'link1'), endOf(tag, 'link2')];
  return {
    ...motionOf(tag, losses),
    parent: first.required('link'),
    child: second.required('link'),
    origin: poseOf(first),
    inChild: poseOf(second),
  };
}
