// Rough sizes and weights of bodies, good enough to choose starting values by.
import { toLocalPoint, toWorldPoint, type Pose } from '../../engine/math/pose.ts';
import { IDENTITY } from '../../engine/math/quaternion.ts';
import { add, distance, length, scale, subtract, ZERO, type Vec3 } from '../../engine/math/vector.ts';
import { massProperties } from '../../engine/shapes/mass.ts';
import type { Part, Shape } from '../../engine/shapes/shape.ts';
import type { GraphNode } from '../analysis/graph.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import { partsOf } from '../catalog/bodies/body.ts';
import { poseOf } from '../catalog/bodies/shape-inputs.ts';

export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

const each = (part: (axis: number) => number): Vec3 => [part(0), part(1), part(2)];

export const boundsOfPoints = (points: readonly Vec3[]): Bounds => ({
  min: each((i) => points.reduce((least, point) => Math.min(least, point[i]), points[0]?.[i] ?? 0)),
  max: each((i) => points.reduce((most, point) => Math.max(most, point[i]), points[0]?.[i] ?? 0)),
});

function shapeBounds(shape: Shape): Bounds {
  const around = (half: Vec3): Bounds => ({ min: scale(half, -1), max: half });
  if (shape.type === 'box') return around(scale(shape.size, 0.5));
  if (shape.type === 'hull' || shape.type === 'mesh') return boundsOfPoints(shape.points);
  const shaft = shape.type === 'sphere' ? 0 : shape.length / 2;
  return around([shape.radius, shaft + (shape.type === 'cylinder' ? 0 : shape.radius), shape.radius]);
}

const poseOfPart = ({ position = ZERO, quaternion = IDENTITY }: Part): Pose => ({ position, quaternion });

/** Of a box around each part, in the frame of their body. */
export const cornersOf = (parts: readonly Part[]): Vec3[] =>
  parts.flatMap((part) => {
    const { min, max } = shapeBounds(part.shape);
    return Array.from({ length: 8 }, (_, bits) =>
      toWorldPoint(
        poseOfPart(part),
        each((i) => (bits & (1 << i) ? max : min)[i]),
      ),
    );
  });

export class Bulk {
  readonly values: BodyValues;
  readonly pose: Pose;
  private readonly parts: readonly Part[];

  constructor(body: GraphNode) {
    this.values = body.values as BodyValues;
    this.pose = poseOf(this.values);
    this.parts = partsOf(this.values);
  }

  /** In rig space. */
  get bounds(): Bounds {
    return boundsOfPoints(cornersOf(this.parts).map((corner) => toWorldPoint(this.pose, corner)));
  }

  get radius(): number {
    const { min, max } = this.bounds;
    return distance(min, max) / 2;
  }

  /** Zero for a body that forces do not move. */
  get mass(): number {
    const { motion, density, mass } = this.values;
    if (motion !== 'dynamic') return 0;
    return density === null ? mass : density * massProperties(this.parts).volume;
  }

  /** Whether it is a cylinder that is wider than it is long. */
  get isDisc(): boolean {
    return this.values.shape === 'cylinder' && this.values.length < 2 * this.values.radius;
  }

  nearestPoint(to: Vec3): Vec3 {
    const inBody = toLocalPoint(this.pose, to);
    const candidates = this.parts.map((part) => {
      const point = toLocalPoint(poseOfPart(part), inBody);
      return toWorldPoint(poseOfPart(part), nearestOnShape(part.shape, point));
    });
    return toWorldPoint(
      this.pose,
      candidates.reduce((a, b) => (distance(b, inBody) < distance(a, inBody) ? b : a)),
    );
  }
}

/** Hulls and meshes count as their boxes. */
function nearestOnShape(shape: Shape, point: Vec3): Vec3 {
  const { min, max } = shapeBounds(shape);
  const boxed = each((i) => Math.min(max[i], Math.max(min[i], point[i])));
  if (!('radius' in shape)) return boxed;
  const half = shape.type === 'sphere' ? 0 : shape.length / 2;
  const core: Vec3 = [0, Math.min(half, Math.max(-half, point[1])), 0];
  const out: Vec3 = shape.type === 'cylinder' ? [point[0], 0, point[2]] : subtract(point, core);
  return add(core, scale(out, shape.radius / Math.max(shape.radius, length(out))));
}

/** Where two bodies touch, or the middle of the gap between them. */
export function meetingPoint(a: Bulk, b: Bulk): Vec3 {
  const [small, large] = a.radius < b.radius ? [a, b] : [b, a];
  let [onSmall, onLarge] = [small.pose.position, small.pose.position];
  for (let i = 0; i < 8; i++) {
    onLarge = large.nearestPoint(onSmall);
    onSmall = small.nearestPoint(onLarge);
  }
  return scale(add(onSmall, onLarge), 0.5);
}
