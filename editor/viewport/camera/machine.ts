// A driven machine that stays in one place, as one thing to keep in view and below the toolbars.
import { Box3 } from 'three';
import type { Vec3 } from '../../../engine/math/vector.ts';
import { bodyPose, type Moment } from '../../../nodes/scene/moment.ts';
import { boxAround } from '../../../threejs/scene/bodies/bounds.ts';
import type { View } from '../scene/view.ts';
import { cornersAt, CROPPED, farthestIn } from './train.ts';

/** The shares of the view that its bodies' origins and their corners are kept within. */
const FILL = { origins: 0.8, corners: 0.85 };
/** In metres: how near two bodies are when they touch, and how far one has risen when it has been lifted. */
const NEAR = 0.02;

type Points = Record<keyof typeof FILL, readonly Vec3[]>;

interface Extent {
  readonly start: Points;
  readonly now: Points;
  /** The corners of what it carries. */
  readonly load: readonly Vec3[];
}

/** The bodies that have been lifted, and lie on the machine or on each other. */
function loadsOn(machine: readonly number[], { scene, frame }: Moment): number[] {
  const heightOf = (body: number) => bodyPose(frame, body).position[1];
  const pile = machine.reduce((box, body) => box.union(boxAround(scene, frame.poses, body)), new Box3());
  const lifted = scene.bodies.flatMap(({ start }, body) => (heightOf(body) > start.position[1] + NEAR ? body : []));
  return lifted
    .sort((a, b) => heightOf(a) - heightOf(b))
    .filter((body) => {
      const box = boxAround(scene, frame.poses, body);
      return box.clone().expandByScalar(NEAR).intersectsBox(pile) && pile.union(box);
    });
}

export function extentOf(machine: readonly number[], shown: Moment): Extent {
  const { bodies } = shown.scene;
  const pointsOf = (some: readonly number[], poseOf = (body: number) => bodyPose(shown.frame, body)) => ({
    origins: some.map((body) => poseOf(body).position),
    corners: some.flatMap((body) => cornersAt(bodies[body], poseOf(body))),
  });
  return {
    start: pointsOf(machine, (body) => bodies[body].start),
    now: pointsOf(machine),
    load: pointsOf(loadsOn(machine, shown)).corners,
  };
}

/** How the view is to slide up, and to widen by at most `widest` once there is no room left under the machine. */
export function headroomFor(
  view: View,
  { start, now, load }: Extent,
  widest: number,
): { pull: Vec3; growth: number } | undefined {
  // One who has zoomed in on a detail is left in peace.
  if (farthestIn(view, start.corners) > CROPPED) return undefined;
  const [startRows, rows] = [view.rowsOf(start.corners), view.rowsOf([...now.corners, ...load])];
  const [top, bottom] = [Math.min(...rows), Math.max(...rows, ...startRows)];
  const ceiling = Math.min(view.ceiling, ...startRows);
  if (top > ceiling - 1) return undefined;

  const growth = Math.min(widest, Math.max(1, (bottom - top) / (Math.max(view.floor, bottom) - ceiling)));
  const middle = view.size.y / 2;
  return { pull: view.riseOf((ceiling - middle) * growth + middle - top), growth };
}

/** How many times wider the view must be to hold the machine. One who has zoomed in on a detail is left in peace. */
export function growthFor(view: View, { start, now }: Extent): number {
  if (farthestIn(view, start.origins) > FILL.origins) return 1;
  const atStart = farthestIn(view, start.corners);
  const forCorners = atStart > CROPPED ? 1 : farthestIn(view, now.corners) / Math.max(FILL.corners, atStart);
  return Math.max(1, farthestIn(view, now.origins) / FILL.origins, forCorners);
}
