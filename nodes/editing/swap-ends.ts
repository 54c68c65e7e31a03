import { rotate } from '../../engine/math/quaternion.ts';
import { scale, Y_AXIS, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { GraphNode } from '../analysis/graph.ts';
import { directionsOf, tidyDirection, tidyPoint, writeNode } from '../building/write.ts';
import { connect, disconnect, type ParamChanges } from '../document/edits.ts';
import type { Rig } from '../document/rig.ts';

const OTHER_END: Readonly<Record<string, string>> = { a: 'b', b: 'a' };
/** The ends of these play different roles, so that no values would keep the mechanism as it is. */
const LOPSIDED = ['coupling', 'path', 'pulley'];

export const canSwapEnds = (node: GraphNode | undefined): boolean =>
  node?.status === 'running' && node.type?.joint !== undefined && !LOPSIDED.includes(node.type.joint.kind);

const reversed = (axis: Vec3): Vec3 => tidyPoint(scale(axis, -1));

function swappedParams(rig: Rig, { type, values }: GraphNode): ParamChanges {
  const plan = type!.joint!.plan(values, analyze(rig).start);
  if (plan.kind === 'coupling') return {};
  if (plan.kind !== 'frame') {
    return { anchorA: values.anchorB as Vec3 | null, anchorB: values.anchorA as Vec3 | null };
  }
  const [own, other] = [plan.frameB, plan.frameA].map(({ position, quaternion }) => ({
    anchor: tidyPoint(position),
    ...directionsOf(quaternion),
    y: tidyDirection(rotate(quaternion, Y_AXIS)),
  }));
  return {
    ...{ anchor: own.anchor, axis: reversed(own.axis), normal: own.normal },
    ...(plan.frameA !== plan.frameB && { anchorB: other.anchor, axisB: reversed(other.axis), normalB: other.y }),
  };
}

/**
 * Makes a joint's a its b and its b its a, with the joint staying where it is. The axis is reversed, so the main freedom
 * counts as it did and its limits and motors keep their meaning.
 */
export function swapEnds(rig: Rig, id: string): Rig {
  const joint = analyze(rig).nodes.get(id)!;
  const ends = joint.incoming.filter(({ inputName }) => inputName in OTHER_END);
  const swapped = ends.reduce(
    (wired, { wire, inputName }) => connect(wired, { from: wire.from, to: `${id}.${OTHER_END[inputName]}` }),
    disconnect(
      rig,
      ends.map(({ wire }) => wire),
    ),
  );
  return writeNode(swapped, id, swappedParams(rig, joint));
}
