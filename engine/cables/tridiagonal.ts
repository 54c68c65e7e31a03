// Solves for the moves u of a row of particles, each tied to the next by a symmetric 3×3 stiffness K:
//   Dᵢ·uᵢ + Kᵢ₋₁·(uᵢ − uᵢ₋₁) + Kᵢ·(uᵢ − uᵢ₊₁) = fᵢ
// by block elimination, in linear time. Matrices are stored as xx, yy, zz, xy, xz, yz.

/** Inverts the matrix at `at` in place. */
export function invert(m: Float64Array, at: number): void {
  const xx = m[at],
    yy = m[at + 1],
    zz = m[at + 2],
    xy = m[at + 3],
    xz = m[at + 4],
    yz = m[at + 5];
  const a = yy * zz - yz * yz,
    b = xz * yz - xy * zz,
    c = xy * yz - xz * yy;
  const scale = 1 / (xx * a + xy * b + xz * c);
  m[at] = a * scale;
  m[at + 1] = (xx * zz - xz * xz) * scale;
  m[at + 2] = (xx * yy - xy * xy) * scale;
  m[at + 3] = b * scale;
  m[at + 4] = c * scale;
  m[at + 5] = (xy * xz - xx * yz) * scale;
}

export class Tridiagonal {
  /** D, which `solve` overwrites. */
  readonly own: Float64Array;
  /** K. The last is zero. */
  readonly links: Float64Array;
  /** f, and after `solve` u. */
  readonly moves: Float64Array;
  private readonly count: number;

  constructor(count: number) {
    this.count = count;
    this.own = new Float64Array(6 * count);
    this.links = new Float64Array(6 * count);
    this.moves = new Float64Array(3 * count);
  }

  solve(): void {
    const { own: d, links: k, moves: u, count } = this;
    for (let i = 0, m = 0, v = 0; i < count; i++, m += 6, v += 3) {
      for (let j = m; j < m + 6; j++) d[j] += k[j];
      invert(d, m);
      if (i === count - 1) break;
      const xx = k[m],
        yy = k[m + 1],
        zz = k[m + 2],
        xy = k[m + 3],
        xz = k[m + 4],
        yz = k[m + 5];
      const ixx = d[m],
        iyy = d[m + 1],
        izz = d[m + 2],
        ixy = d[m + 3],
        ixz = d[m + 4],
        iyz = d[m + 5];
      // G = K·D⁻¹, row by row. The next particle gets K − G·K and G·f.
      const g0 = xx * ixx + xy * ixy + xz * ixz,
        g1 = xx * ixy + xy * iyy + xz * iyz,
        g2 = xx * ixz + xy * iyz + xz * izz;
      const g3 = xy * ixx + yy * ixy + yz * ixz,
        g4 = xy * ixy + yy * iyy + yz * iyz,
        g5 = xy * ixz + yy * iyz + yz * izz;
      const g6 = xz * ixx + yz * ixy + zz * ixz,
        g7 = xz * ixy + yz * iyy + zz * iyz,
        g8 = xz * ixz + yz * iyz + zz * izz;
      d[m + 6] += xx - (g0 * xx + g1 * xy + g2 * xz);
      d[m + 7] += yy - (g3 * xy + g4 * yy + g5 * yz);
      d[m + 8] += zz - (g6 * xz + g7 * yz + g8 * zz);
      d[m + 9] += xy - (g0 * xy + g1 * yy + g2 * yz);
      d[m + 10] += xz - (g0 * xz + g1 * yz + g2 * zz);
      d[m + 11] += yz - (g3 * xz + g4 * yz + g5 * zz);
      u[v + 3] += g0 * u[v] + g1 * u[v + 1] + g2 * u[v + 2];
      u[v + 4] += g3 * u[v] + g4 * u[v + 1] + g5 * u[v + 2];
      u[v + 5] += g6 * u[v] + g7 * u[v + 1] + g8 * u[v + 2];
    }
    for (let m = 6 * count - 6, v = 3 * count - 3, next = v; v >= 0; next = v, m -= 6, v -= 3) {
      const x = u[v] + k[m] * u[next] + k[m + 3] * u[next + 1] + k[m + 4] * u[next + 2];
      const y = u[v + 1] + k[m + 3] * u[next] + k[m + 1] * u[next + 1] + k[m + 5] * u[next + 2];
      const z = u[v + 2] + k[m + 4] * u[next] + k[m + 5] * u[next + 1] + k[m + 2] * u[next + 2];
      u[v] = d[m] * x + d[m + 3] * y + d[m + 4] * z;
      u[v + 1] = d[m + 3] * x + d[m + 1] * y + d[m + 5] * z;
      u[v + 2] = d[m + 4] * x + d[m + 5] * y + d[m + 2] * z;
    }
  }
}
