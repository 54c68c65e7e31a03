// The scene and the frames of a run.
import type { Body, Joint } from '../../engine/index.ts';
import type { Graph } from '../analysis/graph.ts';
import { sceneOf } from '../scene/describe-scene.ts';
import { emptyFrame, JOINT_FIELD, JOINT_FLAG, JOINT_SIZE, POSE_SIZE, type Frame } from '../scene/frame.ts';
import { WORLD, type Scene, type SceneJoint } from '../scene/scene.ts';
import { sameValue } from '../values/same-value.ts';
import { isDefeated } from './defeat.ts';
import type { LiveNode } from './live-node.ts';
import type { Run } from './run.ts';

/** A joint that attaches in a run has other frames than it started with. */
function withPresentFrames(described: SceneJoint, joint: Joint): SceneJoint {
  if (described.kind === 'coupling') return described;
  const { localFrameA, localFrameB } = joint;
  return { ...described, a: joint.a?.index ?? WORLD, b: joint.b?.index ?? WORLD, localFrameA, localFrameB };
}

function describe(run: Run): Scene {
  const scene = sceneOf(run.graph, (node) => run.nodes.get(node.id)!.values, run.start);
  return { ...scene, joints: scene.joints.map((joint, index) => withPresentFrames(joint, run.world.joints[index])) };
}

/** Describes anew only the joints that changed, since a wire may change one at every step. */
function revise(scene: Scene, run: Run, changed: Iterable<LiveNode>): Scene {
  let joints: SceneJoint[] | undefined;
  for (const { type, subject, values } of changed) {
    if (type.joint) {
      const joint = subject as Joint;
      const revised = withPresentFrames({ ...scene.joints[joint.index], ...type.joint.settings(values) }, joint);
      if (!sameValue(revised, scene.joints[joint.index])) (joints ??= [...scene.joints])[joint.index] = revised;
    } else if (!type.acts) {
      const body = type.family === 'world' ? undefined : scene.bodies[(subject as Body).index];
      if (!body || body.motion !== values.motion || body.present !== values.present) return describe(run);
    }
  }
  return joints ? { ...scene, joints } : scene;
}

/** Keeps the scene the same object for as long as it looks the same. */
export class LiveScene {
  private known?: { readonly scene: Scene; readonly graph?: Graph };

  of(run: Run): Scene {
    const { applied } = run.circuit;
    const old = this.known?.scene;
    let scene = old && this.known?.graph === run.graph ? revise(old, run, applied) : describe(run);
    if (old && sameValue(old, scene)) scene = old;
    applied.clear();
    if (scene !== old || this.known?.graph !== run.graph) this.known = { scene, graph: run.graph };
    return scene;
  }

  /** The run has changed in a way that its circuit did not see. */
  forget(): void {
    this.known &&= { scene: this.known.scene };
  }
}

function writeJoint(joint: Joint, out: Float32Array, at: number): void {
  out[at + JOINT_FIELD.flags] =
    (joint.attached ? JOINT_FLAG.attached : 0) |
    (joint.broken ? JOINT_FLAG.broken : 0) |
    (isDefeated(joint) ? JOINT_FLAG.stalled : 0) |
    (joint.atStop ? JOINT_FLAG.atStop : 0);
  out[at + JOINT_FIELD.loadShare] = joint.loadShare;
  out[at + JOINT_FIELD.length] = joint.length;
  out[at + JOINT_FIELD.force] = joint.force;
  const { freedoms } = joint;
  for (let i = 0; i < freedoms.length; i++) out[at + JOINT_FIELD.positions + i] = joint.position(freedoms[i]);
}

export function frameOf({ world, signals }: Run, reuse?: Frame): Frame {
  const { bodies, joints, cables, grabbed } = world;
  const particles = cables.reduce((sum, { count }) => sum + count, 0);
  const fits =
    reuse?.cables.length === 3 * particles &&
    reuse.poses.length === bodies.length * POSE_SIZE &&
    reuse.joints.length === joints.length * JOINT_SIZE;
  const frame = fits ? reuse : emptyFrame(bodies.length, joints.length, particles);
  frame.time = world.time;
  for (let i = 0; i < bodies.length; i++) {
    bodies[i].writePose(frame.poses, i * POSE_SIZE);
    frame.asleep[i] = Number(bodies[i].asleep);
  }
  for (let i = 0; i < joints.length; i++) writeJoint(joints[i], frame.joints, i * JOINT_SIZE);
  for (let i = 0, at = 0; i < cables.length; at += 3 * cables[i++].count) cables[i].writePoints(frame.cables, at);
  frame.grab = grabbed && { body: grabbed.body.index, point: grabbed.point, target: grabbed.target };
  frame.marks = signals.marks;
  return frame;
}
