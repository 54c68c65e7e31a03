import { Box3, MathUtils, Sphere, Vector3, type Camera, type Object3D, type PerspectiveCamera } from 'three';
import type { Rig } from '../../nodes/document/rig.ts';
import type { Moment } from '../../nodes/scene/moment.ts';
import { boxAround } from '../scene/bodies/bounds.ts';

const TOWARDS_EYE = new Vector3(0.42, 0.32, 1).normalize();

/** The eye and the target, in rig space, from which all bodies that are present fit in the view. */
function overview({ scene, frame }: Moment, camera: Camera): Vector3[] {
  const { fov = 50, aspect = 1 } = camera as Camera & Partial<Pick<PerspectiveCamera, 'fov' | 'aspect'>>;
  const box = new Box3();
  scene.bodies.forEach(({ present }, index) => present && box.union(boxAround(scene, frame.poses, index)));
  const { center, radius } = box.getBoundingSphere(new Sphere());
  const halfAngle = Math.atan(Math.tan(MathUtils.degToRad(fov / 2)) * Math.min(1, aspect));
  const distance = (1.1 * (radius > 0 ? radius : 2)) / Math.sin(halfAngle);
  return [center.clone().addScaledVector(TOWARDS_EYE, distance), center];
}

export function aimCamera(camera: Camera, saved: Rig['camera'], moment: Moment, space: Object3D): Vector3 {
  const points = saved ? [new Vector3(...saved.position), new Vector3(...saved.target)] : overview(moment, camera);
  const [eye, target] = points.map((point) => space.localToWorld(point));
  camera.position.copy(camera.parent?.worldToLocal(eye) ?? eye);
  camera.lookAt(target);
  return target;
}
