// The order in which to eliminate bodies, each a group of two blocks: the one with the fewest neighbours goes next, and
// they become each other's neighbours. A tree goes leaf by leaf, with no fill at all.
// Among equals the lowest in the elimination tree goes first. That puts the root in the middle, and a change is
// factored again only on its way to the root.
import { IndexList } from '../../../memory/index-list.ts';
import type { Ordering } from './pattern.ts';

const GONE = 0x3fffffff;

/** Working memory, shared by every factorisation. */
export class BodyOrdering implements Ordering {
  readonly groupStarts = new IndexList();
  readonly order = new IndexList();
  readonly columns = new IndexList();
  readonly cliqueStarts = new IndexList();
  readonly members = new IndexList();
  cost = 0;

  /** For each body, a set of neighbours in `words` words of bits, and how many they are. */
  private readonly neighbours = new IndexList();
  private readonly degrees = new IndexList();
  private readonly heights = new IndexList();
  private words = 0;

  /** Orders `count` bodies, of which each pair in `links` is coupled; −1 is no body. False if it costs more than `budget`. */
  run(count: number, links: IndexList, budget: number): boolean {
    const { groupStarts, cliqueStarts } = this;
    this.words = (count + 31) >> 5;
    this.neighbours.reset(count * this.words, 0);
    this.degrees.reset(count, 0);
    this.heights.reset(count, 0);
    for (let leg = 0; leg < links.count; leg += 2) this.couple(links.items[leg], links.items[leg + 1]);
    this.cost = groupStarts.count = this.order.count = this.columns.count = this.members.count = 0;
    cliqueStarts.reset(1, 0);
    for (let body = 0; body <= count; body++) groupStarts.push(2 * body);
    const degrees = this.degrees.items,
      heights = this.heights.items;
    for (let turn = 0; turn < count && this.cost <= budget; turn++) {
      let best = 0;
      for (let body = 1; body < count; body++)
        if ((degrees[body] - degrees[best] || heights[body] - heights[best]) < 0) best = body;
      this.eliminate(best);
    }
    return this.cost <= budget;
  }

  private couple(a: number, b: number): void {
    const neighbours = this.neighbours.items;
    if (a < 0 || b < 0 || a === b || neighbours[a * this.words + (b >> 5)] & (1 << b)) return;
    neighbours[a * this.words + (b >> 5)] |= 1 << b;
    neighbours[b * this.words + (a >> 5)] |= 1 << a;
    this.degrees.items[a]++;
    this.degrees.items[b]++;
  }

  private eliminate(body: number): void {
    const { members, words } = this;
    const neighbours = this.neighbours.items,
      degrees = this.degrees.items,
      heights = this.heights.items;
    const from = members.count;
    for (let word = 0; word < words; word++) {
      for (let bits = neighbours[body * words + word]; bits !== 0; bits &= bits - 1)
        members.push(32 * word + 31 - Math.clz32(bits & -bits));
    }
    for (let i = from; i < members.count; i++) {
      const member = members.items[i];
      neighbours[member * words + (body >> 5)] &= ~(1 << body);
      degrees[member]--;
      heights[member] = Math.max(heights[member], heights[body] + 1);
      for (let j = from; j < i; j++) this.couple(member, members.items[j]);
    }
    degrees[body] = GONE;
    this.columns.push(this.order.count);
    this.order.push(body);
    this.cliqueStarts.push(members.count);
    const size = 2 * (members.count - from);
    for (let below = size; below < size + 2; below++) this.cost += 1 + ((below * (below + 3)) >> 1);
  }
}
