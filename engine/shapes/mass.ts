import type { Tensor } from '../bodies/definition.ts';
import { fromBasis, IDENTITY, rotate, type Quat } from '../math/quaternion.ts';
import { add, cross, dot, scale, subtract, X_AXIS, Y_AXIS, Z_AXIS, ZERO, type Vec3 } from '../math/vector.ts';
import { convexHull } from './hull.ts';
import type { Part, Shape } from './shape.ts';

export interface MassProperties {
  volume: number;
  centroid: Vec3;
  /** Of one kilogram, about the centroid, in the body's axes. */
  inertia: Tensor;
}

/** A piece of a solid. Its second moment about its own centre, ∫ r rᵀ dV / V, is the sum of s sᵀ over `spreads`. */
interface Lump {
  readonly volume: number;
  readonly centre: Vec3;
  readonly spreads: readonly Vec3[];
}

/** Parts with no volume, such as meshes, turn like a ball one metre across. */
const HOLLOW: MassProperties = { volume: 0, centroid: ZERO, inertia: [0.1, 0.1, 0.1, 0, 0, 0] };

/** Exact for uniform solids. Where parts overlap, the overlap counts twice. */
export function massProperties(parts: readonly Part[]): MassProperties {
  const lumps = parts.flatMap(({ shape, position = ZERO, quaternion = IDENTITY }) =>
    lumpsOf(shape).map(({ volume, centre, spreads }) => ({
      volume,
      centre: add(position, rotate(quaternion, centre)),
      spreads: spreads.map((spread) => rotate(quaternion, spread)),
    })),
  );
  const volume = lumps.reduce((sum, lump) => sum + lump.volume, 0);
  if (!(volume > 0)) return { ...HOLLOW };
  const centroid = lumps.reduce((sum, lump) => add(sum, scale(lump.centre, lump.volume / volume)), ZERO);

  function moment(i: number, j: number): number {
    let sum = 0;
    for (const lump of lumps) {
      for (const s of [...lump.spreads, subtract(lump.centre, centroid)]) sum += (lump.volume / volume) * s[i] * s[j];
    }
    return sum;
  }
  const [xx, yy, zz] = [moment(0, 0), moment(1, 1), moment(2, 2)];
  return {
    volume,
    centroid,
    inertia: [yy + zz, xx + zz, xx + yy, 0 - moment(0, 1), 0 - moment(0, 2), 0 - moment(1, 2)],
  };
}

function lumpsOf(shape: Shape): Lump[] {
  switch (shape.type) {
    case 'box': {
      const [x, y, z] = shape.size;
      return [centredLump(x * y * z, (x * x) / 12, (y * y) / 12, (z * z) / 12)];
    }
    case 'sphere':
      return [capsLump(shape.radius, 0)];
    case 'capsule':
      return [tubeLump(shape.radius, shape.length), capsLump(shape.radius, shape.length / 2)];
    case 'cylinder':
      return [tubeLump(shape.radius, shape.length)];
    case 'hull':
      return hullLumps(shape.points);
    case 'mesh':
      return [];
  }
}

/** From the mean squares of x, y and z. */
function centredLump(volume: number, xx: number, yy: number, zz: number): Lump {
  const spreads = [scale(X_AXIS, Math.sqrt(xx)), scale(Y_AXIS, Math.sqrt(yy)), scale(Z_AXIS, Math.sqrt(zz))];
  return { volume, centre: ZERO, spreads };
}

function tubeLump(r: number, length: number): Lump {
  return centredLump(Math.PI * r * r * length, (r * r) / 4, (length * length) / 12, (r * r) / 4);
}

/** Two half balls, each moved out along y by `shift`. A half ball's centroid is 3r/8 from its flat side. */
function capsLump(r: number, shift: number): Lump {
  const across = (r * r) / 5;
  return centredLump((4 / 3) * Math.PI * r * r * r, across, across + shift * shift + 0.75 * shift * r, across);
}

/** Tetrahedra from one vertex to every face. A tetrahedron's second moment is a twentieth of its corners' sum. */
function hullLumps(points: readonly Vec3[]): Lump[] {
  const { vertices, faces } = convexHull(points) ?? { vertices: [], faces: [] };
  return faces.flatMap((face) =>
    face.slice(2).map((last, i): Lump => {
      const corners = [0, face[0], face[i + 1], last].map((vertex) => vertices[vertex]);
      const [, u, v, w] = corners.map((corner) => subtract(corner, corners[0]));
      const centre = scale(corners.reduce(add), 1 / 4);
      const spreads = corners.map((corner) => scale(subtract(corner, centre), Math.sqrt(1 / 20)));
      return { volume: dot(u, cross(v, w)) / 6, centre, spreads };
    }),
  );
}

const JACOBI_SWEEPS = 12;
/** Products of inertia below this share of their two moments are rounding error. */
const NEGLIGIBLE = 1e-14;

/** The moments, and the rotation from the principal axes to the tensor's own, by Jacobi's method. */
export function principalAxes([xx, yy, zz, xy, xz, yz]: Tensor): { moments: Vec3; quaternion: Quat } {
  const moments: [number, number, number] = [xx, yy, zz];
  // Each product is filed under the axis that it does not involve.
  const products = [yz, xz, xy];
  const axes = [X_AXIS, Y_AXIS, Z_AXIS];
  for (let turn = 0; turn < 3 * JACOBI_SWEEPS; turn++) {
    const [about, p, q] = [turn % 3, (turn + 1) % 3, (turn + 2) % 3];
    const product = products[about];
    if (Math.abs(product) <= NEGLIGIBLE * (Math.abs(moments[p]) + Math.abs(moments[q]))) continue;
    const cotangent = (moments[q] - moments[p]) / (2 * product);
    const tangent = (cotangent < 0 ? -1 : 1) / (Math.abs(cotangent) + Math.sqrt(cotangent * cotangent + 1));
    const c = 1 / Math.sqrt(tangent * tangent + 1);
    const s = tangent * c;
    moments[p] -= tangent * product;
    moments[q] += tangent * product;
    products[about] = 0;
    [products[q], products[p]] = [c * products[q] - s * products[p], s * products[q] + c * products[p]];
    [axes[p], axes[q]] = [subtract(scale(axes[p], c), scale(axes[q], s)), add(scale(axes[p], s), scale(axes[q], c))];
  }
  return { moments, quaternion: fromBasis(axes[0], axes[1]) };
}
