// A rope or a spring that is wired to one body hangs from a point of the world that nobody chose, so it may be out of sight.
import type { Vec3 } from '../../../engine/math/vector.ts';
import { placeJoint, type Moment } from '../../../nodes/scene/moment.ts';
import { WORLD } from '../../../nodes/scene/scene.ts';
import type { View } from '../scene/view.ts';

const [WIDENING, MOST_WIDENINGS] = [1.1, 12];

/** Where joints that have just been made are tied to the world. Only those that are, or hold, one of `nodes` count. */
export function newHooks(shown: Moment, before: Moment, nodes: ReadonlySet<string>): Vec3[] {
  if (shown.scene === before.scene) return [];
  return shown.scene.joints.flatMap(({ node, kind, a, b }, index) => {
    const isChosen = [node, shown.scene.bodies[a === WORLD ? b : a]?.node].some((id) => nodes.has(id));
    if (!isChosen || !['rod', 'rope', 'spring'].includes(kind) || (a !== WORLD && b !== WORLD)) return [];
    if (before.scene.joints.some((old) => old.node === node)) return [];
    return [placeJoint(shown, index)[a === WORLD ? 'a' : 'b'].position];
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
