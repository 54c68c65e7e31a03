import { NEITHER } from '../distance/gap.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { Vector } from '../geometry/vector.ts';
import { MAX_POINTS } from '../manifold.ts';

class PatchPoint {
  readonly armA = new Vector();
  readonly armB = new Vector();
  separation = 0;
}

/** Breaks ties between equally deep points the same way in every step. It lines up with nothing that people build. */
const LEAN_X = 0.83e-4;
const LEAN_Y = 0.31e-4;
const LEAN_Z = 0.47e-4;
/** A later point must beat an earlier one by this factor, so that rounding cannot make them take turns. */
const CLEARLY_BETTER = 1.001;
/** Points nearer to each other than this share of the margin are one. */
const SAME_PLACE = 1e-3;

const side = new Vector();
const spoke = new Vector();

/** A manifold in the making: any number of points that share a normal. */
export class Patch {
  readonly normal = new Vector();
  /** Only the first `count` are in use. */
  readonly points: PatchPoint[] = [];
  count = 0;
  /** The separation within which its points were kept. */
  margin = 0;
  /** A point this far from touching counts for a quarter as much as one that touches, when there is room for only one. */
  soon = 0;
  /** Whose face the normal belongs to. */
  owner = NEITHER;
  /** Whether the same points may serve in later steps. */
  isReusable = false;

  /** Appends a point for the caller to fill. */
  add(): PatchPoint {
    if (this.count === this.points.length) this.points.push(new PatchPoint());
    return this.points[this.count++];
  }

  /** Appends a point of b's surface. */
  addTouch(a: MovingSolid, b: MovingSolid, { point, separation }: { point: Vector; separation: number }): void {
    const { normal } = this;
    const added = this.add();
    added.separation = separation;
    added.armB.difference(point, b.origin);
    added.armA.x = point.x - separation * normal.x - a.origin.x;
    added.armA.y = point.y - separation * normal.y - a.origin.y;
    added.armA.z = point.z - separation * normal.z - a.origin.z;
  }

  dropBeyondMargin(): void {
    let kept = 0;
    for (let i = 0; i < this.count; i++) if (this.points[i].separation <= this.margin) this.swap(kept++, i);
    this.count = kept;
  }

  swap(i: number, j: number): void {
    const point = this.points[i];
    this.points[i] = this.points[j];
    this.points[j] = point;
  }

  /** Keeps the deepest point, the farthest from it, and the two that add most area to those. */
  reduce(): void {
    let deepest = 0;
    let least = Infinity;
    for (let i = 0; i < this.count; i++) {
      const { armB, separation } = this.points[i];
      const score = separation + LEAN_X * armB.x + LEAN_Y * armB.y + LEAN_Z * armB.z;
      if (score < least) {
        least = score;
        deepest = i;
      }
    }
    this.swap(0, deepest);
    let kept = 1;
    while (kept < MAX_POINTS && this.keepOneMore(kept)) kept++;
    this.count = kept;
  }

  /** The kept points go counter-clockwise, so a point adds area by how far it lies to the right of one of their edges. */
  private keepOneMore(kept: number): boolean {
    const { points, normal, margin, soon } = this;
    const first = points[0];
    const last = points[kept - 1];
    let best = -1;
    let bestEdge = 0;
    spoke.difference(last.armB, first.armB);
    const span = Math.sqrt(spoke.x * spoke.x + spoke.y * spoke.y + spoke.z * spoke.z);
    const negligible = SAME_PLACE * margin * Math.max(span, SAME_PLACE * margin);
    let most = 0;
    for (let edge = 0; edge < kept; edge++) {
      const from = points[edge].armB;
      side.difference(points[(edge + 1) % kept].armB, from);
      side.cross(side, normal);
      for (let i = kept; i < this.count; i++) {
        spoke.difference(points[i].armB, from);
        if (kept === 1) side.across(spoke, normal);

        const nearness = soon / (soon + Math.max(0, points[i].separation - Math.max(0, first.separation)));
        const area = side.x * spoke.x + side.y * spoke.y + side.z * spoke.z;
        const score = nearness * nearness * area;
        if (area > negligible && score > CLEARLY_BETTER * most) {
          most = score;
          best = i;
          bestEdge = edge;
        }
      }
    }
    if (best < 0) return false;
    this.swap(kept, best);
    for (let i = kept; i > bestEdge + 1; i--) this.swap(i, i - 1);
    return true;
  }
}
