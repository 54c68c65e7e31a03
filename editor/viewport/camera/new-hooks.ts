// A cord hangs from a point of the world, which may be out of sight if a wire or a typed number put it there.
import type { Vec3 } from '../../../engine/math/vector.ts';
import { placeJoint, type Moment } from '../../../nodes/scene/moment.ts';
import { WORLD } from '../../../nodes/scene/scene.ts';
import { sameValue } from '../../../nodes/values/same-value.ts';
import type { View } from '../scene/view.ts';

const [WIDENING, MOST_WIDENINGS] = [1.1, 12];

/** The points of the world that a cord hangs from. */
function hooksOf(shown: Moment, index: number): readonly Vec3[] {
  const { joint, a, b } = placeJoint(shown, index);
  if (!['rod', 'rope', 'spring'].includes(joint.kind)) return joint.pulleys ?? [];
  return joint.a === WORLD ? [a.position] : joint.b === WORLD ? [b.position] : [];
}

/** The hooks of new joints that are, or hold, one of `nodes`, and the hooks of `nodes` that have been moved. */
export function newHooks(shown: Moment, before: Moment, nodes: ReadonlySet<string>): Vec3[] {
  if (shown.scene === before.scene) return [];
  return shown.scene.joints.flatMap(({ node, a, b }, index) => {
    if (!nodes.has(node) && !nodes.has(shown.scene.bodies[a === WORLD ? b : a]?.node)) return [];
    const old = before.scene.joints.findIndex((joint) => joint.node === node);
    const hooks = hooksOf(shown, index);
    return old < 0 || (nodes.has(node) && !sameValue(hooks, hooksOf(before, old))) ? hooks : [];
  });
}

/** Backs away until the points are in the picture, and tells whether it had to. */
export function widenToShow(view: View, points: readonly Vec3[]): boolean {
  const isHidden = (point: Vec3) => {
    const [x, y] = view.project(point) ?? [-1, -1];
    return x < 0 || x > view.size.x || y < view.ceiling || y > view.size.y;
  };
  let count = 0;
  for (; count < MOST_WIDENINGS && points.some(isHidden); count++) view.widen(WIDENING);
  return count > 0;
}
