import type { Body, Joint } from '../../engine/index.ts';
import { ZERO, type Vec3 } from '../../engine/math/vector.ts';
import { sourcesOf } from '../analysis/relays.ts';
import type { Made } from '../catalog/generators/generator.ts';
import { joinAddress, splitAddress } from '../document/address.ts';
import type { LiveNode } from './live-node.ts';
import type { Run } from './run.ts';

const NOTHING = { flag: false, vector: ZERO } as const;

/** What a generator's readings are read from. Its parts are built after it, so it finds them when first asked. */
export class MadeInRun implements Made {
  private knownBodies?: readonly Body[];
  private knownJoints?: readonly Joint[];

  constructor(
    private readonly run: Run,
    private readonly id: string,
  ) {}

  get bodies(): readonly Body[] {
    return (this.knownBodies ??= this.within(this.run.bodies) as Body[]);
  }

  get joints(): readonly Joint[] {
    return (this.knownJoints ??= this.within(this.run.joints) as Joint[]);
  }

  relay(name: string): number | boolean | Vec3 {
    const { graph, nodes } = this.run;
    const { node, socket } = splitAddress(sourcesOf(graph.nodes, joinAddress(this.id, name))[0]);
    const source = nodes.get(node);
    const output = source?.type.outputs[socket];
    if (!source || !output || output.relayed) {
      const { kind } = nodes.get(this.id)!.type.outputs[name];
      return kind === 'flag' || kind === 'vector' ? NOTHING[kind] : 0;
    }
    return output.read?.(source.subject, source.values) ?? (output.compute!(source.values, node) as number);
  }

  private within(nodes: readonly LiveNode[]): unknown[] {
    return nodes.filter(({ node }) => node.id.startsWith(`${this.id}/`)).map(({ subject }) => subject);
  }
}
