// Up to four points of the Minkowski difference b − a, and the point among them that is nearest to the origin.
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { support } from '../geometry/support.ts';
import { Vector } from '../geometry/vector.ts';

/** A point of b − a that remembers where on b it came from. */
export class Corner extends Vector {
  readonly onB = new Vector();
  /** Its share in the nearest point. */
  weight = 0;

  /** Becomes the point of b − a that lies farthest against `normal`. */
  findAgainst(a: MovingSolid, b: MovingSolid, normal: Vector): void {
    support(a, normal, 1, this);
    support(b, normal, -1, this.onB);
    this.difference(this.onB, this);
  }
}

const edge = new Vector();
const otherEdge = new Vector();
const normal = new Vector();
const candidate = new Vector();
const weights = new Float64Array(4);
const volumes = new Float64Array(4);

export class Simplex {
  /** The first `count` are the simplex. The rest are room for it to be expanded into a polytope. */
  readonly corners = Array.from({ length: 64 }, () => new Corner());
  count = 0;
  readonly nearest = new Vector();
  squaredDistance = Infinity;
  private improved = false;

  /** Takes in `corners[count]`, and keeps only the corners that the new nearest point needs. False if it is no nearer. */
  grow(): boolean {
    const { corners, count: last } = this;
    if (last === 3 && this.enclosesOrigin()) {
      this.count = 4;
      this.squaredDistance = 0;
      return true;
    }
    this.improved = false;
    for (let i = 0; i < last; i++) {
      for (let j = 0; j < i; j++) this.tryTriangle(last, i, j);
      this.tryEdge(last, i);
    }
    candidate.copy(corners[last]);
    if (this.accept()) weights[last] = 1;
    if (!this.improved) return false;

    this.count = 0;
    for (let i = 0; i <= last; i++) {
      if (weights[i] === 0) continue;
      const corner = corners[i];
      corner.weight = weights[i];
      corners[i] = corners[this.count];
      corners[this.count++] = corner;
    }
    return true;
  }

  /** The point of b that goes with the nearest point. */
  witness(out: Vector): void {
    out.clear();
    for (let i = 0; i < this.count; i++) {
      const { onB, weight } = this.corners[i];
      out.x += weight * onB.x;
      out.y += weight * onB.y;
      out.z += weight * onB.z;
    }
  }

  private accept(): boolean {
    const squared = candidate.x * candidate.x + candidate.y * candidate.y + candidate.z * candidate.z;
    if (!(squared < this.squaredDistance)) return false;
    this.squaredDistance = squared;
    this.nearest.copy(candidate);
    weights[0] = weights[1] = weights[2] = weights[3] = 0;
    this.improved = true;
    return true;
  }

  private tryEdge(i: number, j: number): void {
    const from = this.corners[i];
    edge.difference(this.corners[j], from);
    const squared = edge.x * edge.x + edge.y * edge.y + edge.z * edge.z;
    const t = -(from.x * edge.x + from.y * edge.y + from.z * edge.z) / squared;
    if (!(t > 0 && t < 1)) return;
    // e × (p × e) stays at right angles to a long edge, where p + t·e would lose its direction to rounding.
    candidate.cross(from, edge);
    candidate.cross(edge, candidate);
    candidate.x /= squared;
    candidate.y /= squared;
    candidate.z /= squared;
    if (!this.accept()) return;
    weights[i] = 1 - t;
    weights[j] = t;
  }

  private tryTriangle(i: number, j: number, k: number): void {
    const p = this.corners[i];
    shareOut(p, this.corners[j], this.corners[k]);
    if (!(shares.x > 0 && shares.y > 0 && shares.z > 0)) return;
    normal.normalize();
    const height = p.x * normal.x + p.y * normal.y + p.z * normal.z;
    candidate.x = height * normal.x;
    candidate.y = height * normal.y;
    candidate.z = height * normal.z;
    if (!this.accept()) return;
    weights[i] = shares.x;
    weights[j] = shares.y;
    weights[k] = shares.z;
  }

  /** The origin is inside when the four tetrahedra that it makes with the faces all turn the same way. */
  private enclosesOrigin(): boolean {
    for (let i = 0; i < 4; i++) {
      const p = this.corners[(i + 1) & 3];
      edge.difference(this.corners[(i + 2) & 3], p);
      otherEdge.difference(this.corners[(i + 3) & 3], p);
      normal.cross(edge, otherEdge);
      volumes[i] = (i & 1 ? -1 : 1) * (p.x * normal.x + p.y * normal.y + p.z * normal.z);
      if (!(volumes[i] * volumes[0] > 0)) return false;
    }
    return true;
  }
}

/** The result of `shareOut`. */
export const shares = new Vector();

/** Finds the barycentric coordinates of the origin's shadow on a triangle. They are NaN if it has no area. */
export function shareOut(p: Vector, q: Vector, r: Vector): void {
  edge.difference(q, p);
  otherEdge.difference(r, p);
  normal.cross(edge, otherEdge);
  const squared = normal.x * normal.x + normal.y * normal.y + normal.z * normal.z;
  candidate.cross(otherEdge, p);
  shares.y = (candidate.x * normal.x + candidate.y * normal.y + candidate.z * normal.z) / squared;
  candidate.cross(p, edge);
  shares.z = (candidate.x * normal.x + candidate.y * normal.y + candidate.z * normal.z) / squared;
  shares.x = 1 - shares.y - shares.z;
}
