// The inputs that say what shape a body or a part has.
import { fromEuler } from '../../../engine/math/quaternion.ts';
import type { Pose } from '../../../engine/math/pose.ts';
import { cross, dot, length, normalize, scale, subtract, type Vec3 } from '../../../engine/math/vector.ts';
import type { Shape } from '../../../engine/shapes/shape.ts';
import type { Values, ValuesOf } from '../declaration.ts';
import { choice, group, number, SMALLEST, vector, vectors } from '../inputs.ts';
import { DEGREE } from '../quantities.ts';

const onShapes =
  (...shapes: Shape['type'][]) =>
  (values: Values): boolean =>
    shapes.some((shape) => shape === values.shape);

const SHAPES = { box: 'Box', sphere: 'Sphere', capsule: 'Capsule', cylinder: 'Cylinder', hull: 'Hull', mesh: 'Mesh' };
const DIMENSION = { timing: 'start', quantity: 'length', min: SMALLEST, max: 1e6, slider: [0.01, 5] } as const;

export const shapeInputs = group(
  { section: 'Shape' },
  {
    shape: choice('Shape', 'A hull wraps its points. A mesh is a surface for terrain, and cannot be dynamic.', SHAPES, {
      timing: 'start',
    }),
    size: vector('Size', 'The full edges of a box.', [1, 1, 1], { ...DIMENSION, applies: onShapes('box') }),
    radius: number('Radius', 'Of a sphere, a capsule or a cylinder.', 0.5, {
      ...DIMENSION,
      applies: onShapes('sphere', 'capsule', 'cylinder'),
    }),
    length: number('Length', 'Along local y. The caps of a capsule are not counted.', 1, {
      ...DIMENSION,
      min: 0,
      applies: onShapes('capsule', 'cylinder'),
    }),
    points: vectors('Points', 'The corners of a hull or a mesh, in local axes.', [], {
      quantity: 'length',
      applies: onShapes('hull', 'mesh'),
    }),
    triangles: vectors('Triangles', 'Three numbers for each triangle: its points, counted from 0.', [], {
      integer: true,
      min: 0,
      applies: onShapes('mesh'),
    }),
  },
);

type ShapeValues = ValuesOf<typeof shapeInputs>;

export function shapeOf({ shape: type, size, radius, length, points, triangles }: ShapeValues): Shape {
  if (type === 'box') return { type, size };
  if (type === 'sphere') return { type, radius };
  if (type === 'hull') return { type, points };
  return type === 'mesh' ? { type, points, triangles } : { type, radius, length };
}

export const poseOf = (values: { readonly position: Vec3; readonly rotation: Vec3 }): Pose => ({
  position: values.position,
  quaternion: fromEuler(scale(values.rotation, DEGREE)),
});

function enclosesVolume(points: readonly Vec3[]): boolean {
  if (points.length < 4) return false;
  const offsets = points.map((point) => subtract(point, points[0]));
  const farthest = (size: (offset: Vec3) => number): Vec3 => offsets.reduce((a, b) => (size(b) > size(a) ? b : a));
  const edge = farthest(length);
  const across = farthest((offset) => length(cross(edge, offset)));
  const normal = normalize(cross(edge, across), [0, 0, 0]);
  return offsets.some((offset) => Math.abs(dot(offset, normal)) > 1e-6 * length(edge));
}

/** The input at fault, and what to say of it. */
export type Fault = readonly [input: string | undefined, text: string];

export function shapeFault({ shape, length, points, triangles }: ShapeValues): Fault | undefined {
  if (shape === 'cylinder' && length < SMALLEST) {
    return ['length', 'a cylinder of length 0 has no volume. Give it a length above 0.'];
  }
  if (shape === 'hull' && !enclosesVolume(points)) {
    return ['points', 'the points of the hull enclose no volume. Give at least four that are not in one plane.'];
  }
  if (shape !== 'mesh') return undefined;
  if (triangles.length === 0) return ['triangles', 'the mesh has no triangles. Give it points and triangles.'];
  const stray = triangles.find((corners) => corners.some((corner) => corner >= points.length));
  return (
    stray && [
      'triangles',
      `the triangle [${stray.join(', ')}] names a point that is not among the ${points.length} points. Count them from 0.`,
    ]
  );
}
