// Keeps a pair for any two colliders that may touch and whose filed boxes overlap. Filed boxes are loose, so that
// most steps need not touch the tree. They decide which pairs exist, but never which have points.
import { IndexList } from '../../index-list.ts';
import type { Collider } from '../collider.ts';
import { GROUND, MESH } from '../geometry/solid.ts';
import { NO_MANIFOLD, type ManifoldPool } from '../narrow/manifold-pool.ts';
import { AabbTree, NO_NODE } from './aabb-tree.ts';

/** A filed box has this much room all round, and room ahead for this many steps of travel. */
const MAX_ROOM = 0.05;
const STEPS_AHEAD = 3;
/** Colliders that reach farther than this, or whose numbers are not finite, touch nothing. */
const WORLD_EDGE = 1e15;

export class Pair {
  /** The one of the lower kind, or else of the lower id. */
  a: Collider;
  b: Collider;
  firstManifold = NO_MANIFOLD;

  constructor(a: Collider, b: Collider) {
    this.a = a;
    this.b = b;
  }
}

const found = new IndexList();
const travel = new Float64Array(3);

export class BroadPhase {
  /** By id. The first is the ground, which is not in the tree. */
  readonly colliders: Collider[] = [];
  readonly pairs: Pair[] = [];
  readonly tree = new AabbTree();
  private readonly freePairs = new IndexList();
  private readonly pool: ManifoldPool;

  constructor(pool: ManifoldPool) {
    this.pool = pool;
  }

  /** Files the collider anew if its box has left the filed one, or has become much smaller. */
  track(collider: Collider): void {
    const { box, filedBox } = collider;
    const room = Math.min(MAX_ROOM, 0.5 * collider.solid.radius);
    let fits = collider.leaf !== NO_NODE;
    for (let i = 0; i < 3 && fits; i++) {
      const isTight = filedBox[i + 3] - filedBox[i] <= (2 + STEPS_AHEAD) * (box[i + 3] - box[i] + room);
      fits = isTight && box[i] >= filedBox[i] && box[i + 3] <= filedBox[i + 3];
    }
    if (fits) return;

    this.unfile(collider);
    collider.travel.write(travel, 0);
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

  /** Makes the pair if there is none. */
  pairOf(first: Collider, second: Collider): Pair {
    const place = placeOf(first.partners, second.id);
    if (place < first.partners.count && first.partners.items[place] === second.id)
      return this.pairs[first.pairs.items[place]];
    if (this.freePairs.count === 0) this.freePairs.push(this.pairs.push(new Pair(first, second)) - 1);
    const index = this.freePairs.items[--this.freePairs.count];
    const pair = this.pairs[index];
    const inOrder = (first.solid.kind - second.solid.kind || first.id - second.id) < 0;
    pair.a = inOrder ? first : second;
    pair.b = inOrder ? second : first;
    link(first, second.id, index);
    link(second, first.id, index);
    return pair;
  }

  dropManifolds(pair: Pair): void {
    this.pool.releaseChain(pair.firstManifold);
    pair.firstManifold = NO_MANIFOLD;
  }

  dropPair(index: number): void {
    const pair = this.pairs[index];
    this.dropManifolds(pair);
    unlink(pair.a, pair.b.id);
    unlink(pair.b, pair.a.id);
    this.freePairs.push(index);
  }

  dropForbiddenPairs({ pairs }: Collider): void {
    for (let i = pairs.count - 1; i >= 0; i--) {
      const { a, b } = this.pairs[pairs.items[i]];
      if (!mayTouch(a, b)) this.dropPair(pairs.items[i]);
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
