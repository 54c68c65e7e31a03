// A wheel that is put on the side of a moving body is a road wheel: it gets a tyre, and a strut to that body.
import { add, scale, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { GraphNode } from '../analysis/graph.ts';
import { addNode, connect } from '../document/edits.ts';
import type { Rig } from '../document/rig.ts';
import { Bulk } from '../editing/bulk.ts';
import { fitToWire } from '../editing/fit-to-wire.ts';
import { sourceOf } from '../editing/joint-load.ts';
import { tyreFor } from '../editing/struts.ts';
import { addDraft, type Draft } from './new-bodies.ts';
import { writeNode } from './write.ts';

const TYRE = { color: '#39404a', friction: 1.4 };

const isBody = (node: GraphNode | undefined): node is GraphNode =>
  node?.status === 'running' && node.type!.type === 'body';

/** The road wheel that the rig got last, which the next is made to match. */
function lastWheel(rig: Rig): Bulk | undefined {
  return [...analyze(rig).nodes.values()]
    .map((node) => (node.type?.type === 'wheel' ? sourceOf(node, 'b') : undefined))
    .filter(isBody)
    .map((body) => new Bulk(body))
    .findLast(({ isDisc }) => isDisc);
}

export function takesRoadWheel(rig: Rig, body: string, surface: Vec3): boolean {
  const node = analyze(rig).nodes.get(body);
  return isBody(node) && node.values.motion === 'dynamic' && Math.abs(surface[1]) < 0.3;
}

/** A wheel that lies against `surface`, made like the rig's others, and stood on the ground if that is near. */
export function draftRoadWheel(rig: Rig, { name, shape, pose }: Draft, surface: Vec3, hasGround: boolean): Draft {
  if (shape.type !== 'cylinder') return { name, shape, pose };
  const { radius, length } = lastWheel(rig)?.values ?? shape;
  const [x, y, z] = add(pose.position, scale(surface, (length - shape.length) / 2));
  const position: Vec3 = [x, hasGround && y < 3 * radius ? radius : y, z];
  return { name, shape: { ...shape, radius, length }, pose: { ...pose, position } };
}

/** Ids that nobody chose. `box-2-wheel` would only be mistaken for `box-wheel-2`. */
const UNNAMED = /^(body|box|bar)(-\d+)?$/;

/** Returns the id of the wheel's body. */
export function addRoadWheel(rig: Rig, draft: Draft, vehicle: string): { rig: Rig; id: string } {
  const { color, friction } = lastWheel(rig)?.values ?? TYRE;
  const label = analyze(rig).nodes.get(vehicle)?.source.label?.toLowerCase();
  const prefix = label === undefined && UNNAMED.test(vehicle) ? '' : `${label ?? vehicle}-`;
  const wheel = addDraft(rig, { ...draft, name: `${prefix}wheel` });
  const tyred = writeNode(wheel.rig, wheel.id, { color, friction, ...tyreFor(analyze(rig).nodes.get(vehicle)) });
  const strut = addNode(tyred, { type: 'wheel', id: `${prefix}strut` });
  const last = { from: `${wheel.id}.body`, to: `${strut.id}.b` };
  const wired = connect(connect(strut.rig, { from: `${vehicle}.body`, to: `${strut.id}.a` }), last);
  return { id: wheel.id, rig: fitToWire(wired, last) };
}
