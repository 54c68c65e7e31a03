import { IndexList } from './index-list.ts';

/** A set of body slots that can be listed in rising order, whatever order they came in. */
export class SlotSet {
  /** In the order of adding, until `sort` is called. */
  readonly list = new IndexList();
  private readonly bits = new IndexList();

  has(slot: number): boolean {
    return slot >> 5 < this.bits.count && (this.bits.items[slot >> 5] & (1 << slot)) !== 0;
  }

  add(slot: number): void {
    if (this.has(slot)) return;
    while (this.bits.count <= slot >> 5) this.bits.push(0);
    this.bits.items[slot >> 5] |= 1 << slot;
    this.list.push(slot);
  }

  clear(): void {
    for (let i = 0; i < this.list.count; i++) this.bits.items[this.list.items[i] >> 5] = 0;
    this.list.count = 0;
  }

  sort(): void {
    const { items, count } = this.list;
    for (let word = 0, listed = 0; listed < count; word++) {
      for (let rest = this.bits.items[word]; rest !== 0; rest &= rest - 1) {
        items[listed++] = 32 * word + 31 - Math.clz32(rest & -rest);
      }
    }
  }
}
