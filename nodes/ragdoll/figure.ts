// A ragdoll's build: where its segments are in the zero pose, and their shapes and masses.
import { add, scale, subtract, type Vec3 } from '../../engine/math/vector.ts';
import type { Shape } from '../../engine/shapes/shape.ts';
import { GYRATION, MASS_SHARES, SEGMENTS, type Segment, type SegmentKind } from './anatomy.ts';
import type { Bone } from './posture.ts';

/** One entry for each segment, in the zero pose, in units of the figure's height from the ground between its feet. */
export interface Proportions {
  /** The joint that it hangs by. For the pelvis, the point between the hips. */
  readonly pivots: readonly Vec3[];
  /** The middle and the edges of the box that its shape fills. */
  readonly centers: readonly Vec3[];
  readonly sizes: readonly Vec3[];
}

const ADULT_LEFT: Readonly<Record<SegmentKind, readonly [pivot: Vec3, center: Vec3, size: Vec3]>> = {
  pelvis: [
    [0, 0.53, 0],
    [0, 0.562, 0],
    [0.18, 0.135, 0.12],
  ],
  chest: [
    [0, 0.62, 0],
    [0, 0.738, 0],
    [0.184, 0.226, 0.13],
  ],
  head: [
    [0, 0.86, 0],
    [0, 0.932, 0.006],
    [0.136, 0.136, 0.136],
  ],
  upperArm: [
    [0.122, 0.812, 0],
    [0.122, 0.724, 0],
    [0.054, 0.23, 0.054],
  ],
  forearm: [
    [0.122, 0.636, 0],
    [0.122, 0.566, 0],
    [0.044, 0.184, 0.044],
  ],
  hand: [
    [0.122, 0.49, 0],
    [0.122, 0.446, 0],
    [0.042, 0.09, 0.042],
  ],
  thigh: [
    [0.052, 0.53, 0],
    [0.052, 0.413, 0],
    [0.082, 0.304, 0.082],
  ],
  shin: [
    [0.052, 0.285, 0],
    [0.052, 0.17, 0],
    [0.06, 0.286, 0.06],
  ],
  foot: [
    [0.052, 0.04, 0],
    [0.052, 0.02, 0.032],
    [0.054, 0.04, 0.136],
  ],
};

const adult = (column: number): Vec3[] =>
  SEGMENTS.map(({ kind, side }) => {
    const [x, y, z] = ADULT_LEFT[kind][column];
    return [side < 0 && column < 2 ? -x : x, y, z];
  });

export const ADULT: Proportions = { pivots: adult(0), centers: adult(1), sizes: adult(2) };

/** The outlines of the torso within its box: the height and the girth of each ring. */
const RINGS: Readonly<Partial<Record<SegmentKind, readonly (readonly [number, number])[]>>> = {
  pelvis: [
    [-0.5, 0.6],
    [-0.15, 1],
    [0.5, 0.8],
  ],
  chest: [
    [-0.5, 0.76],
    [0.24, 1],
    [0.5, 0.74],
  ],
};
const OCTAGON = [
  [1, 0.5],
  [0.62, 1],
  [-0.62, 1],
  [-1, 0.5],
  [-1, -0.5],
  [-0.62, -1],
  [0.62, -1],
  [1, -0.5],
];

function shapeIn(kind: SegmentKind, size: Vec3): Shape {
  const [x, y, z] = size;
  const rings = RINGS[kind];
  if (rings) {
    const points = rings.flatMap(([height, girth]) =>
      OCTAGON.map(([across, along]): Vec3 => [(across * girth * x) / 2, height * y, (along * girth * z) / 2]),
    );
    return { type: 'hull', points };
  }
  if (kind === 'foot') return { type: 'box', size };
  if (kind === 'head') return { type: 'sphere', radius: x / 2 };
  return { type: 'capsule', radius: x / 2, length: Math.max(0, y - x) };
}

export interface Limb extends Bone {
  readonly segment: Segment;
  readonly shape: Shape;
  readonly mass: number;
  /** Of inertia, about any axis. */
  readonly moment: number;
}

export interface Figure {
  /** By segment. A hand or a foot may be missing. */
  readonly limbs: readonly (Limb | undefined)[];
  /** From the ground to the hips. */
  readonly legLength: number;
}

export interface Build {
  readonly height: number;
  readonly mass: number;
  readonly hands: boolean;
  readonly feet: boolean;
  readonly pivots: readonly Vec3[] | null;
  readonly centers: readonly Vec3[] | null;
  readonly sizes: readonly Vec3[] | null;
}

export function figureOf(build: Build): Figure {
  const [pivots, centers, sizes] = (['pivots', 'centers', 'sizes'] as const).map((list) =>
    (build[list] ?? ADULT[list]).map((entry) => scale(entry, build.height)),
  );
  const shares = SEGMENTS.map(({ kind }) => MASS_SHARES[kind]);
  const isMissing = ({ kind }: Segment): boolean =>
    (kind === 'hand' && !build.hands) || (kind === 'foot' && !build.feet);
  // The segment above grows to where the missing one ended.
  for (const { index, parent } of SEGMENTS.filter(isMissing)) {
    const growth = centers[parent][1] - sizes[parent][1] / 2 - (centers[index][1] - sizes[index][1] / 2);
    sizes[parent] = add(sizes[parent], [0, growth, 0]);
    centers[parent] = subtract(centers[parent], [0, growth / 2, 0]);
    shares[parent] += shares[index];
  }
  const limbs = SEGMENTS.map((segment) => {
    const { index, parent, kind } = segment;
    if (isMissing(segment)) return undefined;
    const [mass, radius] = [shares[index] * build.mass, GYRATION[kind] * build.height];
    return {
      segment,
      shape: shapeIn(kind, sizes[index]),
      mass,
      moment: mass * radius * radius,
      inSelf: subtract(pivots[index], centers[index]),
      inParent: subtract(pivots[index], centers[Math.max(parent, 0)]),
    };
  });
  return { limbs, legLength: pivots[0][1] };
}
