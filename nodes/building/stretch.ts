import { toWorldPoint } from '../../engine/math/pose.ts';
import type { Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import type { Values } from '../catalog/declaration.ts';
import type { ParamChanges } from '../document/edits.ts';
import type { Rig } from '../document/rig.ts';
import { tidy, tidyPoint, writeNode } from './write.ts';

const SMALLEST_SIZE = 1e-3;

const times = (a: Vec3, b: Vec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
const asSize = (value: number): number => Math.max(SMALLEST_SIZE, tidy(value));

/** The parameters of a body's or a part's shape, stretched along its own axes. A round shape stays round. */
export function stretchedShape(values: Values, factors: Vec3): ParamChanges {
  const { shape, size, radius, length, points } = values as BodyValues;
  if (shape === 'box') return { size: times(size, factors).map(asSize) };
  if (shape === 'hull' || shape === 'mesh') return { points: points.map((point) => tidyPoint(times(point, factors))) };
  const [x, y, z] = factors;
  const girth = asSize(radius * ((shape === 'sphere' ? factors : [x, z]).find((factor) => factor !== 1) ?? 1));
  if (shape === 'sphere') return { radius: girth };
  if (shape === 'cylinder') return { radius: girth, length: asSize(length * y) };
  // The height of a capsule takes in its caps.
  return { radius: girth, length: y === 1 ? length : Math.max(0, tidy((length + 2 * radius) * y - 2 * girth)) };
}

/** Stretches a body's own shape, or a part's, and moves it so that its local point `fixed` stays where it is. */
export function stretchBody(rig: Rig, id: string, factors: Vec3, fixed: Vec3): Rig {
  const { start } = analyze(rig);
  const origin = times(fixed, [1 - factors[0], 1 - factors[1], 1 - factors[2]]);
  const position = tidyPoint(toWorldPoint(start.pose(id), origin));
  return writeNode(rig, id, { position, ...stretchedShape(start.values(id), factors) });
}
