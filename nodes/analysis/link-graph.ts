// One pass from plain nodes and wires to a graph: read, wire, sort, evaluate, check, and leave out what cannot run.
import { ORIGIN_POSE, type Pose } from '../../engine/math/pose.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import { poseOf } from '../catalog/bodies/shape-inputs.ts';
import type { Report, Start } from '../catalog/declaration.ts';
import type { Blueprint } from '../catalog/generators/blueprint.ts';
import { makerOf } from '../document/address.ts';
import type { RigNode } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import { admit } from '../values/admit.ts';
import { Wiring } from './connect-nodes.ts';
import type { Expansion } from './expansion.ts';
import { gatherProblems } from './gather-problems.ts';
import { canChange, compareText, isOrdering, type Graph, type GraphNode, type Status } from './graph.ts';
import { problemOn, readNode, type TypeFinder } from './read-node.ts';
import { sortNodes } from './sort-nodes.ts';
import { timingFault } from './wire-rules.ts';

function graphNode(source: RigNode, blueprint: Blueprint | undefined, findType: TypeFinder): GraphNode {
  const { type, typed, problems } = readNode(source, findType);
  const isFaulty = problems.some((problem) => problem.severity === 'error');
  return {
    id: source.id,
    source,
    type,
    typed,
    values: typed,
    incoming: [],
    outgoing: [],
    relayed: [],
    blueprint,
    dependents: [],
    problems: source.muted ? [] : [...problems],
    status: source.muted ? 'muted' : isFaulty ? 'error' : !type ? 'unknown' : 'running',
    blockedBy: undefined,
    measure: 'turn',
    portKind: undefined,
    driven: [],
    depth: 0,
    changing: false,
  };
}

/** `mutedSource` is the reason for being idle, where there is one: the wire that the node asks for is there already. */
function reportOn(node: GraphNode, mutedSource?: string): Report {
  const reporter = (severity: Problem['severity'], status?: Status) => (input: string | undefined, text: string) => {
    node.problems.push(problemOn(node.id, severity, input, text));
    if (status && node.status !== 'error') node.status = status;
  };
  const idle = reporter('warning', 'idle');
  return {
    error: reporter('error', 'error'),
    warn: reporter('warning'),
    idle: (input, text) =>
      idle(
        input,
        mutedSource ? `it is left out while "${mutedSource}" is muted. Unmute that node to bring it back.` : text,
      ),
  };
}

/** Fills in the values that wires give it at the start, and those that it puts on its own. */
function evaluate(node: GraphNode, wiring: Wiring): void {
  let isKnown = true;
  if (node.incoming.length > 0) {
    const values: Record<string, unknown> = { ...node.typed };
    for (const link of node.incoming) {
      const { from, output, input, inputName } = link;
      const fault = timingFault(link);
      if (fault) wiring.refuse(link.wire, node, inputName, fault);
      node.changing ||= canChange(link);
      // A reading's node may come later in the order, so only what was typed into it counts.
      const value = isOrdering(link) ? link.carried : (output.compute ?? output.atStart)?.(from.typed, from.id);
      isKnown &&= value !== undefined;
      if (input.many) values[inputName] = [...(values[inputName] as unknown[]), value];
      else if (value !== undefined) values[inputName] = admit(input, value, values[inputName]);
    }
    node.values = values;
  }
  if (node.type?.joint) node.measure = node.type.joint.measure(node.values);
  node.outgoing.forEach((link, i, all) => {
    // A guess could set a trigger off. What the signal feeds keeps its typed value until the first step.
    if (!isKnown && node.type!.signal && link.output.read) return;
    link.carried =
      all[i - 1]?.output === link.output ? all[i - 1].carried : link.output.compute?.(node.values, node.id);
  });
}

/** Leaves out everything that depends on `stopped`. */
function block(stopped: GraphNode): void {
  const queue = [stopped];
  for (const node of queue) {
    if (node.status === 'blocked') {
      reportOn(node).warn(
        undefined,
        `it is left out, because it depends on "${node.blockedBy}". Mend that node first.`,
      );
    }
    for (const to of [...node.outgoing.map((link) => link.to), ...node.dependents]) {
      if (to.status !== 'running') continue;
      to.status = 'blocked';
      to.blockedBy = node.status === 'blocked' ? node.blockedBy : node.id;
      queue.push(to);
    }
  }
}

function startOf(nodes: ReadonlyMap<string, GraphNode>): Start {
  const poses = new Map<string, Pose>();
  const values = (id: string) => nodes.get(id)!.values;
  return {
    values,
    pose(id) {
      if (typeof id !== 'string') return ORIGIN_POSE;
      if (!poses.has(id)) poses.set(id, poseOf(values(id) as BodyValues));
      return poses.get(id)!;
    },
  };
}

export function linkGraph({ nodes: sources, wires, blueprints }: Expansion, findType: TypeFinder): Graph {
  const nodes = new Map<string, GraphNode>();
  for (const source of sources.toSorted((a, b) => compareText(a.id, b.id))) {
    if (!nodes.has(source.id)) nodes.set(source.id, graphNode(source, blueprints.get(source.id), findType));
  }
  const all = [...nodes.values()];
  for (const node of all) {
    const maker = makerOf(node.id);
    if (maker !== undefined) nodes.get(maker)?.dependents.push(node);
    for (const { severity, input, text } of node.blueprint?.remarks ?? [])
      reportOn(node)[severity === 'error' ? 'error' : 'warn'](input, text);
  }
  const [world, ...otherWorlds] = all.filter((node) => node.type?.family === 'world' && node.status !== 'muted');
  for (const other of otherWorlds)
    reportOn(other).error(undefined, `a rig has one world, and "${world.id}" is it. Remove one of them.`);

  const wiring = new Wiring(nodes, wires);
  const order = sortNodes(all, wiring);
  const start = startOf(nodes);
  for (const node of order) evaluate(node, wiring);

  for (const node of all) if (node.status === 'running' && node.blockedBy) node.status = 'blocked';
  for (const node of all.filter(({ status }) => status !== 'running')) block(node);
  for (const node of order) {
    if (node.status !== 'running') continue;
    node.type!.checkLive?.(node.values, reportOn(node));
    node.type!.check?.(node.values, reportOn(node, wiring.mutedSources.get(node)), start);
    if (node.status !== 'running') block(node);
  }
  gatherProblems(nodes);
  // Causes come before their consequences.
  const ranked = all
    .filter(({ id }) => makerOf(id) === undefined)
    .sort((a, b) => Number(a.status === 'blocked') - Number(b.status === 'blocked'));
  const problems = [...wiring.problems, ...ranked.flatMap((node) => node.problems)];
  problems.sort((a, b) => compareText(a.severity, b.severity));
  return { nodes, links: wiring.links, wireFaults: wiring.faults, awaiting: wiring.awaiting, problems, start };
}
