// A cord hangs from a point of the world, which may be out of sight if a wire or a typed number put it there.
import { add, type Vec3 } from '../../../engine/math/vector.ts';
import { placeJoint, type Moment } from '../../../nodes/scene/moment.ts';
import { WORLD } from '../../../nodes/scene/scene.ts';
import { sameValue } from '../../../nodes/values/same-value.ts';
import type { View } from '../scene/view.ts';
import { cornersAt } from './train.ts';

const [WIDENING, MOST_WIDENINGS] = [1.1, 12];
/** How much sky a rope needs over a rig, in heights of the rig: enough to hoist it by its own height. */
const SKY = 1.25;
/** In pixels. A shorter slide gains little, and goes unnoticed by someone who has already taken aim. */
const LEAST_SLIDE = 40;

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

/** Slides the view up, as far as there is room under the rig, until there is sky to put a hook in. */
export function showSky(view: View, { scene }: Moment): void {
  const rows = view.rowsOf(scene.bodies.flatMap((body) => cornersAt(body, body.start)));
  const [top, bottom] = [rows.reduce((a, b) => Math.min(a, b), Infinity), rows.reduce((a, b) => Math.max(a, b), 0)];
  const pixels = Math.min(view.floor - bottom, view.ceiling + SKY * (bottom - top) - top);
  if (pixels > LEAST_SLIDE && view.name !== 'top') view.centerOn(add(view.target.toArray(), view.riseOf(pixels)));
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
