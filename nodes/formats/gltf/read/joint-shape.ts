// glTF has no types of joint, only limits on axes. This works out which of ours a set of limits amounts to.
import { FREEDOMS, type Freedom } from '../../../../engine/joints/definition.ts';
import { PLAIN_JOINTS } from '../../../../engine/public/plain-joints.ts';
import type { Bound } from './joint-rules.ts';

/** By their freedoms, in the order of `FREEDOMS`. */
const TYPES = new Map(
  Object.entries<readonly Freedom[]>(PLAIN_JOINTS).map(([type, free]) => [
    FREEDOMS.filter((freedom) => free.includes(freedom)).join(' '),
    type,
  ]),
);

export interface JointShape {
  readonly type: string;
  /** The axis of the file's frames that becomes the joint's x. The other two follow in turn. */
  readonly firstAxis: number;
  readonly free: readonly Freedom[];
  /** The value at which each locked freedom is held. */
  readonly locks: ReadonlyMap<number, number>;
  /** Each on one freedom. */
  readonly ranges: readonly Bound[];
  readonly cones: readonly Bound[];
  /** On the distance between the frames. */
  readonly distances: readonly Bound[];
}

export const isTurn = (freedom: number): boolean => freedom >= 3;
export const isPoint = ({ freedoms, min, max }: Bound): boolean => min === max || (freedoms.length > 1 && max === 0);

export const nameOfFreedom = (freedom: number, firstAxis: number): Freedom =>
  FREEDOMS[((freedom + 3 - firstAxis) % 3) + (isTurn(freedom) ? 3 : 0)];

const axisLeftOut = ([first, second]: readonly number[]): number => 3 - (first % 3) - (second % 3);

export function shapeOfJoint(bounds: readonly Bound[], lose: (cause: string) => void): JointShape {
  const isLock = (bound: Bound): boolean =>
    !bound.spring && (bound.freedoms.length === 1 ? isPoint(bound) : bound.max === 0);
  const locks = new Map(
    bounds.filter(isLock).flatMap(({ freedoms, max }) => freedoms.map((freedom) => [freedom, max])),
  );
  const [ranges, cones, distances]: Bound[][] = [[], [], []];
  for (const bound of bounds) {
    const open = bound.freedoms.filter((freedom) => !locks.has(freedom));
    if (open.length === 0) continue;
    const { max, freedoms } = bound;
    const turns = isTurn(open[0]);
    if (freedoms.length === 1) ranges.push(bound);
    else if (!turns && freedoms.length === 3 && max > 0) distances.push(bound);
    else {
      if (bound.min > 0) lose('A least swing, or a least distance from an axis, is left out.');
      if (max >= (turns ? Math.PI : Infinity)) continue;
      const isCone = turns && open.length === 2 && max > 0;
      if (isCone && cones.every((cone) => axisLeftOut(cone.freedoms) === axisLeftOut(open))) {
        cones.push({ ...bound, freedoms: open });
        continue;
      }
      if (open.length > 1 && max > 0) lose('A round limit on several axes becomes a limit on each, which allows more.');
      for (const freedom of open) ranges.push({ ...bound, freedoms: [freedom], min: -max, max });
    }
  }

  const open = [0, 1, 2, 3, 4, 5].filter((freedom) => !locks.has(freedom));
  const turns = open.filter(isTurn);
  const freeFrom = (axis: number) => FREEDOMS.filter((name) => open.some((each) => nameOfFreedom(each, axis) === name));
  const typeFrom = (axis: number) => TYPES.get(freeFrom(axis).join(' '));
  // Of two free turns, the one that follows the locked axis has its pin in a, and so must be listed first.
  const pinAxis = turns.length === 2 ? (axisLeftOut(turns) + 1) % 3 : undefined;
  const firstAxis = cones.length > 0 ? axisLeftOut(cones[0].freedoms) : (pinAxis ?? [0, 1, 2].find(typeFrom) ?? 0);
  if (pinAxis !== undefined) lose('Two free turns become two crossed pins, which differs once both have turned far.');
  return {
    type: typeFrom(firstAxis) ?? 'sixDof',
    firstAxis,
    free: freeFrom(firstAxis),
    locks,
    ranges,
    cones,
    distances,
  };
}
