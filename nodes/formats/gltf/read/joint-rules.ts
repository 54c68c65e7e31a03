// The limits and drives of a joint definition, checked. Slides are the freedoms 0 to 2, and turns 3 to 5.
import { quote } from '../../../values/names.ts';
import type { Entry } from '../file/entry.ts';
import type { Reading } from './reading.ts';

/** No joint needs more limits, or more drives. */
const MOST_RULES = 64;

export interface Bound {
  /** With several, it bounds the size of the motion along them all, which has no sign. */
  readonly freedoms: readonly number[];
  readonly min: number;
  readonly max: number;
  /** It is hard without one. */
  readonly spring?: { readonly stiffness: number; readonly damping: number };
}

export interface Drive {
  readonly freedom: number;
  readonly model: 'force' | 'acceleration';
  readonly target: number;
  readonly speed: number;
  readonly stiffness: number;
  readonly damping: number;
  readonly maxForce?: number;
}

export interface Rules {
  readonly bounds: readonly Bound[];
  readonly drives: readonly Drive[];
}

function axisOf(entry: Entry): number {
  const axis = entry.number();
  return [0, 1, 2].includes(axis) ? axis : entry.refuse(`is ${axis}, and an axis must be 0, 1 or 2.`);
}

function boundsOf(limit: Entry, { dialect, losses }: Reading): Bound[] {
  const lists = [limit.get('linearAxes'), limit.get('angularAxes')];
  const given = lists.filter(({ exists }) => exists);
  if (given.length === 0) limit.refuse('has neither linearAxes nor angularAxes, and needs one of them.');
  if (given.length === 2 && !dialect.isOmi) limit.refuse('has both linearAxes and angularAxes, and may have only one.');
  const [min, max] = [limit.get('min').number(-Infinity), limit.get('max').number(Infinity)];
  if (min > max && !dialect.isOmi) limit.refuse(`has its min (${min}) above its max (${max}).`);
  const [stiffness, damping] = [limit.get('stiffness').number(Infinity, 0), limit.get('damping').number(0, 0)];
  const isSoft = stiffness < Infinity;
  if (isSoft && dialect.isOmi) losses.add('Limits are made hard: what Godot writes as their stiffness has no unit.');
  const spring = isSoft && !dialect.isOmi ? { stiffness, damping } : undefined;
  if (spring?.stiffness === 0) losses.add('A limit with a stiffness of 0 holds nothing, and is left out.');
  return given.flatMap((list) => {
    if (list.items().length === 0 && !dialect.isOmi) list.refuse('is empty, and must name an axis.');
    const freedoms = [...new Set(list.items().map((axis) => axisOf(axis) + 3 * lists.indexOf(list)))];
    const hasSign = freedoms.length === 1;
    const least = hasSign || min > 0 ? min : -Infinity;
    const isIdle = freedoms.length === 0 || min > max || (least === -Infinity && max === Infinity);
    return isIdle || spring?.stiffness === 0
      ? []
      : { freedoms, min: least, max: hasSign ? max : Math.max(0, max), spring };
  });
}

function driveOf(drive: Entry, { losses }: Reading): Drive | [] {
  const [type, model, axis] = [drive.get('type').word(), drive.get('mode').word(), axisOf(drive.get('axis'))];
  const [stiffness, damping] = [drive.get('stiffness').number(0, 0), drive.get('damping').number(0, 0)];
  const [target, speed] = [drive.get('positionTarget').number(0), drive.get('velocityTarget').number(0)];
  const maxForce = drive.get('maxForce').number(Infinity, 0);
  if ((type !== 'linear' && type !== 'angular') || (model !== 'force' && model !== 'acceleration')) {
    losses.add(`A drive of type ${quote(type)} and mode ${quote(model)} is unknown, and is left out.`);
    return [];
  }
  if (stiffness === 0 && damping === 0) return [];
  if (maxForce === 0) losses.add('A drive whose maxForce is 0 is given no cap, as Blender and Babylon.js read it.');
  const cap = maxForce > 0 && maxForce < Infinity ? maxForce : undefined;
  return { freedom: axis + (type === 'angular' ? 3 : 0), model, target, speed, stiffness, damping, maxForce: cap };
}

export function readRules(definition: Entry, reading: Reading): Rules {
  const [limits, drives] = [definition.get('limits'), definition.get('drives')];
  for (const list of [limits, drives]) {
    if (list.items().length > MOST_RULES) list.refuse(`has more than ${MOST_RULES} entries.`);
  }
  return {
    bounds: limits.items().flatMap((limit) => boundsOf(limit, reading)),
    drives: drives.items().flatMap((drive) => driveOf(drive, reading)),
  };
}
