import type { Body } from '../../engine/index.ts';
import type { Actor } from '../catalog/declaration.ts';
import type { LiveNode } from './live-node.ts';

/** The state of each, by id. */
export type ActorsSnapshot = ReadonlyMap<string, unknown>;

/** The nodes that move bodies before every step, as an animator does. */
export class Actors {
  private readonly nodes: readonly LiveNode[];

  constructor(all: ReadonlyMap<string, LiveNode>) {
    this.nodes = [...all.values()].filter(({ type }) => type.acts);
  }

  act(): void {
    const { nodes } = this;
    for (let i = 0; i < nodes.length; i++) (nodes[i].subject as Actor).act(nodes[i].values);
  }

  touch(body: Body): void {
    for (const { subject, values } of this.nodes) (subject as Actor).touch(body, values);
  }

  reset(bodies: readonly Body[]): void {
    for (const { subject, values } of this.nodes) (subject as Actor).reset(bodies, values);
  }

  snapshot(): ActorsSnapshot {
    return new Map(this.nodes.map(({ node, subject }) => [node.id, (subject as Actor).state]));
  }

  restore(states: ActorsSnapshot, keeps: (id: string) => boolean = () => true): void {
    for (const { node, subject } of this.nodes) {
      if (states.has(node.id) && keeps(node.id)) (subject as Actor).state = states.get(node.id);
    }
  }
}
