// A driven machine that stays in one place, as one thing to keep in view.
import { bodyPose, type Moment } from '../../../nodes/scene/moment.ts';
import type { View } from '../scene/view.ts';
import { cornersAt, CROPPED, farthestIn } from './train.ts';

/** The shares of the view that its bodies' origins and their corners are kept within. */
const FILL = { origins: 0.8, corners: 0.85 };

/** How many times wider the view must be to hold `bodies`. One who has zoomed in on a detail is left in peace. */
export function growthFor(view: View, bodies: readonly number[], { scene, frame }: Moment): number {
  const [start, now] = [(body: number) => scene.bodies[body].start, (body: number) => bodyPose(frame, body)].map(
    (poseOf) => ({
      origins: farthestIn(
        view,
        bodies.map((body) => poseOf(body).position),
      ),
      corners: farthestIn(
        view,
        bodies.flatMap((body) => cornersAt(scene.bodies[body], poseOf(body))),
      ),
    }),
  );
  if (start.origins > FILL.origins) return 1;
  const forCorners = start.corners > CROPPED ? 1 : now.corners / Math.max(FILL.corners, start.corners);
  return Math.max(1, now.origins / FILL.origins, forCorners);
}
