// Carries changes along the wires. Only wired readings are polled, and only nodes whose inputs changed do any work, so
// a rig in which nothing changes costs nothing here.
import { timingOf } from '../analysis/graph.ts';
import { problemOn } from '../analysis/read-node.ts';
import type { Stage } from '../catalog/declaration.ts';
import type { Problem } from '../problem.ts';
import { admit } from '../values/admit.ts';
import { sameValue } from '../values/same-value.ts';
import type { Feed, LiveNode } from './live-node.ts';

interface BodyWires {
  bodyOn(sensor: LiveNode, output: string): string | null | undefined;
}

export class Circuit {
  /** The bodies, joints and world that were given new inputs since someone last emptied this. */
  readonly applied = new Set<LiveNode>();
  /** What is wrong with the present values of wires and nodes. */
  readonly faults = new Map<Feed | LiveNode, Problem>();

  private readonly readings: Feed[] = [];
  /** The nodes with pending inputs, by depth, so that each is visited once and after all that feed it. */
  private readonly queue: LiveNode[][] = [];
  private waiting = 0;

  constructor(
    nodes: ReadonlyMap<string, LiveNode>,
    private readonly stage: Stage & BodyWires,
  ) {
    for (const to of nodes.values()) {
      if (to.type.signal) continue;
      while (this.queue.length <= to.node.depth) this.queue.push([]);
      let slot = 0;
      to.node.incoming.forEach(({ from, output, outputName, input, inputName: name }, i, all) => {
        slot = all[i - 1]?.input === input ? slot + 1 : 0;
        const feed = { from: nodes.get(from.id)!, output, outputName, to, name, input, slot };
        if (output.constant || timingOf(input, to.node.typed) === 'start') return;
        (output.read || from.type!.signal ? this.readings : feed.from.feeds).push(feed);
      });
    }
  }

  /** Queues `node`, and returns the inputs that it will have, to be changed. */
  edit(node: LiveNode): Record<string, unknown> {
    if (node.pending) return node.pending;
    this.queue[node.node.depth].push(node);
    this.waiting++;
    return (node.pending = { ...node.values });
  }

  poll(): void {
    const { readings } = this;
    for (let i = 0; i < readings.length; i++) {
      const feed = readings[i];
      const { from, output } = feed;
      this.deliver(
        feed,
        output.read ? output.read(from.subject, from.latest) : this.stage.bodyOn(from, feed.outputName),
      );
    }
  }

  flush(): void {
    for (let depth = 0; this.waiting > 0; depth++) {
      const level = this.queue[depth];
      // The order in which inputs were set must not show in the result.
      if (level.length > 1) level.sort(byId);
      for (const node of level) this.commit(node);
      this.waiting -= level.length;
      level.length = 0;
    }
  }

  /** Forgets all pending inputs and faults. */
  clear(): void {
    for (const level of this.queue) for (const node of level.splice(0)) node.pending = null;
    this.waiting = 0;
    this.faults.clear();
  }

  check(node: LiveNode): void {
    if (!node.type.checkLive) return;
    this.faults.delete(node);
    node.type.checkLive(node.values, {
      error: (input, text) => this.faults.set(node, problemOn(node.node.id, 'error', input, text)),
    });
  }

  private commit(node: LiveNode): void {
    const before = node.values;
    const values = (node.values = node.pending!);
    node.pending = null;
    this.check(node);
    if (node.type.apply) {
      node.type.apply(node.subject, { values, before, isDriven: node.isDriven }, this.stage);
      this.applied.add(node);
    }
    for (const feed of node.feeds) this.deliver(feed, feed.output.compute!(values, node.node.id));
  }

  private deliver(feed: Feed, carried: unknown): void {
    const { to, name, input, slot } = feed;
    const was = to.latest[name];
    if (input.many) {
      const list = was as readonly unknown[];
      if (!sameValue(list[slot], carried)) this.edit(to)[name] = list.with(slot, carried);
      return;
    }
    if (carried === was && this.faults.size === 0) return;
    const value = admit(input, carried, was);
    if (!sameValue(value, was)) this.edit(to)[name] = value;

    if (input.integer || typeof carried === 'boolean' || sameValue(value, carried)) this.faults.delete(feed);
    else if (!this.faults.has(feed)) {
      const text = `the wire from "${feed.from.node.id}" gives ${name} a value that it cannot take, so the nearest good one is used. Keep the wire's value in range.`;
      this.faults.set(feed, problemOn(to.node.id, 'warning', name, text));
    }
  }
}

const byId = (a: LiveNode, b: LiveNode): number => (a.node.id < b.node.id ? -1 : 1);
