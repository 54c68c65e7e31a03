// Groups the awake mechanisms that touch into islands, by union-find. The order of islands, and of the mechanisms and
// manifolds in each, follows from the bodies' slots alone.
import type { Body } from '../bodies/body.ts';
import type { Collisions } from '../collision/collisions.ts';
import { BODY_A, BODY_B, MANIFOLD_STRIDE } from '../collision/manifold.ts';
import { IndexList } from '../memory/index-list.ts';
import type { Contacts } from '../solver/contacts.ts';
import type { Mechanism } from './mechanism.ts';

export class IslandFinder {
  /** The slot of each island's first body. */
  readonly heads = new IndexList();
  /** For each place in the collisions' active list: the next one of the same island, or −1. */
  private readonly nextManifolds = new IndexList();
  private readonly bodies: readonly Body[];
  private readonly collisions: Collisions;

  constructor(bodies: readonly Body[], collisions: Collisions) {
    this.bodies = bodies;
    this.collisions = collisions;
  }

  /** `awake` must be sorted. */
  find(awake: IndexList): void {
    const { heads, nextManifolds } = this;
    const { active } = this.collisions;
    heads.count = 0;
    for (let i = 0; i < awake.count; i++) {
      const m = this.ledBy(awake.items[i]);
      if (!m) continue;
      m.parent = m.last = m;
      m.next = undefined;
      m.firstManifold = -1;
    }
    for (let i = 0; i < active.count; i++) {
      const a = this.rootAt(i, BODY_A),
        b = this.rootAt(i, BODY_B);
      if (!a || !b) continue;
      if (a.offsets[0] < b.offsets[0]) b.parent = a;
      else a.parent = b;
    }
    for (let i = 0; i < awake.count; i++) {
      const m = this.ledBy(awake.items[i]);
      if (!m) continue;
      const head = rootOf(m);
      if (head === m) heads.push(awake.items[i]);
      else head.last = head.last.next = m;
    }
    nextManifolds.reset(active.count, -1);
    for (let i = active.count - 1; i >= 0; i--) {
      const head = this.rootAt(i, BODY_A) ?? this.rootAt(i, BODY_B);
      if (!head) continue;
      nextManifolds.items[i] = head.firstManifold;
      head.firstManifold = i;
    }
  }

  /** The mechanism whose first body is in `slot`, if there is one. */
  ledBy(slot: number): Mechanism | undefined {
    const body = this.bodies[slot - 1];
    return body.mechanism?.bodies[0] === body ? body.mechanism : undefined;
  }

  listManifolds(head: Mechanism, contacts: Contacts): void {
    contacts.pool = this.collisions.manifolds;
    contacts.manifolds.count = 0;
    for (let i = head.firstManifold; i >= 0; i = this.nextManifolds.items[i]) {
      contacts.manifolds.push(this.collisions.active.items[i] * MANIFOLD_STRIDE);
    }
  }

  private rootAt(place: number, side: number): Mechanism | undefined {
    const slot = this.collisions.manifolds[this.collisions.active.items[place] * MANIFOLD_STRIDE + side] | 0;
    const mechanism = slot === 0 ? undefined : this.bodies[slot - 1].mechanism;
    return mechanism && rootOf(mechanism);
  }
}

function rootOf(mechanism: Mechanism): Mechanism {
  let root = mechanism;
  while (root.parent !== root) root = root.parent = root.parent.parent;
  return root;
}
