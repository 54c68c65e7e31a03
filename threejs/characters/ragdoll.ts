// Binds a game's own skinned character to a ragdoll node.
import type { Object3D } from 'three';
import { toEuler } from '../../engine/math/quaternion.ts';
import { scale } from '../../engine/math/vector.ts';
import { DEGREE } from '../../nodes/catalog/quantities.ts';
import { addNode, setParams } from '../../nodes/document/edits.ts';
import { nodeById } from '../../nodes/document/lookup.ts';
import type { Rig as RigDocument } from '../../nodes/document/rig.ts';
import { documentOf, publicRig, type Rig } from '../../nodes/public-rig.ts';
import { Animator } from '../../nodes/ragdoll/animation/animator.ts';
import { poseOfBody } from '../../nodes/ragdoll/animation/puppet.ts';
import { pivotsOf, posesOf } from '../../nodes/ragdoll/posture.ts';
import type { RigSimulation } from '../../nodes/simulation/rig-simulation.ts';
import type { Simulation } from '../../nodes/simulation/simulation.ts';
import { Character } from './character.ts';

/** How a model's skeleton is read. */
export interface RagdollOptions {
  /** The names of bones that are not found by themselves, or are found wrongly: `{ leftUpperArm: 'Bone.012' }`. */
  readonly bones?: Readonly<Record<string, string>>;
}

/** Carries poses both ways between a model's bones and a ragdoll's bodies. */
export interface RagdollBinding {
  /** Call after `mixer.update` and before `step`: the animation drives the bodies. */
  readBones(): void;
  /** Call after `step`: the bodies that are limp, powered or recovering drive the bones. */
  writeBones(): void;
}

/**
 * Returns the rig with its ragdoll `id`, which is added if it is not there, built like `model` and standing where it does.
 * The model must be in its rest pose. Throws when it has no skeleton, or lacks bones, and lists them.
 */
export function fitRagdoll(rig: Rig, id: string, model: Object3D, options: RagdollOptions = {}): Rig {
  return publicRig(withRagdoll(documentOf(rig, 'fitRagdoll'), id, new Character(model, options.bones)));
}

export function withRagdoll(rig: RigDocument, id: string, { build, fit }: Character): RigDocument {
  const { position, quaternion } = fit.place;
  const params = { ...build, height: fit.height, position, rotation: scale(toEuler(quaternion), 1 / DEGREE) };
  const node = nodeById(rig, id);
  if (node && node.type !== 'ragdoll')
    throw new Error(`"${id}" is a ${node.type}. Name a ragdoll, or an id that is free.`);
  if (node) return setParams(rig, [id], params);
  // Wires that await this id are meant for it.
  return { ...addNode({ ...rig, wires: [] }, { type: 'ragdoll', id, params }).rig, wires: rig.wires };
}

/** A bone's own position and rotation: as the animation gave them, as they were when it went limp, and as last written. */
function trackOf(bone: Object3D, segment: number) {
  const copy = () => ({ position: bone.position.clone(), quaternion: bone.quaternion.clone() });
  return { bone, segment, animated: copy(), held: copy(), written: copy() };
}

type Placement = Pick<Object3D, 'position' | 'quaternion'>;

function assign(to: Placement, from: Placement): void {
  to.position.copy(from.position);
  to.quaternion.copy(from.quaternion);
}

/** Joins `model`, in its rest pose, to the ragdoll `id` that `fitRagdoll` made for it. */
export function bindRagdoll(
  simulation: RigSimulation,
  id: string,
  model: Object3D,
  options: RagdollOptions = {},
): RagdollBinding {
  return joinRagdoll(simulation, id, new Character(model, options.bones));
}

export function joinRagdoll(simulation: RigSimulation, id: string, character: Character): RagdollBinding {
  // A restart makes a new one.
  function findAnimator(): Animator {
    const animator = (simulation as Simulation).subjectOf(`${id}/animator`);
    if (animator instanceof Animator) return animator;
    throw new Error(
      `There is no ragdoll "${id}" in the run. Simulate the rig that fitRagdoll returns, and see its problems.`,
    );
  }
  findAnimator();
  const tracks = [...character.owners].map(([bone, segment]) => trackOf(bone, segment));

  return {
    readBones() {
      const animator = findAnimator();
      for (const { bone, segment, animated, held, written } of tracks) {
        // A mixer writes only what it animates, and only when that has changed. The rest is still ours, and is put back.
        if (bone.position.equals(written.position)) bone.position.copy(animated.position);
        if (bone.quaternion.equals(written.quaternion)) bone.quaternion.copy(animated.quaternion);
        assign(animated, bone);
        assign(written, bone);
        if (animator.slackOf(segment) === 0) assign(held, bone);
      }
      const posture = character.posture();
      animator.follow(posture);
      const pivots = pivotsOf(animator.puppet, posesOf(animator.puppet, posture));
      character.hold(pivots, (segment) => animator.slackOf(segment));
    },
    writeBones() {
      const animator = findAnimator();
      const { puppet } = animator;
      const poses = puppet.map((member, segment) => {
        const isFree = member?.body.settings.motion === 'dynamic' || animator.slackOf(segment) > 0;
        return member && isFree ? poseOfBody(member.body) : undefined;
      });
      // The bones that no body stands for, such as fingers, keep the pose in which they went limp.
      for (const { bone, segment, animated, held } of tracks) {
        const slack = animator.slackOf(segment);
        if (slack === 0) continue;
        bone.position.lerpVectors(animated.position, held.position, slack);
        bone.quaternion.slerpQuaternions(animated.quaternion, held.quaternion, slack);
      }
      character.place(pivotsOf(puppet, poses));
      for (const { bone, written } of tracks) assign(written, bone);
    },
  };
}
