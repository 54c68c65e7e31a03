// A skinned three.js model seen as a ragdoll: which bone is which segment, and what shapes fit it.
import { Matrix4, Quaternion, Vector3, type Object3D, type SkinnedMesh } from 'three';
import { toLocalPose, toWorldPose, type Pose } from '../../engine/math/pose.ts';
import { distance, scale, type Vec3 } from '../../engine/math/vector.ts';
import type { JsonObject } from '../../nodes/document/rig.ts';
import { asName, CHEST, SEGMENTS } from '../../nodes/ragdoll/anatomy.ts';
import { matchBones, matchFault, type BoneMatch } from '../../nodes/ragdoll/character/bone-names.ts';
import { fitFigure, type Fit } from '../../nodes/ragdoll/character/fit.ts';
import { postureOf, type BonePoses } from '../../nodes/ragdoll/character/retarget.ts';
import { mixPoints, mixTurns, type Posture } from '../../nodes/ragdoll/posture.ts';

/** Of each mesh. More would only make fitting slow. */
const MOST_VERTICES = 20_000;

const [point, turn, size, matrix] = [new Vector3(), new Quaternion(), new Vector3(), new Matrix4()];

function meshesOf(model: Object3D): SkinnedMesh[] {
  return model.getObjectsByProperty('isSkinnedMesh', true) as SkinnedMesh[];
}

const depthOf = (object: Object3D): number => (object.parent ? 1 + depthOf(object.parent) : 0);

/** Parents come before their children. */
export function bonesOf(model: Object3D): Object3D[] {
  const bones = new Set(meshesOf(model).flatMap(({ skeleton }) => skeleton.bones));
  return [...bones].sort((a, b) => depthOf(a) - depthOf(b));
}

/** From the frame of `object` to that of `space`, or of the world without one. */
const matrixIn = (space: Object3D | undefined, object: Object3D): Matrix4 =>
  space ? matrix.copy(space.matrixWorld).invert().multiply(object.matrixWorld) : matrix.copy(object.matrixWorld);

function poseIn(space: Object3D | undefined, object: Object3D): Pose {
  matrixIn(space, object).decompose(point, turn, size);
  return { position: point.toArray(), quaternion: turn.normalize().toArray() };
}

/** Each vertex, under the bone that moves it most. */
function skinByBone(model: Object3D): Map<Object3D, Vec3[]> {
  const skin = new Map<Object3D, Vec3[]>();
  for (const mesh of meshesOf(model)) {
    const { position, skinIndex, skinWeight } = mesh.geometry.attributes;
    if (!position || !skinIndex || !skinWeight) continue;
    for (let i = 0; i < position.count; i += Math.ceil(position.count / MOST_VERTICES)) {
      const weights = [0, 1, 2, 3].map((slot) => skinWeight.getComponent(i, slot));
      const bone = mesh.skeleton.bones[skinIndex.getComponent(i, weights.indexOf(Math.max(...weights)))];
      const vertex = mesh.getVertexPosition(i, point).applyMatrix4(mesh.matrixWorld).toArray();
      if (vertex.every(Number.isFinite) && !skin.get(bone)?.push(vertex)) skin.set(bone, [vertex]);
    }
  }
  return skin;
}

/** A bone that is placed straight from a segment. Those below it follow. */
interface Lead {
  readonly bone: Object3D;
  readonly segment: number;
  /** Its pose in the frame of the segment's pivot. */
  offset: Pose;
  /** The same when the segment last left the animation. */
  held: Pose;
}

export class Character {
  readonly fit: Fit;
  /** An ancestor of the model, in whose frame poses are given. Without one they are in the world's. */
  space?: Object3D;
  /** The segment that moves each bone, parents first. */
  readonly owners = new Map<Object3D, number>();
  private readonly matched: readonly (Object3D | undefined)[];
  private readonly atRest: BonePoses;
  private readonly leads: Lead[] = [];

  /** Measures the model as it stands, which must be in its rest pose. Throws a message that lists what it lacks. */
  constructor(
    readonly model: Object3D,
    given?: BoneMatch,
  ) {
    const bones = bonesOf(model);
    if (bones.length === 0)
      throw new Error('The model has no skeleton. A ragdoll needs a mesh that is skinned to bones.');
    const names = bones.map(({ name }) => name);
    const match = matchBones(names, given);
    const fault = matchFault(names, match);
    if (fault) throw new Error(fault);
    this.matched = SEGMENTS.map(({ id }) => bones.find(({ name }) => name !== '' && name === match[asName(id)]));
    model.updateWorldMatrix(true, false);
    model.updateMatrixWorld(true);
    this.atRest = this.bonePoses();

    const skin = skinByBone(model);
    for (const bone of bones) this.adopt(bone, skin.has(bone));
    const skinOf = (index: number): Vec3[] =>
      bones.flatMap((bone) => (this.owners.get(bone) === index && skin.get(bone)) || []);
    this.fit = fitFigure(
      this.atRest.map((pose) => pose?.position),
      SEGMENTS.map(({ index }) => skinOf(index)),
    );
    if (!(this.fit.pivots.flat().every(Number.isFinite) && this.fit.pivots[0][1] > 0.1)) {
      throw new Error('The matched bones do not stand like a person, with legs below the hips and a head above them.');
    }
    this.hold(this.fit.rest);
  }

  /** The parameters that give a ragdoll its build, but for its height. */
  get build(): JsonObject {
    const { pivots, centers, sizes } = this.fit;
    const has = (kind: string): boolean =>
      SEGMENTS.every((segment) => segment.kind !== kind || this.matched[segment.index]);
    return { pivots, centers, sizes, hands: has('hand'), feet: has('foot') };
  }

  /** Of the bones as they are now. */
  posture(): Posture {
    return postureOf(this.bonePoses(), this.atRest, this.fit.rest);
  }

  /** Notes how the bones sit on each segment that `pivots` gives a pose for. A slack one keeps that much of how they sat. */
  hold(pivots: readonly (Pose | undefined)[], slackOf: (segment: number) => number = () => 0): void {
    for (const lead of this.leads) {
      const pivot = pivots[lead.segment];
      if (!pivot) continue;
      const [now, slack] = [toLocalPose(pivot, poseIn(this.space, lead.bone)), slackOf(lead.segment)];
      if (slack === 0) lead.held = now;
      const { position, quaternion } = lead.held;
      lead.offset = {
        position: mixPoints(now.position, position, slack),
        quaternion: mixTurns(now.quaternion, quaternion, slack),
      };
    }
  }

  /** Moves the bones with each segment that `pivots` gives a pose for. `growth` is how the model was scaled since `hold`. */
  place(pivots: readonly (Pose | undefined)[], growth = 1): void {
    for (const { bone, segment, offset } of this.leads) {
      const pivot = pivots[segment];
      if (!pivot) continue;
      const { position, quaternion } = toWorldPose(pivot, { ...offset, position: scale(offset.position, growth) });
      bone.position.fromArray(position);
      bone.quaternion.fromArray(quaternion);
      if (!bone.parent) continue;
      bone.parent.updateWorldMatrix(true, false);
      matrixIn(this.space, bone.parent).decompose(point, turn, size);
      bone.position.applyMatrix4(matrix.invert());
      bone.quaternion.premultiply(turn.normalize().invert());
    }
  }

  private bonePoses(): BonePoses {
    for (const { bone } of this.leads) bone.updateWorldMatrix(true, false);
    return this.matched.map((bone) => bone && poseIn(this.space, bone));
  }

  /** A bone goes with the matched one above it. One outside their tree, as Rigify has, goes with the nearest. */
  private adopt(bone: Object3D, hasSkin: boolean): void {
    let above = bone.parent;
    while (above && !this.owners.has(above)) above = above.parent;
    let segment = this.matched.indexOf(bone);
    if (segment < 0 && above) return void this.owners.set(bone, this.owners.get(above)!);
    const offset = poseIn(this.space, bone);
    if (segment < 0) {
      if (!hasSkin) return;
      const distances = this.atRest.map((pose) => (pose ? distance(pose.position, offset.position) : Infinity));
      // A collarbone starts at the neck and ends at the arm, but belongs to neither.
      segment = /shoulder|clavicle|breast/i.test(bone.name) ? CHEST : distances.indexOf(Math.min(...distances));
    }
    this.owners.set(bone, segment);
    this.leads.push({ bone, segment, offset, held: offset });
  }
}
