// Finds a mechanism's welded clusters. Their shapes come from the welds' frames and never from the bodies' present
// poses, so that a restored world finds the very same numbers.
import type { Body } from '../../../bodies/body.ts';
import type { Tensor } from '../../../bodies/definition.ts';
import { MOMENTS } from '../../../bodies/store.ts';
import { Mechanism } from '../../../islands/mechanism.ts';
import { FrameJoint } from '../../../joints/kinds/frame-joint.ts';
import { FRAME_A, FRAME_B, type Joint } from '../../../joints/joint.ts';
import { ORIGIN_POSE, toLocalPose, toWorldPoint, toWorldPose, type Pose } from '../../../math/pose.ts';
import { rotate } from '../../../math/quaternion.ts';
import {
  add,
  distance,
  scale,
  subtract,
  X_AXIS,
  Y_AXIS,
  Z_AXIS,
  ZERO,
  length,
  type Vec3,
} from '../../../math/vector.ts';
import { principalAxes } from '../../../shapes/mass.ts';
import { Cluster } from './cluster.ts';
import { costOfLoads } from './weld-loads.ts';

/** Two bodies gain nothing by it. */
const FEWEST_MEMBERS = 3;
/** In multiplications. A cluster whose loads would cost more to prepare is left to the ordinary solver. */
const LOADS_BUDGET = 2e8;
/** Welds in a loop whose frames disagree by more than this contradict each other, and have to show it. */
const AGREEMENT = 1e-7;

const isWeld = (joint: Joint): boolean => joint instanceof FrameJoint && joint.freedoms.length === 0;

/** The mechanism with each of its clusters as one body, or `null` if it has none. */
export function fuse(mechanism: Mechanism, data: Float64Array): Mechanism | null {
  const welds = new Map<Body, Joint[]>();
  for (const joint of mechanism.joints) {
    const { a, b } = joint;
    if (!isWeld(joint) || a?.mechanism !== mechanism || b?.mechanism !== mechanism) continue;
    for (const body of [a, b]) welds.set(body, [...(welds.get(body) ?? []), joint]);
  }
  const clusters: Cluster[] = [];
  const seen = new Set<Body>();
  for (const body of welds.keys()) {
    if (seen.has(body)) continue;
    // Going breadth first from a far end, and then reversing, keeps the profile of the loads' matrix narrow.
    const poses = walkWelds([...walkWelds(body, welds).keys()].at(-1) ?? body, welds);
    for (const member of poses.keys()) seen.add(member);
    const cluster = poses.size >= FEWEST_MEMBERS ? clusterOf(poses, welds, data) : undefined;
    if (cluster) clusters.push(cluster);
  }
  if (clusters.length === 0) return null;

  const fusedBodies = new Set(clusters.flatMap(({ members }) => members));
  const inner = new Set(clusters.flatMap((cluster) => cluster.welds));
  const joints = mechanism.joints.filter((joint) => !inner.has(joint));
  const held = new Set(joints.flatMap(({ ends }) => ends));
  for (const cluster of clusters) cluster.findPorts(held);
  const fused = new Mechanism([], joints, mechanism.carriers, [
    ...clusters,
    ...mechanism.bodies.filter((body) => !fusedBodies.has(body)),
  ]);
  fused.clusters = clusters;
  fused.unfused = mechanism;
  return fused;
}

/** The stored pose of each body that is welded to `first`, in `first`'s frame. */
function walkWelds(first: Body, welds: ReadonlyMap<Body, Joint[]>): Map<Body, Pose> {
  const poses = new Map([[first, ORIGIN_POSE]]);
  for (const [body, pose] of poses) {
    for (const weld of welds.get(body) ?? []) {
      const [other, own, others] = weld.a === body ? [weld.b, FRAME_A, FRAME_B] : [weld.a, FRAME_B, FRAME_A];
      if (!other || poses.has(other)) continue;
      poses.set(
        other,
        toWorldPose(toWorldPose(pose, weld.storedFrame(own)), toLocalPose(weld.storedFrame(others), ORIGIN_POSE)),
      );
    }
  }
  return poses;
}

function clusterOf(
  walked: Map<Body, Pose>,
  weldsOf: ReadonlyMap<Body, Joint[]>,
  data: Float64Array,
): Cluster | undefined {
  const members = [...walked.keys()].reverse();
  const places = new Map<Body | null, number>(members.map((member, i) => [member, i]));
  const welds = [...new Set(members.flatMap((member) => weldsOf.get(member) ?? []))];
  const poses = [...walked.values()].reverse();
  const mass = members.reduce((sum, member) => sum + member.mass, 0);
  const centre = poses.reduce((sum, { position }, i) => add(sum, scale(position, members[i].mass / mass)), ZERO);
  const { moments, quaternion } = principalAxes(inertiaAbout(centre, members, poses, data));
  const locals = poses.map((pose) => toLocalPose({ position: centre, quaternion }, pose));

  const seams = [];
  for (const weld of welds) {
    const [a, b] = [places.get(weld.a) ?? 0, places.get(weld.b) ?? 0];
    const [frameA, frameB] = [
      toWorldPose(locals[a], weld.storedFrame(FRAME_A)),
      toWorldPose(locals[b], weld.storedFrame(FRAME_B)),
    ];
    if (
      [ZERO, X_AXIS, Y_AXIS].some(
        (point) => distance(toWorldPoint(frameA, point), toWorldPoint(frameB, point)) > AGREEMENT,
      )
    )
      return undefined;
    seams.push({ a, b, anchor: frameB.position });
  }
  if (costOfLoads(members.length, seams) > LOADS_BUDGET) return undefined;
  const radius = locals.reduce((most, { position }, i) => Math.max(most, length(position) + members[i].radius), 0);
  return new Cluster({ members, locals, welds, seams, mass, moments, radius });
}

/** Σ (moment · e·eᵀ over each member's axes) + m·(|r|² − r·rᵀ) */
function inertiaAbout(centre: Vec3, members: readonly Body[], poses: readonly Pose[], data: Float64Array): Tensor {
  const tensor: [number, number, number, number, number, number] = [0, 0, 0, 0, 0, 0];
  const addOuter = ([x, y, z]: Vec3, weight: number): void => {
    [x * x, y * y, z * z, x * y, x * z, y * z].forEach((product, i) => (tensor[i] += weight * product));
  };
  members.forEach(({ at, mass }, i) => {
    const arm = subtract(poses[i].position, centre);
    addOuter(arm, -mass);
    [X_AXIS, Y_AXIS, Z_AXIS].forEach((axis, n) => {
      tensor[n] += mass * length(arm) * length(arm);
      addOuter(rotate(poses[i].quaternion, axis), data[at + MOMENTS + n]);
    });
  });
  return tensor;
}
