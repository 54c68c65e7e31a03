import { IndexList } from '../../memory/index-list.ts';
import { doubled } from '../../memory/doubled.ts';
import { MANIFOLD_STRIDE } from '../manifold.ts';
import { ANCHOR_STRIDE } from './anchors.ts';

export const NO_MANIFOLD = -1;
const FIRST_CAPACITY = 16;

/** Memory for manifolds. Those of one pair are chained through `next`, and so are the free ones. */
export class ManifoldPool {
  /** Replaced when the pool grows, as is `anchors`. */
  manifolds = new Float64Array(FIRST_CAPACITY * MANIFOLD_STRIDE);
  anchors = new Float64Array(FIRST_CAPACITY * ANCHOR_STRIDE);
  readonly next = new IndexList();
  private firstFree = NO_MANIFOLD;

  /** A manifold of zeros. */
  take(): number {
    if (this.firstFree === NO_MANIFOLD) this.addFree();
    const index = this.firstFree;
    this.firstFree = this.next.items[index];
    this.next.items[index] = NO_MANIFOLD;
    for (let i = 0; i < MANIFOLD_STRIDE; i++) this.manifolds[index * MANIFOLD_STRIDE + i] = 0;
    for (let i = 0; i < ANCHOR_STRIDE; i++) this.anchors[index * ANCHOR_STRIDE + i] = 0;
    return index;
  }

  releaseChain(first: number): void {
    const next = this.next.items;
    for (let index = first; index !== NO_MANIFOLD;) {
      const following = next[index];
      next[index] = this.firstFree;
      this.firstFree = index;
      index = following;
    }
  }

  listChain(first: number, out: IndexList): void {
    for (let index = first; index !== NO_MANIFOLD; index = this.next.items[index]) out.push(index);
  }

  private addFree(): void {
    this.firstFree = this.next.count;
    this.next.push(NO_MANIFOLD);
    if (this.next.count * MANIFOLD_STRIDE <= this.manifolds.length) return;
    this.manifolds = doubled(this.manifolds);
    this.anchors = doubled(this.anchors);
  }
}
