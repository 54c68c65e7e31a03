// A collider's shape, in the frame of its node and with that node's scale worked in.
import { cos, sin, TAU } from '../../../../engine/math/trigonometry.ts';
import { dot, length, type Vec3 } from '../../../../engine/math/vector.ts';
import { convexHull } from '../../../../engine/shapes/hull.ts';
import type { Shape } from '../../../../engine/shapes/shape.ts';
import { fitHull } from '../../../building/fit-hull.ts';
import { SMALLEST } from '../../../catalog/inputs.ts';
import { quote } from '../../../values/names.ts';
import type { Entry } from '../file/entry.ts';
import { carryPoint, compose, localTransform, poseOfTransform, seenFrom, type Transform } from '../file/transform.ts';
import type { TreeNode } from '../file/tree.ts';
import type { Reading } from './reading.ts';
import { surfaceOf, type Surface } from './surfaces.ts';

/** A hull with no more points than this is kept exactly. */
const MOST_CORNERS = 128;
/** What finding a hull costs, in points read. */
const HULL_COST = 200;
/** In metres. */
const FARTHEST = 1e6;
const SIDES = 16;
/** In metres: the side of the square that stands for an endless plane. */
const WIDE = 1000;

interface Job {
  readonly reading: Reading;
  /** From the node's space to its unscaled frame. */
  readonly stretch: Transform;
  readonly moves: boolean;
  readonly lose: (cause: string) => undefined;
}

function hullOf(points: readonly Vec3[], { reading, lose }: Job): Shape | undefined {
  reading.spend(HULL_COST);
  if (!points.every((point) => length(point) < FARTHEST)) return lose('A hull that reaches over 1,000 km is left out.');
  const exact = points.length <= MOST_CORNERS ? convexHull(points)?.vertices : undefined;
  const corners = exact ?? fitHull(points);
  if (corners.length < 4) return lose('A collider with no size is left out.');
  if (!exact) lose(`A hull that is flat, or has over ${MOST_CORNERS} points, is fitted with a simpler one.`);
  return { type: 'hull', points: corners };
}

function surfaceShape(surface: Surface, isConvex: boolean, job: Job): Shape | undefined {
  if (!isConvex && job.moves) job.lose('A dynamic body cannot collide by triangles, so it collides by their hull.');
  if (isConvex || job.moves) return hullOf(surface.points, job);
  return surface.triangles.length > 0
    ? { type: 'mesh', ...surface }
    : job.lose('A mesh with no triangles is left out.');
}

const ring = (radius: number, y: number): Vec3[] =>
  Array.from({ length: SIDES }, (_, i) => [radius * cos((i * TAU) / SIDES), y, radius * sin((i * TAU) / SIDES)]);

const halfBall = (radius: number, y: number, side: 1 | -1): Vec3[] => [
  ...[0, 1, 2].flatMap((i) => ring(radius * cos((i * TAU) / 12), y + side * radius * sin((i * TAU) / 12))),
  [0, y + side * radius, 0],
];

function roundSizes(type: string, sizes: Entry, { dialect: { isOmi, hasCoreShapes } }: Reading) {
  const radius = sizes.get('radius').number(type === 'sphere' || isOmi || hasCoreShapes ? 0.5 : 0.25, 0);
  const [top, bottom] = ['radiusTop', 'radiusBottom'].map((key) => sizes.get(key).number(radius, 0));
  if (type === 'sphere') return { top, bottom, height: 0 };
  // OMI measures a capsule from tip to tip, unless it gives two radii as Khronos does.
  const countsCaps = isOmi && type === 'capsule' && !sizes.get('radiusTop').exists;
  const usual = isOmi || hasCoreShapes ? (type === 'cylinder' || countsCaps ? 2 : 1) : 0.5;
  return { top, bottom, height: Math.max(0, sizes.get('height').number(usual, 0) - (countsCaps ? 2 * radius : 0)) };
}

const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-4 * Math.max(a, b);
const sized = (value: number): number => Math.max(SMALLEST, value);

function implicitShape(shape: Entry, job: Job): Shape | undefined {
  const { reading, stretch, lose } = job;
  const type = shape.get('type').word();
  const sizes = shape.get(type);
  const [x, y, z] = stretch.map(length);
  const isSheared = [0, 1, 2].some(
    (i) => Math.abs(dot(stretch[i], stretch[(i + 1) % 3])) > 1e-4 * (x * x + y * y + z * z),
  );
  const stretched = (points: readonly Vec3[]): Vec3[] => points.map((point) => carryPoint(stretch, point));

  if (type === 'convex' || type === 'trimesh') {
    return surfaceShape(surfaceOf([{ index: sizes.get('mesh'), transform: stretch }], reading), type === 'convex', job);
  }
  if (type === 'box') {
    const size = sizes.get('size').numbers<Vec3>([1, 1, 1]);
    if (size.some((side) => side < 0)) sizes.get('size').refuse('has a side below 0.');
    if (!isSheared) return { type, size: [sized(size[0] * x), sized(size[1] * y), sized(size[2] * z)] };
    const corner = (i: number, axis: number): number => (((i >> axis) & 1) - 0.5) * size[axis];
    return hullOf(stretched(Array.from({ length: 8 }, (_, i) => [corner(i, 0), corner(i, 1), corner(i, 2)])), job);
  }
  if (type === 'plane') {
    if (!sizes.get('sizeX').exists || !sizes.get('sizeZ').exists) lose(`An endless plane is cut to ${WIDE} m.`);
    const [u, v] = ['sizeX', 'sizeZ'].map((key) => sizes.get(key).number(WIDE, 0) / 2);
    const points = stretched([
      [-u, 0, -v],
      [-u, 0, v],
      [u, 0, v],
      [u, 0, -v],
    ]);
    return surfaceShape(
      {
        points,
        triangles: [
          [0, 1, 2],
          [0, 2, 3],
        ],
      },
      false,
      job,
    );
  }
  if (type !== 'sphere' && type !== 'capsule' && type !== 'cylinder') {
    return lose(`A shape of the unknown type ${quote(type)} is left out.`);
  }
  const { top, bottom, height } = roundSizes(type, sizes, reading);
  if (top === bottom && !isSheared && isNear(x, z) && (type === 'cylinder' || isNear(x, y))) {
    const radius = sized(top * x);
    return type === 'sphere' ? { type, radius } : { type, radius, length: sized(height * y) };
  }
  lose('A round shape that tapers or is scaled unevenly becomes a hull with flat sides.');
  const end = (radius: number, side: 1 | -1): Vec3[] =>
    type === 'cylinder' ? ring(radius, (side * height) / 2) : halfBall(radius, (side * height) / 2, side);
  return hullOf(stretched([...end(top, 1), ...end(bottom, -1)]), job);
}

function meshesUnder(node: TreeNode, transform: Transform, reading: Reading): { index: Entry; transform: Transform }[] {
  reading.spend(1);
  const index = node.entry.get('mesh');
  return [
    ...(index.exists ? [{ index, transform }] : []),
    ...node.children.flatMap((child) => meshesUnder(child, compose(transform, localTransform(child.entry)), reading)),
  ];
}

export const geometryOf = (collider: Entry, { dialect }: Reading): Entry =>
  dialect.isOmi ? collider : collider.get('geometry');

/** `owner` names the body in what is lost. */
export function shapeOf(node: TreeNode, owner: string, moves: boolean, reading: Reading): Shape | undefined {
  const { dialect, tree, source, losses } = reading;
  const geometry = geometryOf(dialect.bodyOf(node.entry).get('collider'), reading);
  const stretch = seenFrom(poseOfTransform(node.world), node.world);
  const job: Job = { reading, stretch, moves, lose: (cause) => void losses.add(cause, owner) };
  if (stretch.every((axis) => length(axis) < 1e-12))
    return job.lose('A collider that is scaled to nothing is left out.');
  // OMI writes -1 for a collider that only groups others.
  if (dialect.isOmi && geometry.get('shape').number(-1) < 0) return undefined;
  if (geometry.get('shape').exists) return implicitShape(geometry.get('shape').follow(dialect.shapes), job);
  if (!geometry.get('mesh').exists && !geometry.get('node').exists) geometry.refuse('names no shape, mesh or node.');
  const meshes = geometry.get('mesh').exists
    ? [{ index: geometry.get('mesh'), transform: stretch }]
    : meshesUnder(tree.all[geometry.get('node').indexIn(source.root.get('nodes'))], stretch, reading);
  return surfaceShape(surfaceOf(meshes, reading), geometry.get('convexHull').flag(), job);
}
