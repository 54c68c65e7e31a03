/** A list of whole numbers that keeps its memory when it is emptied, so that refilling it makes no garbage. */
export class IndexList {
  /** Replaced when the list grows. */
  items = new Int32Array(16);
  count = 0;

  push(item: number): void {
    if (this.count === this.items.length) this.reserve(this.count + 1);
    this.items[this.count++] = item;
  }

  /** Makes the list `count` copies of `item`. */
  reset(count: number, item: number): void {
    this.reserve(count);
    this.count = count;
    for (let i = 0; i < count; i++) this.items[i] = item;
  }

  reserve(capacity: number): void {
    if (capacity <= this.items.length) return;
    const larger = new Int32Array(Math.max(capacity, 2 * this.items.length));
    larger.set(this.items);
    this.items = larger;
  }
}
