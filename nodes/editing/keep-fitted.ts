// Limits, hooks and a winch's breakage depend on nodes that they have no wire to. So they are fitted after every edit,
// and the order of the edits does not matter. A bound is the editor's while it is what the editor would suggest.
import { analyze } from '../analysis/analyze.ts';
import type { Graph, GraphNode } from '../analysis/graph.ts';
import { writeNode } from '../building/write.ts';
import { makerOf } from '../document/address.ts';
import { addNode, connect, removeNodes } from '../document/edits.ts';
import { sameJson } from '../document/json.ts';
import type { Rig, RigNode } from '../document/rig.ts';
import { driveId } from './drive-id.ts';
import { fitToWire, wiresFrom } from './fit-to-wire.ts';
import { loadOn, sourceOf } from './joint-load.ts';
import { ropeTravel } from './rope-travel.ts';
import { suggestForDrive, suggestForJoint, suggestRange } from './suggestions.ts';

const BOUNDS = ['min', 'max'];
const ENDS = ['anchorA', 'anchorB'];

/** The bounds that were seen to be the user's. A suggestion that passes through one must not take it along. */
const chosen = new WeakMap<RigNode, readonly string[]>();
/** The ropes whose ends were seen to be the editor's, though their bodies may have changed since. */
const hooked = new WeakSet<RigNode>();

const jointsOf = ({ nodes }: Graph, type: string): GraphNode[] =>
  [...nodes.values()].filter((node) => node.type?.type === type && makerOf(node.id) === undefined);

/** Those that serve no other joint. */
const ownDrives = (joint: GraphNode | undefined, type: string): GraphNode[] =>
  (joint?.incoming ?? [])
    .map(({ from }) => from)
    .filter((node) => node.type?.type === type && makerOf(node.id) === undefined && wiresFrom(node).length === 1);
const ownLimits = (joint: GraphNode | undefined): GraphNode[] => ownDrives(joint, 'limit');

function followLimit(rig: Rig, joint: GraphNode, limit: GraphNode, graph: Graph, old: Graph): Rig {
  const oldJoint = old.nodes.get(joint.id);
  const was = ownLimits(oldJoint).find(({ id }) => id === limit.id);
  if (!was || oldJoint?.type !== joint.type) return rig;
  const [suited, suits] = [suggestRange(was, oldJoint!, old), suggestRange(limit, joint, graph)];
  const users = BOUNDS.filter((name) =>
    limit.typed[name] === was.typed[name]
      ? chosen.get(was.source)?.includes(name) || was.typed[name] !== suited[name]
      : limit.typed[name] !== suits[name],
  );
  // A slider's bounds are round numbers that anyone might type, so it takes both to tell that they were fitted.
  const fitted =
    joint.type!.type === 'slider' && users.length > 0 ? [] : BOUNDS.filter((name) => !users.includes(name));
  const stale = fitted.filter((name) => limit.typed[name] !== suits[name]);
  const changes = Object.fromEntries(stale.map((name) => [name, suits[name]]));
  const next = stale.length > 0 ? writeNode(rig, limit.id, changes) : rig;
  chosen.set(next === rig ? limit.source : next.nodes.find(({ id }) => id === limit.id)!, users);
  return next;
}

function followLimits(rig: Rig, type: string, old: Graph): Rig {
  const graph = analyze(rig);
  return jointsOf(graph, type).reduce(
    (outer, joint) => ownLimits(joint).reduce((next, limit) => followLimit(next, joint, limit, graph, old), outer),
    rig,
  );
}

/** Once seen to be so, it stays so until the cord itself is edited. */
export function hasSuggestedEnds(cord: GraphNode, graph: Graph): boolean {
  const suited = suggestForJoint(cord, graph);
  if (ENDS.every((end) => sameJson(cord.source.params[end], suited[end]))) hooked.add(cord.source);
  return hooked.has(cord.source);
}

/** Only the rope of a body that slides is given both ends. A bob's hook stays, so that moving the bob sets its length. */
function followHooks(rig: Rig, old: Graph): Rig {
  const graph = analyze(rig);
  return jointsOf(graph, 'rope').reduce((next, rope) => {
    const was = old.nodes.get(rope.id);
    if (was?.source !== rope.source || (sourceOf(rope, 'a') && sourceOf(rope, 'b'))) return next;
    const isEditors = hasSuggestedEnds(was, old);
    const { anchorA, anchorB } = suggestForJoint(rope, graph);
    return anchorA && anchorB && isEditors ? writeNode(next, rope.id, { anchorA, anchorB }) : next;
  }, rig);
}

const hasWinchAndBreakage = (rope: GraphNode): boolean => ['motor', 'breakage'].every((input) => sourceOf(rope, input));

/** Brings `name` up to date on the rope's drive of `type`, if it is still what suited the rope in `old`. */
function followDrive(rig: Rig, rope: string, type: string, name: string, old: Graph): Rig {
  const graph = analyze(rig);
  const [[was], [now]] = [old, graph].map(({ nodes }) => ownDrives(nodes.get(rope), type));
  if (!was || was.id !== now?.id) return rig;
  const suited = suggestForDrive(was, old.nodes.get(rope)!, old)[name];
  const suits = suggestForDrive(now, graph.nodes.get(rope)!, graph)[name];
  return now.typed[name] === suited && suits !== suited ? writeNode(rig, now.id, { [name]: suits }) : rig;
}

/** A rope's strength follows how its winch pulls. It does not follow its load, or no load could snap it. */
function followWinches(rig: Rig, old: Graph): Rig {
  const graph = analyze(rig);
  return jointsOf(graph, 'rope').reduce((next, rope) => {
    const was = old.nodes.get(rope.id);
    if (!was || was.type !== rope.type || !hasWinchAndBreakage(rope)) return next;
    if (loadOn(was, old).force !== loadOn(rope, graph).force) return next;
    const sized = followDrive(next, rope.id, 'breakage', 'force', old);
    return sized === next ? next : followDrive(sized, rope.id, 'motor', 'maxForce', graph);
  }, rig);
}

/** A winch that is stronger than its rope would snap it at the stop of what it lifts. */
const needsHalt = (rope: GraphNode, graph: Graph): boolean =>
  hasWinchAndBreakage(rope) && ropeTravel(rope, graph) !== undefined;

/** Only when the need arises, so that a limit which the user has removed stays away. */
function haltWinches(rig: Rig, old: Graph): Rig {
  const graph = analyze(rig);
  return jointsOf(graph, 'rope').reduce((next, rope) => {
    const [was, to] = [old.nodes.get(rope.id), `${rope.id}.limit`];
    if (!was || !needsHalt(rope, graph) || (was.type === rope.type && needsHalt(was, old))) return next;
    // The graph leaves out the wire of a muted limit.
    if (rig.wires.some((wire) => wire.to === to)) return next;
    const added = addNode(next, { type: 'limit', id: driveId(next, rope.id, 'limit') });
    const wire = { from: `${added.id}.limit`, to };
    return fitToWire(connect(added.rig, wire), wire);
  }, rig);
}

/** The limit that halts a winch gives way to one that is wired in beside it, unless the user has made it their own. */
function dropHalts(rig: Rig, old: Graph): Rig {
  const limitsOf = ({ incoming }: GraphNode) => incoming.filter(({ inputName }) => inputName === 'limit');
  const graph = analyze(rig);
  const replaced = jointsOf(graph, 'rope').flatMap((rope) => {
    const was = old.nodes.get(rope.id);
    if (was?.type !== rope.type || !was || limitsOf(was).length !== 1 || limitsOf(rope).length < 2) return [];
    const isHalt = ({ id, source, incoming }: GraphNode): boolean =>
      source === limitsOf(was)[0].from.source &&
      !source.label &&
      incoming.length === 0 &&
      sameJson(source.params, suggestRange(old.nodes.get(id)!, was, old));
    return needsHalt(was, old) ? ownLimits(rope).filter(isHalt) : [];
  });
  return removeNodes(
    rig,
    replaced.map(({ id }) => id),
  );
}

/** `after`, fitted anew. A rope's hook rests on its slider's range, and its own range and strength on both. */
export function keepFitted(before: Rig, after: Rig): Rig {
  if (before.nodes === after.nodes && before.wires === after.wires) return after;
  const old = analyze(before);
  const guided = followHooks(followLimits(dropHalts(after, old), 'slider', old), old);
  return haltWinches(followWinches(followLimits(guided, 'rope', old), old), old);
}
