// The editor's view of a document. It needs no engine, and is made node by node as it is asked for.
import type { WireKind } from '../catalog/declaration.ts';
import { splitAddress } from '../document/address.ts';
import type { Rig, RigNode, Wire } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import { sameValue } from '../values/same-value.ts';
import { analyze } from './analyze.ts';
import { type Graph, type GraphNode } from './graph.ts';
import {
  automaticValues,
  borrowedQuantity,
  fedQuantities,
  viewNode,
  wiredOutputs,
  type NodeView,
} from './node-view.ts';

export interface WireView {
  /** With the sockets' names as they are declared, however the file spells them. */
  readonly from: { readonly node: string; readonly socket: string };
  readonly to: { readonly node: string; readonly socket: string };
  /** `undefined` when one of its sockets does not exist. */
  readonly kind?: WireKind;
  /** Why it cannot be used. */
  readonly fault?: string;
}

export interface RigView {
  /** The errors come first. */
  readonly problems: readonly Problem[];
  /** It is the same object as before an edit, unless the edit changed what the node shows. */
  node(id: string): NodeView | undefined;
  wire(wire: Wire): WireView;
}

const nodeViews = new WeakMap<RigNode, { graph: Graph; signature: unknown; view: NodeView }>();

function stableView(node: GraphNode, graph: Graph): NodeView {
  const known = nodeViews.get(node.source);
  if (known?.graph === graph) return known.view;
  const automatic = automaticValues(node, graph.start);
  const wiredIn = node.incoming.map(({ wire, inputName, input }) => [
    wire.from,
    inputName,
    borrowedQuantity(input, node),
  ]);
  const wiredValues = node.incoming.map(({ inputName, input }) => (input.many ? null : node.values[inputName]));
  const wiredOut = [...wiredOutputs(node)];
  const signature = [
    node.portKind,
    node.status,
    node.measure,
    node.driven,
    node.problems,
    automatic,
    wiredIn,
    wiredValues,
    wiredOut,
    fedQuantities(node),
  ];
  const view =
    known && known.view.type === node.type && sameValue(known.signature, signature)
      ? known.view
      : viewNode(node, automatic);
  nodeViews.set(node.source, { graph, signature, view });
  return view;
}

function viewWire(wire: Wire, graph: Graph): WireView {
  const link = graph.links.get(wire);
  const [from, to] = [splitAddress(wire.from), splitAddress(wire.to)];
  return {
    from: { node: from.node, socket: link?.outputName ?? from.socket },
    to: { node: to.node, socket: link?.inputName ?? to.socket },
    kind: link?.output.kind,
    fault: graph.wireFaults.get(wire),
  };
}

const rigViews = new WeakMap<Graph, RigView>();

export function viewRig(rig: Rig): RigView {
  const graph = analyze(rig);
  const view = rigViews.get(graph) ?? {
    problems: graph.problems,
    node(id) {
      const node = graph.nodes.get(id);
      return node && stableView(node, graph);
    },
    wire: (wire) => viewWire(wire, graph),
  };
  rigViews.set(graph, view);
  return view;
}
