// A game's skinned character, stepped with the rig and shown between its steps.
import { SkinnedMesh, type Object3D } from 'three';
import type { RigSimulation } from '../../nodes/simulation/rig-simulation.ts';
import { Character } from './character.ts';
import { joinRagdoll, type RagdollBinding } from './ragdoll.ts';
import type { RigCharacter } from '../game/loaded-rig.ts';

const copyOf = ({ position, quaternion }: Object3D) => ({ position: position.clone(), quaternion: quaternion.clone() });

export class SteppedCharacter {
  private readonly binding: RagdollBinding;
  /** Each bone as the last two steps left it. */
  private readonly tracks;
  private isBlended = false;

  constructor(
    private readonly simulation: RigSimulation,
    id: string,
    private readonly given: RigCharacter,
    space: Object3D,
  ) {
    const character = Object.assign(new Character(given.model, given.bones), { space });
    this.binding = joinRagdoll(simulation, id, character);
    this.tracks = [...character.owners.keys()].map((bone) => ({ bone, now: copyOf(bone), before: copyOf(bone) }));
    // Its bounds are those of the rest pose, wherever the bones have gone.
    given.model.traverse((object) => object instanceof SkinnedMesh && (object.frustumCulled = false));
  }

  beforeStep(): void {
    for (const { bone, now } of this.isBlended ? this.tracks : []) {
      bone.position.copy(now.position);
      bone.quaternion.copy(now.quaternion);
    }
    this.isBlended = false;
    this.given.mixer?.update(1 / this.simulation.rate);
    this.binding.readBones();
  }

  afterStep(): void {
    this.binding.writeBones();
    for (const track of this.tracks) {
      [track.now, track.before] = [track.before, track.now];
      track.now.position.copy(track.bone.position);
      track.now.quaternion.copy(track.bone.quaternion);
    }
  }

  /** `lag` is the share of the way back to the step before. */
  show(lag: number): void {
    this.isBlended = true;
    for (const { bone, now, before } of this.tracks) {
      bone.position.lerpVectors(now.position, before.position, lag);
      bone.quaternion.slerpQuaternions(now.quaternion, before.quaternion, lag);
    }
  }
}
