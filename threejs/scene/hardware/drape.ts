// Lays loose rope on bodies and the ground. It is looks only, and has no memory: any frame can be drawn by itself.
import { Matrix4, Ray, Vector3 } from 'three';
import { distance, normalize, subtract, type Vec3 } from '../../../engine/math/vector.ts';
import { POSE_SIZE } from '../../../nodes/scene/frame.ts';
import type { Moment } from '../../../nodes/scene/moment.ts';
import { poseMatrix } from '../bodies/body-meshes.ts';
import { boundsOf } from '../bodies/bounds.ts';
import { along, dialAbout, onDial, type Fall } from '../figures.ts';

/** How far a rope lies above what bears it, in metres. */
const CLEARANCE = 0.015;
/** Above this many pairs of a joint and a body, a rope lies only on the ground. */
const MOST_PAIRS = 10_000;
const STEPS = 24;

const [ray, hit] = [new Ray(), new Vector3()];

/** Among the bodies within `range` of `center`. `buried` is what rope does that starts inside one, as at an anchor in its middle. */
export function fallAmong(
  { scene: { bodies, joints, ground }, frame }: Moment,
  center: Vec3,
  range: number,
  buried: 'stays' | 'passes',
): Fall {
  const blocks = (bodies.length * joints.length > MOST_PAIRS ? [] : bodies).flatMap(({ parts, present }, body) => {
    const { blocks, reach } = boundsOf(parts);
    if (!present || distance(hit.fromArray(frame.poses, POSE_SIZE * body).toArray(), center) > reach + range) return [];
    const pose = poseMatrix(frame.poses, body, new Matrix4());
    return blocks.map(({ box, matrix, isRough }) => ({ box, isRough, inward: pose.clone().multiply(matrix).invert() }));
  });
  return (from, to) => {
    let share = ground && to[1] < 0 && to[1] < from[1] ? Math.max(0, from[1] / (from[1] - to[1])) : 1;
    for (const { box, isRough, inward } of blocks) {
      ray.origin.fromArray(from).applyMatrix4(inward);
      const whole = ray.origin.distanceTo(hit.fromArray(to).applyMatrix4(inward));
      const isInside = box.containsPoint(ray.origin);
      if (isInside && buried === 'stays' && !isRough) return from;
      if (!isInside && ray.lookAt(hit).intersectBox(box, hit))
        share = Math.min(share, hit.distanceTo(ray.origin) / whole);
    }
    return share < 1 ? along(from, normalize(subtract(to, from)), share * distance(from, to) - CLEARANCE) : to;
  };
}

/** A rope that is held at one end. It hangs, and snakes along whatever it comes down on until it finds an edge. */
export function looseEnd(from: Vec3, length: number, down: Vec3, fall: Fall): Vec3[] {
  const points = [from];
  let [at, left, heading] = [from, length, 0.4];
  const goTo = (to: Vec3): boolean => {
    const reached = fall(at, to);
    left -= distance(at, reached);
    if (distance(at, reached) > 1e-6) points.push((at = reached));
    return reached === to;
  };
  for (let i = 0; i < STEPS && left > 0 && !goTo(along(at, down, left)); i++) {
    if (!goTo(onDial(dialAbout(at, down), heading + 0.6 * Math.sin(0.7 * i), Math.min(left, length / STEPS))))
      heading += 2;
  }
  return points;
}
