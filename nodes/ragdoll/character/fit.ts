// Fits a ragdoll's shapes to a character's bones and skin.
import { toLocalPoint, toWorldPoint, type Pose } from '../../../engine/math/pose.ts';
import { add, distance, scale, subtract, type Vec3 } from '../../../engine/math/vector.ts';
import { ARMS, CHEST, HEAD, LEGS, PELVIS, SEGMENTS } from '../anatomy.ts';
import { ADULT, type Proportions } from '../figure.ts';
import { mixPoints } from '../posture.ts';
import { restFrames, type Landmarks } from './rest-frames.ts';

export interface Fit extends Proportions {
  /** In the model's units. */
  readonly height: number;
  /** On the ground under its hips, facing as it does. */
  readonly place: Pose;
  /** Each segment's pivot and axes in the rest pose. */
  readonly rest: readonly Pose[];
}

/** In heights: the space left between shapes that would otherwise rub. */
const CLEARANCE = 0.003;
/** This share of the skin may lie outside a box on each side, so that hair and gear don't swell it. */
const STRAY = 0.03;

const quantile = (values: number[], share: number): number =>
  values.sort((a, b) => a - b)[Math.round(share * (values.length - 1))];

/** Where there is too little skin to go by, it is an adult's. */
function boxOf(points: readonly Vec3[], index: number, height: number): { middle: Vec3; size: Vec3 } {
  const usual = scale(ADULT.sizes[index], height);
  if (points.length < 8)
    return { middle: scale(subtract(ADULT.centers[index], ADULT.pivots[index]), height), size: usual };
  const corner = (share: number): Vec3 => {
    const [x, y, z] = [0, 1, 2].map((axis) =>
      quantile(
        points.map((point) => point[axis]),
        share,
      ),
    );
    return [x, y, z];
  };
  const [low, high] = [corner(STRAY), corner(1 - STRAY)];
  const [x, y, z] = subtract(high, low).map((edge, i) => Math.min(3 * usual[i], Math.max(0.4 * usual[i], edge)));
  return { middle: mixPoints(low, high, 0.5), size: [x, y, z] };
}

/** Bones that are missing go on from the one above, as an adult's would. */
function restPoses(marks: Landmarks): Pose[] {
  const frames = restFrames(marks);
  const rest: Pose[] = [];
  const adultLength = (index: number): number => distance(ADULT.pivots[index], ADULT.pivots[index - 1]);
  for (const { index, parent } of SEGMENTS) {
    const beyond = (): Vec3 => {
      const above = distance(marks[parent]!, marks[parent - 1]!);
      return toWorldPoint(rest[parent], [0, (-above * adultLength(index)) / adultLength(parent), 0]);
    };
    const position = index === PELVIS ? mixPoints(marks[LEGS[0]]!, marks[LEGS[1]]!, 0.5) : (marks[index] ?? beyond());
    rest.push({ position, quaternion: frames[index] });
  }
  return rest;
}

/** `skin` has the vertices that each segment moves. All is in one space, in the rest pose. */
export function fitFigure(marks: Landmarks, skin: readonly (readonly Vec3[])[]): Fit {
  const rest = restPoses(marks);
  const fromHips = (point: Vec3): Vec3 => toLocalPoint(rest[PELVIS], point);
  const lengthOf = (index: number): number => distance(rest[index].position, rest[index + 1].position);
  const heights = [...skin.flat(), ...rest.map(({ position }) => position)].map((point) => fromHips(point)[1]);
  const [sole, crown] = [quantile(heights, 0), quantile(heights, 1)];
  const ankle = Math.max(0.015 * (crown - sole), fromHips(rest[LEGS[0] + 2].position)[1] - sole);
  const legLength = ankle + Math.max(...LEGS.map((hip) => lengthOf(hip) + lengthOf(hip + 1)));
  const height = legLength + crown;

  // The limbs are straightened, to hang from where they start.
  const pivots: Vec3[] = [];
  for (const { index, parent } of SEGMENTS) {
    const isLower = parent > HEAD;
    pivots.push(
      isLower
        ? subtract(pivots[parent], [0, lengthOf(parent), 0])
        : add(fromHips(rest[index].position), [0, legLength, 0]),
    );
  }

  const clearance = CLEARANCE * height;
  const [shoulder, hip] = [ARMS, LEGS].map((pair) => Math.min(...pair.map((first) => Math.abs(pivots[first][0]))));
  const boxes = SEGMENTS.map(({ index, kind }): { middle: Vec3; size: Vec3 } => {
    const { middle, size } = boxOf(
      skin[index].map((point) => toLocalPoint(rest[index], point)),
      index,
      height,
    );
    const [x, y, z] = size;
    if (kind === 'pelvis' || kind === 'chest') return { middle: [0, middle[1], middle[2]], size };
    if (kind === 'head') return { middle, size: scale([1, 1, 1], (x + y + z) / 3) };
    if (kind === 'foot') {
      const sole = pivots[index][1];
      return { middle: [0, -sole / 2, middle[2]], size: [Math.min(x, 1.4 * hip), sole, z] };
    }
    const width = Math.min((x + z) / 2, kind === 'thigh' || kind === 'shin' ? 1.66 * hip : 0.6 * shoulder);
    if (kind === 'hand') return { middle: [0, -Math.max(y, width) / 2, 0], size: [width, Math.max(y, width), width] };
    // A capsule reaches a little past the joints at its ends, but not below the sole.
    const [above, below] = [width / 2, Math.min(0.35 * width, 0.6 * pivots[index + 1][1])];
    return {
      middle: [0, (above - lengthOf(index) - below) / 2, 0],
      size: [width, above + lengthOf(index) + below, width],
    };
  });
  // The arms must hang clear of the torso.
  const room = 2 * (shoulder - clearance) - Math.max(...ARMS.map((arm) => boxes[arm].size[0]));
  for (const index of [PELVIS, CHEST]) {
    const [x, y, z] = boxes[index].size;
    boxes[index].size = [Math.min(x, room), y, z];
  }

  const inHeights = (list: readonly Vec3[], least = -Infinity): Vec3[] =>
    list.map((entry) => {
      const [x, y, z] = entry.map((part) => Math.max(least, Math.round((1e5 * part) / height) / 1e5 + 0));
      return [x, y, z];
    });
  return {
    height,
    rest,
    place: { ...rest[PELVIS], position: toWorldPoint(rest[PELVIS], [0, sole, 0]) },
    pivots: inHeights(pivots),
    centers: inHeights(boxes.map(({ middle }, index) => add(pivots[index], middle))),
    sizes: inHeights(
      boxes.map(({ size }) => size),
      0.005,
    ),
  };
}
