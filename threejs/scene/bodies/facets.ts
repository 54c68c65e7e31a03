// The flat faces and sharp edges of a triangle soup: what is outlined on screen, and what the pointer snaps to.
import { add, cross, dot, length, normalize, scale, subtract, ZERO, type Vec3 } from '../../../engine/math/vector.ts';

export type Triangle = readonly [Vec3, Vec3, Vec3];

export interface Facets {
  readonly triangles: readonly Triangle[];
  readonly normals: readonly Vec3[];
  /** For each triangle, whether the edge opposite each of its corners is a crease or a border. */
  readonly sharp: readonly (readonly boolean[])[];
  readonly edges: readonly (readonly [Vec3, Vec3])[];
  readonly faces: readonly { readonly center: Vec3; readonly normal: Vec3 }[];
}

/** The cosine of one degree. */
const COPLANAR = 0.99985;

export function findFacets(triangles: readonly Triangle[]): Facets {
  const areas = triangles.map(([a, b, c]) => cross(subtract(b, a), subtract(c, a)));
  const normals = areas.map((area) => normalize(area));
  const sides = triangles.map((triangle) =>
    [0, 1, 2].map((i) => [triangle[(i + 1) % 3], triangle[(i + 2) % 3]] as const),
  );
  const owners = new Map(sides.flatMap((three, index) => three.map(([from, to]) => [`${from}/${to}`, index] as const)));
  const across = sides.map((three) => three.map(([from, to]) => owners.get(`${to}/${from}`) ?? -1));
  const sharp = across.map((three, index) =>
    three.map((other) => other < 0 || dot(normals[index], normals[other]) < COPLANAR),
  );

  const faces = [];
  const seen = new Set<number>();
  for (let first = 0; first < triangles.length; first++) {
    if (seen.has(first)) continue;
    let [moment, area] = [ZERO, 0];
    const face = new Set([first]);
    for (const index of face) {
      seen.add(index);
      moment = add(moment, scale(triangles[index].reduce(add), length(areas[index]) / 3));
      area += length(areas[index]);
      across[index].forEach((other, side) => sharp[index][side] || face.add(other));
    }
    if (area > 0) faces.push({ center: scale(moment, 1 / area), normal: normals[first] });
  }

  const edges = sides.flatMap((three, index) =>
    three.filter((_, side) => sharp[index][side] && across[index][side] < index),
  );
  return { triangles, normals, sharp, edges, faces };
}
