import { convexHull } from '../shapes/hull.ts';
import type { Shape } from '../shapes/shape.ts';
import {
  amount,
  listOf,
  positive,
  quaternion,
  record,
  refuse,
  typeOf,
  vector,
  vectorOf,
  wholeWithin,
  type Reader,
} from './readers.ts';

const points = listOf(vector);

const readShape: Reader<Shape> = (value, name) => {
  const kind = typeOf(value, name, ['box', 'sphere', 'capsule', 'cylinder', 'hull', 'mesh']);
  const type = () => kind;
  switch (kind) {
    case 'box':
      return { ...record({ type, size: vectorOf(positive) }, 'size')(value, name), type: kind };
    case 'sphere':
      return { ...record({ type, radius: positive }, 'radius')(value, name), type: kind };
    case 'capsule':
    case 'cylinder': {
      const length = kind === 'capsule' ? amount : positive;
      return { ...record({ type, radius: positive, length }, 'radius', 'length')(value, name), type: kind };
    }
    case 'hull': {
      const hull = record({ type, points }, 'points')(value, name);
      if (!convexHull(hull.points)) refuse(`${name}.points`, hull.points, 'four or more that are not in one plane');
      return { ...hull, type: kind };
    }
    case 'mesh': {
      const count = points((value as { points?: unknown }).points, `${name}.points`).length;
      const triangles = listOf(vectorOf(wholeWithin(0, count - 1)));
      const mesh = record({ type, points, triangles }, 'points', 'triangles')(value, name);
      if (mesh.triangles.length === 0) refuse(`${name}.triangles`, [], 'one or more');
      return { ...mesh, type: kind };
    }
  }
};

export const placedShape = { shape: readShape, position: vector, quaternion };
export const readPart = record(placedShape, 'shape');
