// Keeps a pair for any two colliders that may touch and whose filed boxes overlap. Filed boxes are loose, so that
// most steps need not touch the tree. They decide which pairs exist, but never which have points.
import { IndexList } from '../../memory/index-list.ts';
import type { Collider } from '../collider.ts';
import { doubled } from '../../memory/doubled.ts';
import { GROUND, MESH } from '../geometry/solid.ts';
import { NO_MANIFOLD, type ManifoldPool } from '../narrow/manifold-pool.ts';
import { AabbTree, NO_NODE, overlaps } from './aabb-tree.ts';

/** A filed box has this much room all round, and room ahead for this many steps of travel. */
const MAX_ROOM = 0.05;
const STEPS_AHEAD = 3;
/** Colliders that reach farther than this, or whose numbers are not finite, touch nothing. */
const WORLD_EDGE = 1e15;

const BOX_STRIDE = 6;

const found = new IndexList();
const travel = new Float64Array(3);

export class BroadPhase {
  /** By id. The first is the ground, which is not in the tree. */
  readonly colliders: Collider[] = [];
  /** By id: the slot of its body. */
  readonly slots = new IndexList();
  /** By pair: its first manifold. */
  readonly chains = new IndexList();
  readonly tree = new AabbTree();
  private readonly freePairs = new IndexList();
  private readonly pool: ManifoldPool;
  /** Copies of the colliders' boxes, side by side, so that a pair that is apart costs no visit to the partner. */
  private boxes = new Float64Array(BOX_STRIDE);
  private filedBoxes = new Float64Array(BOX_STRIDE);

  constructor(pool: ManifoldPool) {
    this.pool = pool;
  }

  add(collider: Collider): void {
    this.colliders.push(collider);
    this.slots.push(collider.body.slot);
    if (this.colliders.length * BOX_STRIDE > this.boxes.length) {
      this.boxes = doubled(this.boxes);
      this.filedBoxes = doubled(this.filedBoxes);
    }
    this.publish(collider);
  }

  /** Files the collider anew if its box has left the filed one, or has become much smaller. */
  track(collider: Collider): void {
    const { box, filedBox } = collider;
    const room = Math.min(MAX_ROOM, 0.5 * collider.solid.radius);
    collider.travel.write(travel, 0);
    let fits = collider.leaf !== NO_NODE;
    for (let i = 0; i < 3 && fits; i++) {
      const isTight =
        filedBox[i + 3] - filedBox[i] <= box[i + 3] - box[i] + 4 * room + 2 * STEPS_AHEAD * Math.abs(travel[i]);
      fits = isTight && box[i] >= filedBox[i] && box[i + 3] <= filedBox[i + 3];
    }
    if (!fits) this.file(collider);
    this.publish(collider);
  }

  private file(collider: Collider): void {
    const { box, filedBox } = collider;
    const room = Math.min(MAX_ROOM, 0.5 * collider.solid.radius);
    this.unfile(collider);

    for (let i = 0; i < 3; i++) {
      if (!(box[i] > -WORLD_EDGE && box[i + 3] < WORLD_EDGE)) {
        box[0] = filedBox[0] = NaN;
        return;
      }
      filedBox[i] = box[i] - room + STEPS_AHEAD * Math.min(0, travel[i]);
      filedBox[i + 3] = box[i + 3] + room + STEPS_AHEAD * Math.max(0, travel[i]);
    }
    this.tree.query(filedBox, found);
    if (filedBox[1] <= this.colliders[0].filedBox[4]) found.push(0);
    for (let i = 0; i < found.count; i++) {
      const other = this.colliders[found.items[i]];
      if (mayTouch(collider, other)) this.pairOf(collider, other);
    }
    collider.leaf = this.tree.insert(filedBox, collider.id);
  }

  /** Takes the collider out of the tree. When it is next tracked, it looks for partners again. */
  unfile(collider: Collider): void {
    if (collider.leaf !== NO_NODE) this.tree.remove(collider.leaf);
    collider.leaf = NO_NODE;
  }

  /** The index of their pair, which is made if there is none. */
  pairOf(first: Collider, second: Collider): number {
    const place = placeOf(first.partners, second.id);
    if (place < first.partners.count && first.partners.items[place] === second.id) return first.pairs.items[place];
    if (this.freePairs.count === 0) {
      this.freePairs.push(this.chains.count);
      this.chains.push(NO_MANIFOLD);
    }
    const pair = this.freePairs.items[--this.freePairs.count];
    link(first, second.id, pair);
    link(second, first.id, pair);
    return pair;
  }

  /** Whether the boxes of a collider and its `i`th partner overlap. If not, the pair loses its manifolds, or goes. */
  review(collider: Collider, i: number): boolean {
    const at = collider.partners.items[i] * BOX_STRIDE;
    if (overlaps(collider.box, this.boxes, at)) return true;
    if (overlaps(collider.filedBox, this.filedBoxes, at)) this.dropManifolds(collider.pairs.items[i]);
    else this.dropPair(collider, i);
    return false;
  }

  /** Parts a collider from its `i`th partner. */
  dropPair(collider: Collider, i: number): void {
    const partner = this.colliders[collider.partners.items[i]];
    this.dropManifolds(collider.pairs.items[i]);
    this.freePairs.push(collider.pairs.items[i]);
    unlink(collider, partner.id);
    unlink(partner, collider.id);
  }

  dropForbiddenPairs(collider: Collider): void {
    for (let i = collider.partners.count - 1; i >= 0; i--) {
      if (!mayTouch(collider, this.colliders[collider.partners.items[i]])) this.dropPair(collider, i);
    }
  }

  private dropManifolds(pair: number): void {
    if (this.chains.items[pair] === NO_MANIFOLD) return;
    this.pool.releaseChain(this.chains.items[pair]);
    this.chains.items[pair] = NO_MANIFOLD;
  }

  private publish({ id, box, filedBox }: Collider): void {
    for (let i = 0; i < BOX_STRIDE; i++) {
      this.boxes[id * BOX_STRIDE + i] = box[i];
      this.filedBoxes[id * BOX_STRIDE + i] = filedBox[i];
    }
  }
}

export function mayTouch(first: Collider, second: Collider): boolean {
  const a = first.body;
  const b = second.body;
  if (a === b || !a.collide || !b.collide || !(a.isDynamic || b.isDynamic)) return false;
  if (first.solid.kind <= MESH && second.solid.kind <= MESH) return false;
  if (first.solid.kind === GROUND || second.solid.kind === GROUND) return true;
  if ((a.groups & b.mask) === 0 || (b.groups & a.mask) === 0) return false;
  return !(a.ignored.length < b.ignored.length ? a.ignored.includes(b.slot) : b.ignored.includes(a.slot));
}

/** Where `item` is, or belongs, in a sorted list. */
function placeOf({ items, count }: IndexList, item: number): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle] < item) low = middle + 1;
    else high = middle;
  }
  return low;
}

function link({ partners, pairs }: Collider, partner: number, pair: number): void {
  const place = placeOf(partners, partner);
  partners.push(0);
  pairs.push(0);
  partners.items.copyWithin(place + 1, place, partners.count - 1)[place] = partner;
  pairs.items.copyWithin(place + 1, place, pairs.count - 1)[place] = pair;
}

function unlink({ partners, pairs }: Collider, partner: number): void {
  const place = placeOf(partners, partner);
  partners.items.copyWithin(place, place + 1, partners.count--);
  pairs.items.copyWithin(place, place + 1, pairs.count--);
}
