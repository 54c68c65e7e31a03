// A character's model, once it is read. This module is loaded when the first model is.
import { AnimationMixer, LoopOnce, Mesh, type Object3D } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { JsonObject } from '../../nodes/document/rig.ts';
import { matchBones, type BoneMatch } from '../../nodes/ragdoll/character/bone-names.ts';
import { recordClip } from '../../nodes/ragdoll/character/record.ts';
import { bonesOf, Character } from '../../threejs/character.ts';
import { declaredBones, readGltf } from './gltf.ts';

export { embed } from './gltf.ts';

export class Model {
  readonly bones: readonly string[];
  readonly clips: readonly string[];

  static async read(data: string): Promise<Model> {
    return new Model(await readGltf(data));
  }

  private constructor(private readonly gltf: GLTF) {
    this.bones = bonesOf(gltf.scene).map(({ name }) => name);
    this.clips = gltf.animations.map(({ name }, i, all) =>
      all.findIndex((clip) => clip.name === name) < i ? `${name} ${i + 1}` : name,
    );
    gltf.scene.traverse((object: Object3D) => {
      // Its bounds are those of the rest pose, wherever the bones have gone.
      if (object instanceof Mesh)
        Object.assign(object, { castShadow: true, receiveShadow: true, frustumCulled: false });
    });
  }

  /** `given`, with the rest found by their names. */
  match(given?: BoneMatch): BoneMatch {
    return matchBones(this.bones, { ...declaredBones(this.gltf), ...given });
  }

  /** A copy of its own, in the rest pose. Throws a message that lists what it lacks. */
  character(given?: BoneMatch): Character {
    return new Character(clone(this.gltf.scene), this.match(given));
  }

  /** The parameters of a clip node that plays one of its animations. */
  record(name: string, given?: BoneMatch): JsonObject {
    const character = this.character(given);
    const animation = this.gltf.animations[this.clips.indexOf(name)];
    const mixer = new AnimationMixer(character.model);
    const action = mixer.clipAction(animation).setLoop(LoopOnce, 1).play();
    action.clampWhenFinished = true;
    function postureAt(time: number) {
      action.time = time;
      mixer.update(0);
      return character.posture();
    }
    const { place, pivots, height } = character.fit;
    return recordClip(animation.duration, postureAt, place, pivots[0][1] * height);
  }
}
