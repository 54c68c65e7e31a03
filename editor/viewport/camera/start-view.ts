// A rig opens at its start, so the camera that is saved with it must look at the start too.
import { add, subtract, type Vec3 } from '../../../engine/math/vector.ts';
import { tidyPoint } from '../../../nodes/building/write.ts';
import type { Camera } from '../../../nodes/document/rig.ts';
import { joinedTo, vehicleIn } from '../../../nodes/scene/driven.ts';
import { bodyPose, type Moment } from '../../../nodes/scene/moment.ts';
import type { View } from '../scene/view.ts';

/** The view's camera, taken back by as far as the body that it goes along with has come. */
export function cameraAtStart(view: View, { scene, frame }: Moment, followed?: string): Camera {
  const camera = view.save();
  const chosen = scene.bodies.findIndex(({ node }) => node === followed);
  const body = chosen >= 0 ? chosen : (frame.marks.find((mark) => mark.kind === 'focus')?.body ?? vehicleIn(scene));
  if (body === undefined || !scene.bodies[body]) return camera;
  if (!joinedTo(body, scene).some((each) => view.shows(bodyPose(frame, each).position))) return camera;
  const way = subtract(scene.bodies[body].start.position, bodyPose(frame, body).position);
  const back = (point: Vec3) => tidyPoint(add(point, way));
  return { ...camera, position: back(camera.position), target: back(camera.target) };
}
