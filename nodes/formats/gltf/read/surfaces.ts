// The triangles of meshes.
import type { Vec3 } from '../../../../engine/math/vector.ts';
import type { Entry } from '../file/entry.ts';
import { carryPoint, isMirrored, type Transform } from '../file/transform.ts';
import type { Reading } from './reading.ts';

const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

export interface Surface {
  readonly points: Vec3[];
  readonly triangles: Vec3[];
}

function trianglesOf(corners: readonly number[], mode: number): Vec3[] {
  const triangles: Vec3[] = [];
  for (let i = 2; i < corners.length; i++) {
    const [first, second, third] = [corners[i - 2], corners[i - 1], corners[i]];
    if (mode === TRIANGLES && i % 3 === 2) triangles.push([first, second, third]);
    if (mode === STRIP) triangles.push(i % 2 === 0 ? [first, second, third] : [second, first, third]);
    if (mode === FAN) triangles.push([corners[0], second, third]);
  }
  return triangles;
}

/** Joins placed meshes into one surface, in which each point appears once. */
export function surfaceOf(meshes: readonly { index: Entry; transform: Transform }[], reading: Reading): Surface {
  const { source } = reading;
  const surface: Surface = { points: [], triangles: [] };
  const numberOf = new Map<string, number>();
  for (const { index, transform } of meshes) {
    for (const primitive of index.follow(source.root.get('meshes')).get('primitives').items()) {
      const [position, indices] = [primitive.get('attributes').get('POSITION'), primitive.get('indices')];
      const { values, width } = source.accessor(position);
      if (width !== 3) position.refuse('must refer to points of three numbers.');
      const order = indices.exists ? source.accessor(indices).values : undefined;
      reading.spend(1 + (values.length + (order?.length ?? 0)) / 3);
      const numbers = Array.from({ length: values.length / 3 }, (_, i) => {
        // Seven digits are all that a 32-bit number holds.
        const [x, y, z] = [0, 1, 2].map((axis) => Number(values[3 * i + axis].toPrecision(7)));
        const point = carryPoint(transform, [x, y, z]);
        const key = point.join();
        if (!numberOf.has(key)) numberOf.set(key, surface.points.push(point) - 1);
        return numberOf.get(key)!;
      });
      const corners = order
        ? Array.from(order, (i) => numbers[i] ?? indices.refuse('names a point that the mesh lacks.'))
        : numbers;
      const isFlipped = isMirrored(transform);
      for (const [a, b, c] of trianglesOf(corners, primitive.get('mode').whole(TRIANGLES))) {
        if (a !== b && b !== c && c !== a) surface.triangles.push(isFlipped ? [a, c, b] : [a, b, c]);
      }
    }
  }
  return surface;
}
