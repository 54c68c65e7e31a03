// Keeps the top of a rising machine, and of its load, below the toolbars.
import { Box3, Vector3 } from 'three';
import type { Vec3 } from '../../../engine/math/vector.ts';
import { bodyPose, type Moment } from '../../../nodes/scene/moment.ts';
import { boxAround } from '../../../threejs/scene/bodies/bounds.ts';
import type { View } from '../scene/view.ts';
import { cornersAt, CROPPED, farthestIn } from './train.ts';

/** In metres: how near two bodies are when they touch, and how far one has risen when it has been lifted. */
const NEAR = 0.02;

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

/** How the view is to slide up, and to widen by at most `widest` once there is no room left under the machine. */
export function headroomFor(
  view: View,
  machine: readonly number[],
  shown: Moment,
  widest: number,
): { pull: Vec3; growth: number } | undefined {
  const { bodies } = shown.scene;
  const start = machine.flatMap((body) => cornersAt(bodies[body], bodies[body].start));
  // One who has zoomed in on a detail is left in peace.
  if (machine.length === 0 || farthestIn(view, start) > CROPPED) return undefined;
  const rowsOf = (points: readonly Vec3[]) => points.flatMap((point) => view.project(point)?.[1] ?? []);
  const startRows = rowsOf(start);
  const rows = rowsOf(
    [...machine, ...loadsOn(machine, shown)].flatMap((body) => cornersAt(bodies[body], bodyPose(shown.frame, body))),
  );
  const [top, bottom] = [Math.min(...rows), Math.max(...rows, ...startRows)];
  const ceiling = Math.min(view.ceiling, ...startRows);
  if (top > ceiling - 1) return undefined;

  const growth = Math.min(widest, Math.max(1, (bottom - top) / (Math.max(view.floor, bottom) - ceiling)));
  const middle = view.size.y / 2;
  const rise = ((ceiling - middle) * growth + middle - top) * view.pixelAt(view.target.toArray());
  return { pull: new Vector3(0, rise, 0).applyQuaternion(view.camera.quaternion).toArray(), growth };
}
