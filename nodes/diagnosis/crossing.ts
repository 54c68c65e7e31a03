// Two bars that are drawn across each other are most often about to be hinged.
import { toWorldPoint } from '../../engine/math/pose.ts';
import { add, cross, dot, length, normalize, scale, subtract, type Vec3 } from '../../engine/math/vector.ts';
import type { GraphNode } from '../analysis/graph.ts';
import { positive, tidyDirection, tidyPoint } from '../building/write.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import { partsOf } from '../catalog/bodies/body.ts';
import { poseOf } from '../catalog/bodies/shape-inputs.ts';
import { makerOf } from '../document/address.ts';
import { boundsOfPoints, cornersOf } from '../editing/bulk.ts';
import { mendOf, type Mend } from './mend.ts';

/** A bar is at least this many times as long as it is wide. */
const SLENDER = 3;
/** The sine of the angle below which two bars lie along each other. */
const PARALLEL = 0.1;

interface Bar {
  readonly middle: Vec3;
  readonly along: Vec3;
  /** From the middle to just beyond an end. */
  readonly reach: number;
}

function barOf(node: GraphNode): Bar | undefined {
  const values = node.values as BodyValues;
  const { min, max } = boundsOfPoints(cornersOf(partsOf(values)));
  const size = subtract(max, min);
  const [long, wide] = size.toSorted((a, b) => b - a);
  if (long < SLENDER * wide || makerOf(node.id) !== undefined) return undefined;
  const centre = scale(add(min, max), 0.5);
  const beyond = add(centre, [+(size[0] === long), +(size[1] === long), +(size[2] === long)]);
  const [middle, ahead] = [centre, beyond].map((point) => toWorldPoint(poseOf(values), point));
  return { middle, along: subtract(ahead, middle), reach: (long + wide) / 2 };
}

/** A hinge where the centre lines of two bodies cross, if both are bars. */
export function hingeAtCrossing(holder: GraphNode, held: GraphNode): Mend[] {
  const [a, b] = [barOf(holder), barOf(held)];
  if (!a || !b) return [];
  const normal = cross(a.along, b.along);
  if (length(normal) < PARALLEL) return [];
  const gap = subtract(b.middle, a.middle);
  const [onA, onB] = [b, a].map(({ along }) => dot(cross(gap, along), normal) / dot(normal, normal));
  if (Math.abs(onA) > a.reach || Math.abs(onB) > b.reach) return [];
  const anchor = scale(add(add(a.middle, scale(a.along, onA)), add(b.middle, scale(b.along, onB))), 0.5);
  const params = { anchor: tidyPoint(anchor), axis: tidyDirection(positive(normalize(normal))) };
  return mendOf('Hinge them where they cross', { do: 'hinge', a: holder.id, b: held.id, params });
}
