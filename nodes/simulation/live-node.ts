import type { GraphNode } from '../analysis/graph.ts';
import type { Input, NodeType, Output, Values } from '../catalog/declaration.ts';

/** A wire whose value can change in a run. */
export interface Feed {
  readonly from: LiveNode;
  readonly output: Output;
  readonly outputName: string;
  readonly to: LiveNode;
  readonly name: string;
  readonly input: Input;
  /** Its place among the wires of an input that takes several. */
  readonly slot: number;
}

/** All that a node holds outside the engine. None of it is changed in place, so it can be shared with snapshots. */
export interface NodeState {
  readonly values: Values;
  readonly pending: Values | null;
  readonly overridden: readonly string[];
}

const NOTHING: readonly string[] = [];

/** A node in a run. */
export class LiveNode implements NodeState {
  readonly type: NodeType;
  /** What its readings are read from: a body, a joint, the keyboard. */
  subject: unknown;
  /** Its inputs as the engine has them. */
  values: Values;
  /** Its inputs as they will be from the next step on, when some have changed. */
  pending: Record<string, unknown> | null = null;
  /** The inputs that `set` has given. */
  overridden = NOTHING;
  /** The wires that carry what it computes from its inputs. */
  readonly feeds: Feed[] = [];

  /** `node` is replaced by live edits. */
  constructor(public node: GraphNode) {
    this.type = node.type!;
    this.values = node.values;
  }

  get latest(): Values {
    return this.pending ?? this.values;
  }

  isWired(input: string): boolean {
    return this.node.incoming.some((link) => link.inputName === input);
  }

  readonly isDriven = (input: string): boolean => this.overridden.includes(input) || this.isWired(input);
}
