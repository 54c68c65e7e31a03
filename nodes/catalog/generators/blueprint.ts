// What a generator makes: plain nodes and wires, and the way from its own sockets to theirs.
import type { Json, RigNode, Wire } from '../../document/rig.ts';
import type { Problem } from '../../problem.ts';
import { denoised } from '../placement.ts';

/** An `undefined` parameter is left out. */
export type Params = Readonly<Record<string, Json | undefined>>;

export interface Remark {
  readonly severity: Problem['severity'];
  readonly input: string | undefined;
  readonly text: string;
}

function append(routes: Map<string, string[]>, name: string, address: string): void {
  if (!routes.get(name)?.push(address)) routes.set(name, [address]);
}

/** Its methods take ids and addresses within the generator, such as `pin-3.b`. Its lists hold whole ones. */
export class Blueprint {
  readonly nodes: RigNode[] = [];
  readonly wires: Wire[] = [];
  /** For each of the generator's inputs, the inputs that its wires and `set` reach. */
  readonly inputs = new Map<string, string[]>();
  /** For each of its relayed outputs, the outputs that it stands for. */
  readonly outputs = new Map<string, string[]>();
  readonly remarks: Remark[] = [];

  /** `isBarren` when the generator has a fault, and so makes nothing. */
  constructor(
    readonly owner: string,
    readonly isBarren = false,
  ) {}

  /** The whole form of an id or an address. */
  inside(address: string): string {
    return `${this.owner}/${address}`;
  }

  add(id: string, type: string, params: Params = {}): void {
    const given = Object.entries(params).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, denoised(value)]],
    );
    this.include({ id, type, params: Object.fromEntries(given) });
  }

  /** Adds a node as it is. */
  include(node: RigNode): void {
    this.nodes.push({ ...node, id: this.inside(node.id) });
  }

  wire(from: string, to: string): void {
    this.wireFromOutside(this.inside(from), to);
  }

  /** `from` is a whole address. */
  wireFromOutside(from: string, to: string): void {
    this.wires.push({ from, to: this.inside(to) });
  }

  /** Whatever is wired to the generator's `input`, or set on it in a run, goes to `to` as well. */
  pass(input: string, to: string): void {
    append(this.inputs, input, this.inside(to));
  }

  /** Passes each of `inputs` to the input of the same name on the node `id`. */
  passAll(inputs: readonly string[], id: string): void {
    for (const input of inputs) this.pass(input, `${id}.${input}`);
  }

  /** Makes the generator's `output` stand for `from`. One that stands for several can feed only an input of many wires. */
  expose(output: string, from: string): void {
    append(this.outputs, output, this.inside(from));
  }

  warn(input: string | undefined, text: string): void {
    this.remarks.push({ severity: 'warning', input, text });
  }
}
