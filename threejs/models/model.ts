// A glTF model, once it is read. This module is loaded when the first model is.
import {
  AnimationMixer,
  Group,
  InstancedMesh,
  Light,
  LoopOnce,
  Matrix4,
  Mesh,
  SkinnedMesh,
  Texture,
  Vector3,
  type Material,
  type Object3D,
} from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { Vec3 } from '../../engine/math/vector.ts';
import { fitHull } from '../../nodes/building/fit-hull.ts';
import type { JsonObject } from '../../nodes/document/rig.ts';
import { matchBones, type BoneMatch } from '../../nodes/ragdoll/character/bone-names.ts';
import { recordClip } from '../../nodes/ragdoll/character/record.ts';
import { bonesOf, Character } from '../characters/character.ts';
import { declaredBones, readGltf } from './gltf.ts';

/** Of each mesh. More would only make fitting slow. */
const MOST_VERTICES = 200_000;
/** Twice what a collider gets, so that one which is fitted to a stretched model has a choice. */
const MOST_CORNERS = 96;

export class Model {
  readonly bones: readonly string[];
  readonly clips: readonly string[];
  private corners?: readonly Vec3[];

  static async read(data: string): Promise<Model> {
    const gltf = await readGltf(data);
    if (!gltf.scene?.getObjectByProperty('isMesh', true)) throw new Error('Its scene has no mesh. Export it with one.');
    return new Model(gltf);
  }

  private constructor(private readonly gltf: GLTF) {
    this.bones = bonesOf(gltf.scene).map(({ name }) => name);
    this.clips = gltf.animations.map(({ name }, i, all) =>
      all.findIndex((clip) => clip.name === name) < i ? `${name} ${i + 1}` : name,
    );
    gltf.scene.traverse((object: Object3D) => {
      // A lamp that was exported with it would light the whole scene, once for each wearer.
      if (object instanceof Light) object.visible = false;
      // A skin's bounds are those of the rest pose, wherever the bones have gone.
      const frustumCulled = !(object instanceof SkinnedMesh);
      if (object instanceof Mesh) Object.assign(object, { castShadow: true, receiveShadow: true, frustumCulled });
    });
  }

  /** One to place, which shares the geometries and materials. */
  copy(): Object3D {
    return new Group().add(clone(this.gltf.scene));
  }

  /** The corners of its hull, in its own frame. */
  get outline(): readonly Vec3[] {
    return (this.corners ??= fitHull(this.vertices(), MOST_CORNERS));
  }

  private vertices(): Vec3[] {
    const [vertices, point, matrix] = [[] as Vec3[], new Vector3(), new Matrix4()];
    this.gltf.scene.updateMatrixWorld(true);
    for (const mesh of this.meshes) {
      const count = mesh.geometry.attributes.position?.count ?? 0;
      const copies = mesh instanceof InstancedMesh ? mesh.count : 1;
      for (let i = 0; i < count * copies; i += Math.ceil((count * copies) / MOST_VERTICES)) {
        mesh.getVertexPosition(i % count, point);
        if (mesh instanceof InstancedMesh)
          point.applyMatrix4(matrix.fromArray(mesh.instanceMatrix.array, 16 * Math.floor(i / count)));
        vertices.push(point.applyMatrix4(mesh.matrixWorld).toArray());
      }
    }
    return vertices;
  }

  /** Frees what it holds on the graphics card. It can still be drawn again. */
  release(): void {
    for (const { geometry, material } of this.meshes) {
      geometry.dispose();
      for (const each of [material].flat() as Material[]) {
        for (const value of Object.values(each)) if (value instanceof Texture) value.dispose();
        each.dispose();
      }
    }
  }

  /** Why no ragdoll fits it with these bones. */
  misfit(given?: BoneMatch): string | undefined {
    try {
      this.character(given);
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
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

  private get meshes(): Mesh[] {
    return this.gltf.scene.getObjectsByProperty('isMesh', true) as Mesh[];
  }
}
