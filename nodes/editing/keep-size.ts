import { add, scale, subtract, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import { tidy, tidyPoint, writeNode } from '../building/write.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import { shapeFault, shapeOf } from '../catalog/bodies/shape-inputs.ts';
import type { ParamChanges } from '../document/edits.ts';
import type { Rig } from '../document/rig.ts';
import { boundsOfPoints, cornersOf } from './bulk.ts';

const NO_SIZES = { size: undefined, radius: undefined, length: undefined };
/** A flat mesh still makes a solid. In metres. */
const THINNEST = 0.01;

function sizesLike(old: BodyValues, shape: BodyValues['shape']): ParamChanges {
  const { min, max } = boundsOfPoints(cornersOf([{ shape: shapeOf(old) }]));
  const [x, y, z] = subtract(max, min).map((side) => tidy(Math.max(side, THINNEST)));
  const radius = Math.min(x, z) / 2;
  switch (shape) {
    case 'box':
      return { size: [x, y, z] };
    case 'sphere':
      return { radius: Math.min(radius, y / 2) };
    case 'cylinder':
      return { radius, length: y };
    case 'capsule':
      return { radius: Math.min(radius, y / 2), length: tidy(Math.max(0, y - 2 * radius)) };
    default: {
      const corners = cornersOf([{ shape: { type: 'box', size: [x, y, z] } }]);
      return { points: corners.map((corner): Vec3 => tidyPoint(add(corner, scale(add(min, max), 0.5)))) };
    }
  }
}

/** Gives a body or a part whose shape has just been changed the bulk that it had `before`. */
export function keepSize(before: Rig, after: Rig, id: string): Rig {
  const [old, now] = [before, after].map((rig) => analyze(rig).nodes.get(id));
  if (!old || !now || !['body', 'part'].includes(now.type?.type ?? '')) return after;
  const [was, { shape, points }] = [old.values as BodyValues, now.values as BodyValues];
  // Points that were typed or came from a model are worth more than the corners of a box.
  const hasPoints = shape === 'mesh' || (shape === 'hull' && points.length > 0);
  if (was.shape === shape || hasPoints || shapeFault(was)) return after;
  return writeNode(after, id, { ...NO_SIZES, ...sizesLike(was, shape) });
}
