// The format's defaults never change, so what makes a new node work as it comes is written into its parameters.
import type { Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import { addNode } from '../document/edits.ts';
import { EMPTY_RIG, type JsonObject, type Rig } from '../document/rig.ts';
import { roundTo } from '../values/rounding.ts';
import { Bulk, type Bounds } from './bulk.ts';

/** High enough to swing or fall above the ground. */
const FIRST_PLACE: Vec3 = [0, 2, 0];
/** Half the edge of a new body, and a gap around it. */
const CLEARANCE = 0.7;
const PITCH = 1.5;
const PLACES_IN_ROW = 9;
const ROWS = 100;

const SPARE_KEYS = ['Space', ...[...'EQFRGTCVXZ'].map((letter) => `Key${letter}`)];
const SPARE_AXES = [
  ['ArrowUp', 'ArrowDown'],
  ['ArrowRight', 'ArrowLeft'],
  ['KeyW', 'KeyS'],
  ['KeyD', 'KeyA'],
];

const toGrid = (value: number): number => roundTo(value, 2);

/** Tries places to either side of `near`, row above row. */
function clearPlace(taken: readonly Bounds[], near: Vec3): Vec3 {
  const isClear = (place: Vec3): boolean =>
    taken.every(({ min, max }) => place.some((value, i) => value + CLEARANCE <= min[i] || value - CLEARANCE >= max[i]));
  const [x, y, z] = [toGrid(near[0]), Math.max(1, toGrid(near[1])), toGrid(near[2])];
  for (let i = 0; i < PLACES_IN_ROW * ROWS; i++) {
    const column = i % PLACES_IN_ROW;
    const aside = column % 2 ? (column + 1) / 2 : -column / 2;
    const place: Vec3 = [x + PITCH * aside, y + PITCH * Math.floor(i / PLACES_IN_ROW), z];
    if (isClear(place)) return place;
  }
  return [x, Math.ceil(taken.reduce((top, { max }) => Math.max(top, max[1]), y) + 1), z];
}

const boundsIn = (rig: Rig): Bounds[] =>
  [...analyze(rig).nodes.values()].flatMap((node) => (node.type?.type === 'body' ? new Bulk(node).bounds : []));

/** The least shift along z, to either side, that takes the bodies of `added` clear of those of `rig`. */
export function clearSpotFor(rig: Rig, added: Rig): Vec3 {
  const [taken, own] = [boundsIn(rig), boundsIn(added)];
  const min = [0, 1, 2].map((i) => own.reduce((least, box) => Math.min(least, box.min[i]), Infinity) - 0.25);
  const max = [0, 1, 2].map((i) => own.reduce((most, box) => Math.max(most, box.max[i]), -Infinity) + 0.25);
  for (let i = 0; i < ROWS; i++) {
    const shift: Vec3 = [0, 0, i % 2 ? (i + 1) / 4 : -i / 4 + 0];
    const misses = (box: Bounds) =>
      shift.some((way, axis) => max[axis] + way <= box.min[axis] || min[axis] + way >= box.max[axis]);
    if (taken.every(misses)) return shift;
  }
  return [0, 0, 0];
}

/** The parameters to give a node of `type` that is about to be added. A body lands as close to `near` as it can. */
export function startingParams(rig: Rig, type: string, near: Vec3 = FIRST_PLACE): JsonObject {
  const nodes = [...analyze(rig).nodes.values()];
  const ofType = (name: string) => nodes.filter((node) => node.type?.type === name);
  const usedKeys = new Set([...ofType('key'), ...ofType('keyAxis')].flatMap((node) => Object.values(node.typed)));
  switch (type) {
    case 'world':
      return { ground: true };
    case 'body':
      return {
        position: clearPlace(
          ofType('body').map((body) => new Bulk(body).bounds),
          near,
        ),
      };
    case 'ragdoll': {
      const taken = ofType('body').map((body) => new Bulk(body).bounds);
      const [x, y, z] = clearPlace(taken, [near[0], 1, near[2]]);
      return { position: [x, y - 1, z] };
    }
    case 'wall': {
      const position = clearSpotFor(rig, addNode(EMPTY_RIG, { type }).rig);
      return position.some(Boolean) ? { position } : {};
    }
    case 'part':
      return { size: [0.5, 0.5, 0.5], position: [0, 0.75, 0] };
    case 'character':
      return {
        position: clearPlace(
          ofType('body').map((body) => new Bulk(body).bounds),
          [near[0], 1, near[2]],
        ),
      };
    case 'zone':
    case 'explosion':
      return { position: [toGrid(near[0]), 1, toGrid(near[2])] };
    case 'spawn':
      return { position: [toGrid(near[0]), 3, toGrid(near[2])] };
    case 'force':
      return { force: [0, 15, 0] };
    case 'key':
      return { key: SPARE_KEYS.find((key) => !usedKeys.has(key)) ?? SPARE_KEYS[0] };
    case 'keyAxis': {
      const [positive, negative] = SPARE_AXES.find((keys) => !keys.some((key) => usedKeys.has(key))) ?? SPARE_AXES[0];
      return { positive, negative };
    }
    default:
      return {};
  }
}
