import { Box2, Vector2 } from 'three';
import type { Vec3 } from '../../../engine/math/vector.ts';
import { placeJoint, type Moment } from '../../../nodes/scene/moment.ts';
import { boxAround } from '../../../threejs/scene/bodies/bounds.ts';
import { moment } from '../../simulation/run.ts';
import { view } from '../../viewport/camera/camera.ts';
import { snapshot } from '../../viewport/snapshot.ts';

/** In pixels, twice the size at which it is shown. */
const SIZE = new Vector2(280, 224);
/** The picture is this many times as large as the rig in it. */
const ROOM = 1.2;

function outermostPoints(shown: Moment): Vec3[] {
  const { scene, frame } = shown;
  const corners = scene.bodies.flatMap(({ present }, index) => {
    const { min, max } = boxAround(scene, frame.poses, index);
    const ends = present ? [min, max] : [];
    return ends.flatMap(({ x }) => ends.flatMap(({ y }) => ends.map(({ z }): Vec3 => [x, y, z])));
  });
  return [...corners, ...scene.joints.map((_, index) => placeJoint(shown, index).a.position)];
}

/** The part of the viewport that the rig is in, as near to the thumbnail's shape as the viewport has room for. */
function cropTo(points: readonly Vec3[]): Box2 {
  const whole = new Box2(new Vector2(), view.size.clone());
  const rig = new Box2();
  for (const point of points.map((each) => view.project(each))) if (point) rig.expandByPoint(new Vector2(...point));
  if (rig.intersect(whole).isEmpty()) rig.copy(whole);
  const { x: wide, y: tall } = rig.getSize(new Vector2()).multiplyScalar(ROOM).divide(SIZE);
  const size = SIZE.clone()
    .multiplyScalar(Math.max(wide, tall, 0.5))
    .min(view.size);
  const corner = rig.getCenter(new Vector2()).addScaledVector(size, -0.5).clamp(whole.min, whole.max.clone().sub(size));
  return new Box2(corner, size.add(corner));
}

/** A small picture of the rig as a data URL. Undefined while the viewport is hidden, or has no WebGL. */
export function takeThumbnail(): string | undefined {
  const source = snapshot();
  if (!source || !moment.value) return undefined;
  const crop = cropTo(outermostPoints(moment.value));
  const size = crop.getSize(new Vector2());
  const scale = Math.min(SIZE.x / size.x, SIZE.y / size.y);
  const copy = Object.assign(document.createElement('canvas'), { width: size.x * scale, height: size.y * scale });
  const context = copy.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.scale(scale, scale);
  context.drawImage(source, -crop.min.x, -crop.min.y, view.size.x, view.size.y);
  return copy.toDataURL();
}
