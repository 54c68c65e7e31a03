// A tree of axis-aligned boxes that stays good as leaves come and go: each is put where it adds least surface area,
// and on the way back up subtrees trade places wherever that saves area. A box is its lower x, y, z, then its upper.
import { IndexList } from '../../memory/index-list.ts';
import { doubled } from '../../memory/doubled.ts';
import type { Vector } from '../geometry/vector.ts';

export const NO_NODE = -1;

const AREA = 6;
const BOX_STRIDE = 7;

const PARENT = 0;
/** NO_NODE in a leaf. */
const LEFT = 1;
/** The item in a leaf. */
const RIGHT = 2;
const LINK_STRIDE = 3;

/** A node that is never in the tree, for trying out unions. */
const TRIAL = 0;

const stack = new IndexList();
const inverseTravel = new Float64Array(3);

export class AabbTree {
  private boxes = new Float64Array(16 * BOX_STRIDE);
  private links = new Int32Array(16 * LINK_STRIDE);
  private root = NO_NODE;
  private nodeCount = TRIAL + 1;
  private readonly free = new IndexList();

  /** Returns the new leaf. */
  insert(box: Float64Array, item: number): number {
    const leaf = this.takeNode();
    for (let i = 0; i < 6; i++) this.boxes[leaf * BOX_STRIDE + i] = box[i];
    this.unite(leaf, leaf, leaf);
    this.links[leaf * LINK_STRIDE + LEFT] = NO_NODE;
    this.links[leaf * LINK_STRIDE + RIGHT] = item;
    if (this.root === NO_NODE) {
      this.replaceChild(NO_NODE, NO_NODE, leaf);
      return leaf;
    }
    const sibling = this.cheapestSibling(leaf);
    const branch = this.takeNode();
    const { links } = this;
    this.replaceChild(links[sibling * LINK_STRIDE + PARENT], sibling, branch);
    links[branch * LINK_STRIDE + LEFT] = sibling;
    links[branch * LINK_STRIDE + RIGHT] = leaf;
    links[sibling * LINK_STRIDE + PARENT] = links[leaf * LINK_STRIDE + PARENT] = branch;
    this.refit(branch, true);
    return leaf;
  }

  remove(leaf: number): void {
    const { links } = this;
    const branch = links[leaf * LINK_STRIDE + PARENT];
    this.free.push(leaf);
    if (branch === NO_NODE) {
      this.root = NO_NODE;
      return;
    }
    const sibling = links[branch * LINK_STRIDE + LEFT] + links[branch * LINK_STRIDE + RIGHT] - leaf;
    const above = links[branch * LINK_STRIDE + PARENT];
    this.replaceChild(above, branch, sibling);
    this.free.push(branch);
    this.refit(above, false);
  }

  /** Lists the items whose boxes overlap `box`. */
  query(box: Float64Array, out: IndexList): void {
    this.search(box, false, out);
  }

  /** Lists the items whose boxes `box` overlaps at some point of its way along `travel`. */
  sweep(box: Float64Array, travel: Vector, out: IndexList): void {
    travel.write(inverseTravel, 0);
    for (let axis = 0; axis < 3; axis++) inverseTravel[axis] = 1 / (inverseTravel[axis] || 1e-100);
    this.search(box, true, out);
  }

  private search(box: Float64Array, moving: boolean, out: IndexList): void {
    const { boxes, links } = this;
    out.count = stack.count = 0;
    if (this.root !== NO_NODE) stack.push(this.root);
    while (stack.count > 0) {
      const node = stack.items[--stack.count];
      if (!(moving ? crosses(box, boxes, node * BOX_STRIDE) : overlaps(box, boxes, node * BOX_STRIDE))) continue;
      const left = links[node * LINK_STRIDE + LEFT];
      const right = links[node * LINK_STRIDE + RIGHT];
      if (left === NO_NODE) {
        out.push(right);
      } else {
        stack.push(left);
        stack.push(right);
      }
    }
  }

  /** Goes down for as long as joining a child promises to add less area than joining the node itself. */
  private cheapestSibling(leaf: number): number {
    const { boxes, links } = this;
    let node = this.root;
    while (links[node * LINK_STRIDE + LEFT] !== NO_NODE) {
      let best = node;
      let least = boxes[node * BOX_STRIDE + AREA];
      for (let side = LEFT; side <= RIGHT; side++) {
        const child = links[node * LINK_STRIDE + side];
        this.unite(TRIAL, child, leaf);
        const isLeaf = links[child * LINK_STRIDE + LEFT] === NO_NODE;
        const cost = boxes[AREA] + (isLeaf ? 0 : boxes[leaf * BOX_STRIDE + AREA] - boxes[child * BOX_STRIDE + AREA]);
        if (cost < least) {
          least = cost;
          best = child;
        }
      }
      if (best === node) break;
      node = best;
    }
    return node;
  }

  private refit(from: number, improve: boolean): void {
    const { links } = this;
    for (let node = from; node !== NO_NODE; node = links[node * LINK_STRIDE + PARENT]) {
      this.unite(node, links[node * LINK_STRIDE + LEFT], links[node * LINK_STRIDE + RIGHT]);
      if (improve) this.rotate(node);
    }
  }

  /** Swaps one of the node's children with a child of the other, if that makes the other smaller. */
  private rotate(node: number): void {
    const { boxes, links } = this;
    let bestSaving = 0;
    let bestUncle = NO_NODE;
    let bestNephew = NO_NODE;
    for (let side = LEFT; side <= RIGHT; side++) {
      const uncle = links[node * LINK_STRIDE + side];
      const parent = links[node * LINK_STRIDE + LEFT + RIGHT - side];
      if (links[parent * LINK_STRIDE + LEFT] === NO_NODE) continue;
      for (let leaving = LEFT; leaving <= RIGHT; leaving++) {
        this.unite(TRIAL, uncle, links[parent * LINK_STRIDE + LEFT + RIGHT - leaving]);
        const saving = boxes[parent * BOX_STRIDE + AREA] - boxes[AREA];
        if (saving > bestSaving) {
          bestSaving = saving;
          bestUncle = uncle;
          bestNephew = links[parent * LINK_STRIDE + leaving];
        }
      }
    }
    if (bestUncle === NO_NODE) return;
    const parent = links[bestNephew * LINK_STRIDE + PARENT];
    this.replaceChild(node, bestUncle, bestNephew);
    this.replaceChild(parent, bestNephew, bestUncle);
    this.unite(parent, links[parent * LINK_STRIDE + LEFT], links[parent * LINK_STRIDE + RIGHT]);
  }

  private replaceChild(parent: number, child: number, replacement: number): void {
    const { links } = this;
    links[replacement * LINK_STRIDE + PARENT] = parent;
    if (parent === NO_NODE) this.root = replacement;
    else links[parent * LINK_STRIDE + (links[parent * LINK_STRIDE + LEFT] === child ? LEFT : RIGHT)] = replacement;
  }

  /** Makes the box of `node` the one around those of `first` and `second`. */
  private unite(node: number, first: number, second: number): void {
    const { boxes } = this;
    const to = node * BOX_STRIDE;
    const p = first * BOX_STRIDE;
    const q = second * BOX_STRIDE;
    for (let i = 0; i < 3; i++) {
      boxes[to + i] = boxes[p + i] < boxes[q + i] ? boxes[p + i] : boxes[q + i];
      boxes[to + i + 3] = boxes[p + i + 3] > boxes[q + i + 3] ? boxes[p + i + 3] : boxes[q + i + 3];
    }
    const x = boxes[to + 3] - boxes[to];
    const y = boxes[to + 4] - boxes[to + 1];
    const z = boxes[to + 5] - boxes[to + 2];
    boxes[to + AREA] = x * y + y * z + z * x;
  }

  private takeNode(): number {
    if (this.free.count > 0) return this.free.items[--this.free.count];
    if (this.nodeCount * LINK_STRIDE === this.links.length) {
      const { links } = this;
      this.boxes = doubled(this.boxes);
      this.links = new Int32Array(2 * links.length);
      this.links.set(links);
    }
    return this.nodeCount++;
  }
}

/** Whether `box` overlaps the box at offset `at` of `others`. */
export function overlaps(box: Float64Array, others: Float64Array, at: number): boolean {
  return (
    box[0] <= others[at + 3] &&
    box[3] >= others[at] &&
    box[2] <= others[at + 5] &&
    box[5] >= others[at + 2] &&
    box[1] <= others[at + 4] &&
    box[4] >= others[at + 1]
  );
}

function crosses(box: Float64Array, others: Float64Array, at: number): boolean {
  let enter = 0;
  let leave = 1;
  for (let axis = 0; axis < 3; axis++) {
    const first = (others[at + axis] - box[axis + 3]) * inverseTravel[axis];
    const second = (others[at + axis + 3] - box[axis]) * inverseTravel[axis];
    enter = Math.max(enter, Math.min(first, second));
    leave = Math.min(leave, Math.max(first, second));
  }
  return enter <= leave;
}
