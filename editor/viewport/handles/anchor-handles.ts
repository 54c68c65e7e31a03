// A joint's anchors, axes and path points, at the start.
import { Sphere, Vector3, type Ray } from 'three';
import { toWorldPoint } from '../../../engine/math/pose.ts';
import { add, AXES, cross, distance, dot, normalize, scale, subtract, type Vec3 } from '../../../engine/math/vector.ts';
import { aimJoint } from '../../../nodes/building/aim.ts';
import { tidyPoint, writeNode } from '../../../nodes/building/write.ts';
import { DEGREE } from '../../../nodes/catalog/quantities.ts';
import type { ParamChanges } from '../../../nodes/document/edits.ts';
import type { Moment, PlacedJoint } from '../../../nodes/scene/moment.ts';
import { edit } from '../../state/document.ts';
import { view } from '../camera/camera.ts';
import { editingDrag, type Pointer } from '../pointing/pointer.ts';
import { angleOn, pixelsBetween, toStep } from '../pointing/projection.ts';
import { snapToBody, snapToWorld } from '../pointing/snap.ts';
import { along, between, dialAbout, onDial } from '../../../threejs/scene/figures.ts';
import { axisIn } from '../../../threejs/scene/freedom-axes.ts';
import { curveOf } from '../../../threejs/scene/hardware/cords.ts';
import { preview } from '../tools/tool-state.ts';
import { caption, type Handle } from './handle.ts';

const STALK = 56;
const ANGLE_STEP = 15 * DEGREE;
/** Joints that are the same however they are turned about their axis, or turned at all. */
const NO_NORMAL = ['weld', 'hinge', 'slider', 'cylindrical', 'parallel', 'planar'];

type Placing = Pick<Handle, 'id' | 'title' | 'actions'> & Partial<Pick<Handle, 'look'>>;

/** It snaps to the features of any body, and otherwise moves in the plane that faces the camera. */
function pointHandle(
  shown: Moment,
  node: string,
  point: Vec3,
  about: Placing,
  changes: (to: Vec3) => ParamChanges,
): Handle {
  const drag = () =>
    editingDrag(about.title, (rig, pointer: Pointer) => {
      const onBody = snapToBody(shown, view, pointer);
      const spot = onBody?.name ? onBody : snapToWorld(shown, view, pointer, point);
      preview.value = { snap: spot && { ...spot, features: onBody?.features ?? [] } };
      return spot && writeNode(rig, node, changes(tidyPoint(spot.point)));
    });
  return { tone: 'joint', look: 'knob', points: [point], drag, ...about };
}

/** Where the ray meets a ball, on the side that `was` points to, or else the nearest point of the ball's outline. */
function directionOnBall(ray: Ray, center: Vec3, radius: number, was: Vec3): Vec3 {
  const middle = new Vector3(...center);
  const front = ray.intersectSphere(new Sphere(middle, radius), new Vector3());
  const direction = (front ?? ray.closestPointToPoint(middle, new Vector3())).sub(middle).normalize();
  return (dot(was, view.forward) > 0.05 ? direction.reflect(ray.direction) : direction).toArray();
}

/** To a coordinate axis if one is near, and otherwise to whole steps of bearing and height. */
function snapDirection(direction: Vec3): Vec3 {
  const axis = AXES.find((each) => Math.abs(dot(each, direction)) > Math.cos(1.3 * ANGLE_STEP));
  if (axis) return scale(axis, Math.sign(dot(axis, direction)));
  const [x, y, z] = direction;
  const [bearing, height] = [Math.atan2(z, x), Math.asin(y)].map((angle) => toStep(angle, ANGLE_STEP));
  return [Math.cos(height) * Math.cos(bearing), Math.sin(height), Math.cos(height) * Math.sin(bearing)];
}

function frameHandles(shown: Moment, { joint, a, b }: PlacedJoint): Handle[] {
  const { node, type } = joint;
  const radius = STALK * view.pixelAt(a.position);
  const [axis, normal] = [axisIn(a, 'x'), axisIn(a, 'y')];
  const stalk = (id: string, direction: Vec3, drag: Handle['drag']): Handle => {
    const points = [a.position, along(a.position, direction, radius)];
    return { id, title: `Turn the ${id}`, tone: 'joint', look: 'stalk', points, drag };
  };
  const axisHandle = stalk('axis', axis, () =>
    editingDrag('Turn the axis', (rig, { ray, snaps }) => {
      const free = directionOnBall(ray, a.position, radius, axis);
      const direction = snaps ? snapDirection(free) : free;
      caption(direction.map((part) => Number(part.toFixed(2)) + 0).join(', '));
      return aimJoint(rig, node, direction);
    }),
  );
  const normalHandle = stalk('normal', normal, () => {
    const dial = dialAbout(a.position, axis, normal);
    return editingDrag('Turn the normal', (rig, { ray, snaps }) => {
      const toward = directionOnBall(ray, a.position, radius, normal);
      const angle = angleOn(ray, dial, 0) ?? Math.atan2(dot(toward, cross(axis, normal)), dot(toward, normal));
      return aimJoint(
        rig,
        node,
        axis,
        subtract(onDial(dial, snaps ? toStep(angle, ANGLE_STEP) : angle, 1), a.position),
      );
    });
  });
  const apart = subtract(b.position, a.position);
  const anchor = pointHandle(shown, node, a.position, { id: 'anchor', title: 'Move the anchor' }, (to) => ({
    anchor: to,
    anchorB: distance(a.position, b.position) > 1e-5 ? tidyPoint(add(to, apart)) : undefined,
  }));
  const stalks = type === 'weld' ? [] : NO_NORMAL.includes(type) ? [axisHandle] : [axisHandle, normalHandle];
  // A stalk that points at the camera would lie under the anchor, so its tip is set a little aside.
  const clear = (handle: Handle): Handle => {
    const [root, tip] = handle.points;
    if (pixelsBetween(view.project(root), view.project(tip)) > 16) return handle;
    const aside = normalize(new Vector3(-1, -1, 0).applyQuaternion(view.camera.quaternion).toArray());
    return { ...handle, points: [root, along(tip, aside, 0.4 * radius)] };
  };
  return [...stalks.map(clear), anchor];
}

function pathHandles(shown: Moment, { joint, b, bodyA }: PlacedJoint): Handle[] {
  const { node, path } = joint;
  const points = path!.points.map((point) => tidyPoint(toWorldPoint(bodyA, point)));
  const curve = curveOf(joint).map((point) => toWorldPoint(bodyA, point));
  const nearestOnCurve = (point: Vec3) =>
    curve.reduce((best, each) => (distance(each, point) < distance(best, point) ? each : best));
  const knobs = points.map((point, i) => {
    const remove = {
      title: 'Remove this point',
      enabled: () => points.length > (path!.closed ? 3 : 2),
      run: () => edit('Remove a path point', (rig) => writeNode(rig, node, { points: points.toSpliced(i, 1) })),
    };
    const about = { id: `point-${i}`, title: 'Move a path point', actions: [remove] };
    return pointHandle(shown, node, point, about, (to) => ({ points: points.with(i, to) }));
  });
  const inserts = points.slice(0, path!.closed ? undefined : -1).map((point, i) => {
    const middle = nearestOnCurve(between(point, points[(i + 1) % points.length], 0.5));
    const about = { id: `insert-${i}`, title: 'Add a path point', look: 'plus' } as const;
    return pointHandle(shown, node, middle, about, (to) => ({ points: points.toSpliced(i + 1, 0, to) }));
  });
  const anchor = pointHandle(shown, node, b.position, { id: 'anchor', title: 'Move the anchor' }, (to) => ({
    anchor: to,
  }));
  return [...inserts, anchor, ...knobs];
}

export function anchorHandles(shown: Moment, placed: PlacedJoint): Handle[] {
  const { joint, a, b } = placed;
  if (joint.kind === 'coupling') return [];
  if (joint.kind === 'frame') return frameHandles(shown, placed);
  if (joint.kind === 'path') return pathHandles(shown, placed);
  const places = {
    anchorA: a.position,
    anchorB: b.position,
    ...(joint.pulleys && { pulleyA: joint.pulleys[0], pulleyB: joint.pulleys[1] }),
  };
  return Object.entries(places).map(([id, point]) => {
    const title = id.startsWith('pulley') ? 'Move the pulley' : 'Move the end';
    return pointHandle(shown, joint.node, point, { id, title }, (to) => ({ [id]: to }));
  });
}
