// Draws the models that bodies and ragdolls wear.
import { Group, SkinnedMesh, type Box3, type Object3D } from 'three';
import type { Asset } from '../../nodes/document/rig.ts';
import { SEGMENTS } from '../../nodes/ragdoll/anatomy.ts';
import { pivotsOf } from '../../nodes/ragdoll/posture.ts';
import { bodyPose, type Moment } from '../../nodes/scene/moment.ts';
import type { Scene } from '../../nodes/scene/scene.ts';
import type { Character } from '../characters/character.ts';
import type { Model } from './model.ts';
import type { Outfit, Shell, Skin } from './outfits.ts';

/** It has no object where the bones do not fit. */
interface Copy {
  readonly asset: Asset;
  readonly model: Model;
  readonly isSkin: boolean;
  readonly object?: Object3D;
  readonly character?: Character;
}

export const segmentsOf = (ragdoll: string): string[] => SEGMENTS.map(({ id }) => `${ragdoll}/${id}`);

export class WornModels extends Group {
  private readonly copies = new Map<string, Copy>();
  private outfits: readonly Outfit[] = [];
  private cast?: { readonly bodies: Scene['bodies']; readonly indices: Map<string, number> };

  /** Returns the ids of the bodies that the models stand in for. */
  show(moment: Moment, outfits: readonly Outfit[]): Set<string> {
    if (outfits !== this.outfits) this.change(outfits);
    const { bodies } = moment.scene;
    if (outfits.length > 0 && this.cast?.bodies !== bodies)
      this.cast = { bodies, indices: new Map(bodies.map(({ node }, index) => [node, index])) };
    return new Set(
      outfits.flatMap((outfit) =>
        'seat' in outfit ? this.placeShell(outfit, moment) : this.placeSkin(outfit, moment),
      ),
    );
  }

  /** Widens a box around the bodies to hold their models, which may be larger. A skin stays close to its ragdoll. */
  enclose(box: Box3): Box3 {
    for (const { isSkin, object } of this.copies.values()) if (!isSkin && object?.visible) box.expandByObject(object);
    return box;
  }

  release(): void {
    this.change([]);
  }

  private placeShell({ id, seat }: Shell, { scene, frame }: Moment): string[] {
    const [object, index] = [this.copies.get(id)!.object!, this.cast!.indices.get(id)];
    object.visible = index !== undefined && scene.bodies[index].present;
    if (index === undefined) return [];
    object.position.fromArray(frame.poses, 7 * index);
    object.quaternion.fromArray(frame.poses, 7 * index + 3);
    const [seated] = object.children;
    seated.position.fromArray(seat.position);
    seated.quaternion.fromArray(seat.quaternion);
    seated.scale.fromArray(seat.scale);
    return [id];
  }

  private placeSkin({ id, figure, height }: Skin, { scene, frame }: Moment): string[] {
    const { character } = this.copies.get(id)!;
    if (!character) return [];
    const ids = segmentsOf(id);
    const indices = ids.map((each) => this.cast!.indices.get(each));
    const poses = indices.map((index) => (index === undefined ? undefined : bodyPose(frame, index)));
    const growth = height / character.fit.height;
    character.model.visible = scene.bodies[indices[0]!]?.present === true;
    character.model.scale.setScalar(growth);
    character.place(pivotsOf(figure.limbs, poses), growth);
    return ids;
  }

  private change(outfits: readonly Outfit[]): void {
    const wanted = new Map(outfits.map((outfit) => [outfit.id, outfit]));
    for (const [id, { asset, model, isSkin, object }] of this.copies) {
      const now = wanted.get(id);
      if (now?.asset === asset && now.model === model && 'figure' in now === isSkin) continue;
      object?.removeFromParent().traverse((part) => part instanceof SkinnedMesh && part.skeleton.dispose());
      this.copies.delete(id);
    }
    const stillWorn = new Set(outfits.map(({ model }) => model));
    for (const model of new Set(this.outfits.map(({ model }) => model))) if (!stillWorn.has(model)) model.release();
    for (const outfit of outfits) if (!this.copies.has(outfit.id)) this.putOn(outfit);
    this.outfits = outfits;
  }

  private putOn(outfit: Outfit): void {
    const { id, asset, model } = outfit;
    const isSkin = 'figure' in outfit;
    const character = isSkin && !model.misfit(asset.bones) ? model.character(asset.bones) : undefined;
    const object = isSkin ? character?.model : new Group().add(model.copy());
    if (character) character.space = this;
    if (object) this.add(Object.assign(object, { name: id }));
    this.copies.set(id, { asset, model, isSkin, object, character });
  }
}
