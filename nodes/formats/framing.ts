import { toWorldPoint } from '../../engine/math/pose.ts';
import { add, distance, length, normalize, scale, ZERO, type Vec3 } from '../../engine/math/vector.ts';
import type { Part } from '../../engine/shapes/shape.ts';
import { tidyPoint } from '../building/write.ts';
import type { Camera, Rig } from '../document/rig.ts';
import { describeScene } from '../scene/describe-scene.ts';
import { WORLD } from '../scene/scene.ts';

const TOWARDS_EYE = normalize([0.5, 0.4, 1]);
/** The eye's distance, in radii of what it frames. */
const STAND_BACK = 3;
/** Controls cover the foot of the viewport, so the eye stands farther back and aims lower. */
const ABOVE_CONTROLS = { standBack: 4.2, drop: 0.35 };

function reachOf({ shape }: Part): number {
  if (shape.type === 'box') return length(shape.size) / 2;
  if (shape.type === 'sphere') return shape.radius;
  if ('points' in shape) return shape.points.reduce((most, point) => Math.max(most, length(point)), 0);
  return shape.radius + shape.length / 2;
}

/** A camera on the bodies that move or are joined. Scenery, such as a wide floor, counts only if there are none. */
export function framingCamera(rig: Rig): Camera | undefined {
  const { bodies, joints, controls } = describeScene(rig);
  const moving = bodies.filter(({ motion }) => motion !== 'static');
  const balls = (moving.length > 0 ? moving : bodies).flatMap(({ parts, start }) =>
    parts.map((part) => ({ centre: toWorldPoint(start, part.position ?? ZERO), radius: reachOf(part) })),
  );
  for (const { a, localFrameA } of joints) {
    const centre = a === WORLD ? localFrameA.position : toWorldPoint(bodies[a].start, localFrameA.position);
    balls.push({ centre, radius: 0 });
  }
  if (balls.length === 0) return undefined;
  const edge = (side: 1 | -1, axis: number): number =>
    side * balls.reduce((most, { centre, radius }) => Math.max(most, side * centre[axis] + radius), -Infinity);
  const corner = (side: 1 | -1): Vec3 => [edge(side, 0), edge(side, 1), edge(side, 2)];
  const target = scale(add(corner(1), corner(-1)), 0.5);
  const reach = balls.reduce((most, { centre, radius }) => Math.max(most, distance(centre, target) + radius), 0.01);
  const { standBack, drop } = controls.length > 0 ? ABOVE_CONTROLS : { standBack: STAND_BACK, drop: 0 };
  const aim = add(target, [0, -drop * reach, 0]);
  return { position: tidyPoint(add(aim, scale(TOWARDS_EYE, standBack * reach))), target: tidyPoint(aim) };
}
