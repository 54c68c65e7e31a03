// Triangles that draw a shape.
import { cos, sin, TAU } from '../../../../engine/math/trigonometry.ts';
import type { Vec3 } from '../../../../engine/math/vector.ts';
import { convexHull } from '../../../../engine/shapes/hull.ts';
import type { Shape } from '../../../../engine/shapes/shape.ts';

const [SIDES, QUARTER] = [32, 8];

export interface ShapeMesh {
  readonly points: readonly Vec3[];
  /** Without them, glTF shades each triangle flat. */
  readonly normals?: readonly Vec3[];
  readonly triangles: readonly Vec3[];
}

/** A circle about y, and the outward and upward parts of its normals. */
type Ring = readonly [radius: number, y: number, outward: number, upward: number];

/** The rings run from the bottom to the top. */
function turned(rings: readonly Ring[]): ShapeMesh {
  const around = (across: number, y: number): Vec3[] =>
    Array.from({ length: SIDES }, (_, i) => [across * sin((i * TAU) / SIDES), y, across * cos((i * TAU) / SIDES)]);
  const triangles: Vec3[] = [];
  rings.slice(1).forEach(([radius, y], below) => {
    if (radius === rings[below][0] && y === rings[below][1]) return;
    for (let i = 0; i < SIDES; i++) {
      const [here, next] = [below * SIDES + i, below * SIDES + ((i + 1) % SIDES)];
      if (rings[below][0] > 0) triangles.push([here, next, next + SIDES]);
      if (radius > 0) triangles.push([here, next + SIDES, here + SIDES]);
    }
  });
  return {
    points: rings.flatMap(([radius, y]) => around(radius, y)),
    normals: rings.flatMap(([, , outward, upward]) => around(outward, upward)),
    triangles,
  };
}

function capsule(radius: number, length: number): ShapeMesh {
  const top = Array.from({ length: QUARTER + 1 }, (_, i): Ring => {
    const [outward, upward] = [sin(((QUARTER - i) * TAU) / 4 / QUARTER), sin((i * TAU) / 4 / QUARTER)];
    return [radius * outward, length / 2 + radius * upward, outward, upward];
  });
  return withBottom(top);
}

const withBottom = (top: readonly Ring[]): ShapeMesh =>
  turned([...top.map(([radius, y, outward, upward]): Ring => [radius, -y, outward, -upward]).reverse(), ...top]);

function wrapped(points: readonly Vec3[]): ShapeMesh {
  const { vertices = [], faces = [] } = convexHull(points) ?? {};
  const triangles = faces.flatMap((face) => face.slice(2).map((last, i): Vec3 => [face[0], face[i + 1], last]));
  return { points: vertices, triangles };
}

const CUBE = wrapped([-0.5, 0.5].flatMap((x) => [-0.5, 0.5].flatMap((y) => [-0.5, 0.5].map((z): Vec3 => [x, y, z]))));

export function meshOfShape(shape: Shape): ShapeMesh {
  switch (shape.type) {
    case 'box': {
      const [wide, tall, deep] = shape.size;
      return { ...CUBE, points: CUBE.points.map(([x, y, z]) => [x * wide, y * tall, z * deep]) };
    }
    case 'sphere':
      return capsule(shape.radius, 0);
    case 'capsule':
      return capsule(shape.radius, shape.length);
    case 'cylinder': {
      const [radius, y] = [shape.radius, shape.length / 2];
      return withBottom([
        [radius, y, 1, 0],
        [radius, y, 0, 1],
        [0, y, 0, 1],
      ]);
    }
    case 'hull':
      return wrapped(shape.points);
    case 'mesh':
      return shape;
  }
}
