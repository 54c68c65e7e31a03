// A vehicle with its wheels and trailers, as one thing to keep in view.
import { toWorldPoint, type Pose } from '../../../engine/math/pose.ts';
import { add, distance, scale, subtract, type Vec3 } from '../../../engine/math/vector.ts';
import { boundsOfPoints } from '../../../nodes/editing/bulk.ts';
import { joinedTo } from '../../../nodes/scene/driven.ts';
import { hasFlag, JOINT_FLAG } from '../../../nodes/scene/frame.ts';
import { bodyPose, type Moment } from '../../../nodes/scene/moment.ts';
import type { SceneBody } from '../../../nodes/scene/scene.ts';
import { boundsOf } from '../../../threejs/scene/bodies/bounds.ts';
import type { View } from '../scene/view.ts';

/** How far a train may stray from the middle of the view before it pulls the view along, in spans of the view. */
const LEASH = 0.05;
/** One that starts farther off is drawn in, by this share of the way that it drives. */
const REEL = 0.3;
/** A train is kept within this share of the view. */
const FILL = 0.95;
/** One that is cropped by more than this has been zoomed in on, and is left so. */
export const CROPPED = 1.15;

/** Of a box around the body. */
export function cornersAt({ parts }: SceneBody, pose: Pose): Vec3[] {
  const { min, max } = boundsOf(parts).box;
  return Array.from({ length: 8 }, (_, bits) =>
    toWorldPoint(pose, [(bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z]),
  );
}

export const farthestIn = (view: View, points: readonly Vec3[]): number =>
  points.reduce((most, point) => Math.max(most, view.outwardness(point)), 0);

/** A trailer that has been let go is no part of the train. */
function cornersOf(vehicle: number, { scene, frame }: Moment): Vec3[] {
  const isAttached = (joint: number) => hasFlag(frame, joint, JOINT_FLAG.attached);
  return joinedTo(vehicle, { ...scene, joints: scene.joints.filter((_, index) => isAttached(index)) }).flatMap((body) =>
    cornersAt(scene.bodies[body], bodyPose(frame, body)),
  );
}

function middleOf(corners: readonly Vec3[]): Vec3 {
  const { min, max } = boundsOfPoints(corners);
  return scale(add(min, max), 0.5);
}

export const middleOfTrain = (vehicle: number, shown: Moment): Vec3 => middleOf(cornersOf(vehicle, shown));

/** How the view is to slide and to widen, now that the vehicle has come from `was`. */
export function goAlong(
  view: View,
  vehicle: number,
  now: Moment,
  was: Vec3,
): { pull: Vec3; growth: number } | undefined {
  const way = subtract(bodyPose(now.frame, vehicle).position, was);
  const corners = cornersOf(vehicle, now);
  const earlier = corners.map((corner) => subtract(corner, way));
  // One who has turned to look at something else is left in peace.
  if (!earlier.some((corner) => view.shows(corner))) return undefined;

  const [target, here, there] = [view.target.toArray(), middleOf(corners), middleOf(earlier)];
  const slack = Math.max(LEASH * view.span, distance(there, target) - REEL * distance(here, there));
  const pull = scale(subtract(here, target), Math.max(0, 1 - slack / distance(here, target)));
  if (farthestIn(view, earlier) > CROPPED) return { pull, growth: 1 };
  return {
    pull,
    growth: Math.max(
      1,
      farthestIn(
        view,
        corners.map((corner) => subtract(corner, pull)),
      ) / FILL,
    ),
  };
}
