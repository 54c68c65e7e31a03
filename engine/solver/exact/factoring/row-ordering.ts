// The order in which to eliminate blocks of rows, and the non-zeros that result.
//
// Two constraints are coupled when they share a dynamic body, so the constraints on a body form a clique. Eliminating
// one merges its cliques into one (George and Liu's quotient graph), so a constraint never belongs to more cliques than
// it has bodies. The next to go is the one that fills in least: a tree goes leaf by leaf, with no fill at all.
import * as Store from '../../../bodies/store.ts';
import { IndexList } from '../../../memory/index-list.ts';
import type { Rows } from '../../rows.ts';
import type { Ordering } from './pattern.ts';

/** A coupling has four bodies; everything else two. */
const MOST_CLIQUES = 4;
const NONE = -1;

/** Working memory, shared by every factorisation. A group is a run of blocks on the same bodies. */
export class RowOrdering implements Ordering {
  readonly groupStarts = new IndexList();
  readonly order = new IndexList();
  readonly columns = new IndexList();
  readonly cliqueStarts = new IndexList();
  readonly members = new IndexList();
  cost = 0;

  private readonly cliquesOf = new IndexList();
  private readonly cliqueSizes = new IndexList();
  /** The number of each body's clique, by slot. All NONE between calls. */
  private readonly cliqueOfSlot = new IndexList();
  private readonly slots = new IndexList();
  private readonly marks = new IndexList();
  private mark = 0;
  /** A binary heap of groups by score, and each group's place in it. */
  private readonly heap = new IndexList();
  private readonly places = new IndexList();
  private readonly scores = new IndexList();

  /** Orders the blocks from `first` up to `end`. Gives up, with false, once the cost passes `budget`. */
  run(rows: Rows, bodies: Float64Array, first: number, end: number, budget: number): boolean {
    this.findGroups(rows, bodies, first, end);
    const groups = this.groupStarts.count - 1;
    this.cost = this.order.count = this.columns.count = this.mark = this.heap.count = 0;
    // The cliques that there are from the start already bound the cost from below.
    for (let clique = 0; clique < this.cliqueSizes.count; clique++) {
      const size = this.cliqueSizes.items[clique];
      if (size > 1000 || (this.cost += ((size * size * size - size) / 6) | 0) > 2 * budget) return false;
    }
    this.cost = 0;
    this.marks.reset(groups, 0);
    this.scores.reset(groups, 0);
    this.places.reset(groups, 0);
    for (let group = 0; group < groups; group++) {
      this.heap.push(group);
      this.places.items[group] = group;
      this.rescore(group);
    }
    while (this.heap.count > 0) {
      this.eliminate(this.takeBest());
      if (this.cost > budget) return false;
    }
    return true;
  }

  sizeOf(group: number): number {
    return this.groupStarts.items[group + 1] - this.groupStarts.items[group];
  }

  private findGroups(rows: Rows, bodies: Float64Array, first: number, end: number): void {
    const { groupStarts, cliquesOf, cliqueSizes, cliqueOfSlot, slots, cliqueStarts, members } = this;
    const ends = rows.ends.items,
      owners = rows.owners.items;
    while (cliqueOfSlot.count * Store.BODY_STRIDE < bodies.length) cliqueOfSlot.push(NONE);
    groupStarts.count = cliquesOf.count = slots.count = 0;
    for (let block = first; block < end; block++) {
      const carried = owners[block] !== block;
      const same =
        block > first && ends[2 * block] === ends[2 * block - 2] && ends[2 * block + 1] === ends[2 * block - 1];
      const coupled =
        (block > first && owners[block - 1] !== block - 1) || (block + 1 < end && owners[block + 1] === block);
      if (!carried && (!same || coupled)) {
        groupStarts.push(block - first);
        for (let i = 0; i < MOST_CLIQUES; i++) cliquesOf.push(NONE);
      }
      for (let side = 0; side < 2; side++) {
        const body = ends[2 * block + side],
          slot = (body / Store.BODY_STRIDE) | 0;
        if (bodies[body + Store.MOTION] !== Store.DYNAMIC) continue;
        if (cliqueOfSlot.items[slot] === NONE) {
          cliqueOfSlot.items[slot] = slots.count;
          slots.push(slot);
        }
        let at = cliquesOf.count - MOST_CLIQUES;
        while (cliquesOf.items[at] !== NONE && cliquesOf.items[at] !== cliqueOfSlot.items[slot]) at++;
        cliquesOf.items[at] = cliqueOfSlot.items[slot];
      }
    }
    groupStarts.push(end - first);
    for (let i = 0; i < slots.count; i++) cliqueOfSlot.items[slots.items[i]] = NONE;

    // A counting sort of the groups by clique.
    cliqueStarts.reset(slots.count + 1, 0);
    cliqueSizes.reset(slots.count, 0);
    for (let at = 0; at < cliquesOf.count; at++)
      if (cliquesOf.items[at] !== NONE) cliqueStarts.items[cliquesOf.items[at]]++;
    for (let clique = 0; clique < slots.count; clique++) cliqueStarts.items[clique + 1] += cliqueStarts.items[clique];
    members.reset(cliqueStarts.items[slots.count], 0);
    for (let at = cliquesOf.count - 1; at >= 0; at--) {
      const clique = cliquesOf.items[at],
        group = (at / MOST_CLIQUES) | 0;
      if (clique === NONE) continue;
      members.items[--cliqueStarts.items[clique]] = group;
      cliqueSizes.items[clique] += this.sizeOf(group);
    }
  }

  private eliminate(group: number): void {
    const { cliqueStarts, members, cliqueSizes } = this;
    const cliquesOf = this.cliquesOf.items,
      marks = this.marks.items;
    const merged = cliqueSizes.count,
      from = members.count;
    const mark = ++this.mark;
    marks[group] = mark;
    let size = 0;
    for (let at = group * MOST_CLIQUES; at < (group + 1) * MOST_CLIQUES; at++) {
      const clique = cliquesOf[at];
      if (clique === NONE) continue;
      for (let i = cliqueStarts.items[clique]; i < cliqueStarts.items[clique + 1]; i++) {
        const member = members.items[i];
        if (member === group) continue;
        const known = marks[member] === mark;
        for (let own = member * MOST_CLIQUES; own < (member + 1) * MOST_CLIQUES; own++) {
          if (cliquesOf[own] === clique) cliquesOf[own] = known ? NONE : merged;
        }
        if (known) continue;
        marks[member] = mark;
        members.push(member);
        size += this.sizeOf(member);
      }
    }
    cliqueStarts.push(members.count);
    cliqueSizes.push(size);
    this.order.push(group);
    this.columns.push(merged);
    for (let below = size; below < size + this.sizeOf(group); below++) this.cost += 1 + ((below * (below + 3)) >> 1);
    for (let i = from; i < members.count; i++) this.rescore(members.items[i]);
  }

  /** The score is the fill: how many pairs of its neighbours are in none of its cliques together. */
  private rescore(group: number): void {
    const cliqueStarts = this.cliqueStarts.items,
      members = this.members.items,
      marks = this.marks.items;
    const mark = ++this.mark;
    marks[group] = mark;
    let neighbours = 0,
      fill = 0;
    for (let at = group * MOST_CLIQUES; at < (group + 1) * MOST_CLIQUES; at++) {
      const clique = this.cliquesOf.items[at];
      if (clique === NONE) continue;
      let fresh = 0;
      for (let i = cliqueStarts[clique]; i < cliqueStarts[clique + 1]; i++) {
        if (marks[members[i]] !== mark) fresh += this.sizeOf(members[i]);
        marks[members[i]] = mark;
      }
      const shared = this.cliqueSizes.items[clique] - this.sizeOf(group) - fresh;
      fill += fresh * (neighbours - shared);
      neighbours += fresh;
    }
    this.scores.items[group] = Math.min(fill, 1 << 20) * 256 + Math.min(neighbours, 255);
    this.sift(group, this.places.items[group]);
  }

  private takeBest(): number {
    const { heap } = this;
    const best = heap.items[0];
    if (--heap.count > 0) this.sift(heap.items[heap.count], 0);
    return best;
  }

  /** Puts `group` in the heap, starting from `place`. */
  private sift(group: number, place: number): void {
    const heap = this.heap.items,
      places = this.places.items;
    for (;;) {
      let next = (place - 1) >> 1;
      if (place === 0 || !this.precedes(group, heap[next])) {
        next = 2 * place + 1;
        if (next + 1 < this.heap.count && this.precedes(heap[next + 1], heap[next])) next++;
        if (next >= this.heap.count || !this.precedes(heap[next], group)) break;
      }
      heap[place] = heap[next];
      places[heap[place]] = place;
      place = next;
      heap[place] = group;
    }
    heap[place] = group;
    places[group] = place;
  }

  private precedes(a: number, b: number): boolean {
    const scores = this.scores.items;
    return scores[a] < scores[b] || (scores[a] === scores[b] && a < b);
  }
}
