// Every geometry here has two attributes besides the usual ones. `edges` holds up to three quantities that fall to zero
// at an outlined edge. `stripe` is the position across and along the band that shows a round body's spin.
import { BufferGeometry, CylinderGeometry, Float32BufferAttribute, SphereGeometry, Vector3 } from 'three';
import { scale, type Vec3 } from '../../../engine/math/vector.ts';
import { convexHull } from '../../../engine/shapes/hull.ts';
import type { Shape } from '../../../engine/shapes/shape.ts';
import { findFacets, type Facets, type Triangle } from './facets.ts';

export type Polyhedron = Extract<Shape, { type: 'hull' | 'mesh' }>;
export type Primitive = 'box' | 'sphere' | 'cylinder';

function trianglesOf(shape: Polyhedron): Triangle[] {
  const { points } = shape;
  if (shape.type === 'mesh') return shape.triangles.map(([a, b, c]) => [points[a], points[b], points[c]]);
  const { vertices = [], faces = [] } = convexHull(points) ?? {};
  return faces.flatMap((face) =>
    face.slice(2).map((corner, i): Triangle => [vertices[face[0]], vertices[face[i + 1]], vertices[corner]]),
  );
}

const UNIT_BOX: Polyhedron = {
  type: 'hull',
  points: [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].flatMap((y) => [-0.5, 0.5].map((z): Vec3 => [x, y, z]))),
};

const knownFacets = new WeakMap<Polyhedron, Facets>();

export function facetsOf(form: Polyhedron | 'box'): Facets {
  const shape = form === 'box' ? UNIT_BOX : form;
  let facets = knownFacets.get(shape);
  if (!facets) knownFacets.set(shape, (facets = findFacets(trianglesOf(shape))));
  return facets;
}

function withBacks({ triangles, normals, sharp, ...rest }: Facets): Facets {
  return {
    ...rest,
    triangles: [...triangles, ...triangles.map(([a, b, c]): Triangle => [c, b, a])],
    normals: [...normals, ...normals.map((normal) => scale(normal, -1))],
    sharp: [...sharp, ...sharp.map((sides) => sides.toReversed())],
  };
}

/** A mesh has no inside, so it is seen from both sides, however its triangles are wound. */
export function facetedGeometry(form: Polyhedron | 'box'): BufferGeometry {
  const { triangles, normals, sharp } =
    form !== 'box' && form.type === 'mesh' ? withBacks(facetsOf(form)) : facetsOf(form);
  const edges = sharp.flatMap((sides) =>
    [0, 1, 2].flatMap((corner) => sides.map((isSharp, side) => (isSharp && side !== corner ? 0 : 1))),
  );
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(triangles.flat(2), 3))
    .setAttribute('normal', new Float32BufferAttribute(normals.map((normal) => [normal, normal, normal]).flat(2), 3))
    .setAttribute('edges', new Float32BufferAttribute(edges, 3))
    .setAttribute('stripe', new Float32BufferAttribute(new Float32Array(6 * triangles.length).fill(1), 2));
}

function roundGeometry(
  geometry: BufferGeometry,
  edgesAt: (position: Vector3, normal: Vector3) => Vec3,
): BufferGeometry {
  const [positions, normals] = [geometry.getAttribute('position'), geometry.getAttribute('normal')];
  const edges: number[] = [];
  const stripe: number[] = [];
  for (let i = 0; i < positions.count; i++) {
    const position = new Vector3().fromBufferAttribute(positions, i);
    edges.push(...edgesAt(position, new Vector3().fromBufferAttribute(normals, i)));
    stripe.push(position.x, position.z);
  }
  return geometry
    .setAttribute('edges', new Float32BufferAttribute(edges, 3))
    .setAttribute('stripe', new Float32BufferAttribute(stripe, 2));
}

/** A `tube` is a capsule's middle: a cylinder with no ends and no rims. */
export function unitGeometry(kind: Primitive | 'tube', segments: number): BufferGeometry {
  switch (kind) {
    case 'box':
      return facetedGeometry('box');
    case 'sphere':
      return roundGeometry(new SphereGeometry(1, segments, segments / 2), () => [1, 1, 1]);
    case 'tube':
      return roundGeometry(new CylinderGeometry(1, 1, 1, segments, 1, true), () => [1, 1, 1]);
    case 'cylinder':
      return roundGeometry(new CylinderGeometry(1, 1, 1, segments), ({ x, y, z }, normal) =>
        normal.y === 0 ? [0.5 - y, 0.5 + y, 1] : [1 - Math.hypot(x, z), 1, 1],
      );
  }
}
