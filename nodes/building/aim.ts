import { conjugate, fromAxisAndNormal, multiply, rotate } from '../../engine/math/quaternion.ts';
import { X_AXIS, Y_AXIS, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { Rig } from '../document/rig.ts';
import { directionsOf, tidyDirection, writeNode } from './write.ts';

/** Points a frame joint's axis, and its normal, another way. A frame that b has of its own turns along. */
export function aimJoint(rig: Rig, id: string, axis: Vec3, normal?: Vec3): Rig {
  const { nodes, start } = analyze(rig);
  const { type, values } = nodes.get(id)!;
  const plan = type?.joint?.plan(values, start);
  if (plan?.kind !== 'frame') return rig;
  const frame = fromAxisAndNormal(axis, normal ?? (values.normal as Vec3 | null) ?? undefined);
  if ((values.axisB ?? values.normalB) === null) return writeNode(rig, id, directionsOf(frame));
  const ofB = multiply(frame, multiply(conjugate(plan.frameA.quaternion), plan.frameB.quaternion));
  const [axisB, normalB] = [X_AXIS, Y_AXIS].map((direction) => tidyDirection(rotate(ofB, direction)));
  return writeNode(rig, id, { ...directionsOf(frame), axisB, normalB });
}
