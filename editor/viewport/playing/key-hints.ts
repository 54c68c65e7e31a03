// How a rig's keys are to be used: whether they are held, and which way each one drives.
import { rotate } from '../../../engine/math/quaternion.ts';
import { cross, dot, Y_AXIS, type Vec3 } from '../../../engine/math/vector.ts';
import type { Graph, GraphNode } from '../../../nodes/analysis/graph.ts';
import { startPose } from '../../../nodes/scene/moment.ts';
import type { Scene, SceneControl, SceneJoint } from '../../../nodes/scene/scene.ts';
import { axisIn } from '../../../threejs/scene/freedom-axes.ts';

/** An axis that is less in line with a direction than this is not said to go that way. */
const PLAINLY = 0.3;

/** Left comes before right and up before down, as on the keyboard. */
export const inOrder = (keys: SceneControl['keys']) =>
  ['ArrowRight', 'KeyD', 'ArrowDown', 'KeyS'].includes(keys[0]?.code) ? keys.toReversed() : keys;

/** Whether the node's value acts for as long as it lasts, and not only as it turns true. */
const lasts = ({ outgoing }: GraphNode): boolean =>
  outgoing.some(({ to, input }) => !input.trigger && (!/^(and|or|not)$/.test(to.type!.type) || lasts(to)));

/** The motors that a value drives, each with a number whose sign says which way. Other logic could do anything to it. */
function motorsOf({ outgoing }: GraphNode, scale: number): { motor: GraphNode; way: number }[] {
  return outgoing.flatMap(({ to, inputName, output }) => {
    const way = output.kind === 'flag' ? 1 : scale;
    const { mode, speed, ifTrue, ifFalse } = to.values;
    const socket = `${to.type?.type}.${inputName}`;
    if (socket === 'smooth.value' || socket === 'accumulate.rate') return motorsOf(to, way);
    if (socket === 'select.condition' && !ifFalse) return motorsOf(to, way * Number(ifTrue));
    if (socket === 'motor.enabled' && mode === 'speed') return { motor: to, way: way * Number(speed) };
    return socket === (mode === 'speed' ? 'motor.speed' : 'motor.target') ? { motor: to, way } : [];
  });
}

/** What a motor does to its joint, as it looks along `forward`. */
function deedOf(scene: Scene, joint: SceneJoint, motor: GraphNode, way: number, forward: Vec3): string | undefined {
  const pick = (sense: number, plus: string, minus: string) =>
    Math.abs(sense) > PLAINLY && way ? (sense * way > 0 ? plus : minus) : undefined;
  if (joint.kind === 'rope' || joint.kind === 'pulley') return pick(1, 'pay out', 'wind in');
  if (joint.kind === 'rod') return pick(1, 'extend', 'retract');
  // An axis on a body that moves may come to point anywhere.
  if (joint.kind !== 'frame' || (scene.bodies[joint.a]?.motion ?? 'static') !== 'static') return undefined;
  const freedom = joint.freedoms.find((each) => [each, 'main'].includes(String(motor.values.freedom)));
  if (!freedom) return undefined;
  const axis = rotate(startPose(scene, joint.a).quaternion, axisIn(joint.localFrameA, freedom));
  if (freedom[0] === 'r') return pick(dot(axis, forward), 'turn clockwise', 'turn anticlockwise');
  return pick(axis[1], 'raise', 'lower') ?? pick(dot(axis, cross(forward, Y_AXIS)), 'go right', 'go left');
}

/** As "hold ↑ to wind in, ↓ to pay out". A key that only needs a tap has no hint. */
export function keyHint({ node, keys }: SceneControl, graph: Graph, scene: Scene, forward: Vec3): string | undefined {
  const control = graph.nodes.get(node);
  if (!control || keys.length === 0 || !lasts(control)) return undefined;
  const { scale = 1, rest } = control.values;
  const deeds = inOrder(keys).map((key) => {
    // About a value at rest, a key may only slow the motor down.
    const all = motorsOf(control, rest ? 0 : Number(scale) * (key === keys[0] ? 1 : -1)).flatMap(({ motor, way }) =>
      scene.joints
        .filter((joint) => motor.outgoing.some(({ to }) => to.id === joint.node))
        .map((joint) => deedOf(scene, joint, motor, way, forward)),
    );
    return new Set(all).size === 1 && all[0] && `${key.cap} to ${all[0]}`;
  });
  return deeds.every(Boolean) ? `hold ${deeds.join(', ')}` : 'while held';
}
