// Draws the model that each ragdoll wears, with its bones on the bodies.
import { Group, SkinnedMesh } from 'three';
import { computed } from 'vue';
import { analyze } from '../../nodes/analysis/analyze.ts';
import type { RagdollValues } from '../../nodes/catalog/ragdoll/ragdoll-inputs.ts';
import type { Asset } from '../../nodes/document/rig.ts';
import { SEGMENTS } from '../../nodes/ragdoll/anatomy.ts';
import { figureOf, type Figure } from '../../nodes/ragdoll/figure.ts';
import { pivotsOf } from '../../nodes/ragdoll/posture.ts';
import { bodyPose, type Moment } from '../../nodes/scene/moment.ts';
import type { Character } from '../../threejs/character.ts';
import { rig } from '../state/document.ts';
import type { Model } from './model.ts';
import { modelIn } from './models.ts';

interface Outfit {
  readonly id: string;
  readonly asset: Asset;
  readonly model: Model;
  readonly figure: Figure;
  readonly height: number;
}

/** The ragdolls whose models have been read. */
export const outfits = computed((): Outfit[] => {
  const { assets } = rig.value;
  if (!assets) return [];
  return [...analyze(rig.value).nodes.values()].flatMap(({ id, type, status, values }) => {
    const asset = type?.type === 'ragdoll' && status === 'running' && assets.get(values.model as string);
    const model = asset && modelIn(asset.data);
    if (!asset || typeof model !== 'object') return [];
    return { id, asset, model, figure: figureOf(values as RagdollValues), height: values.height as number };
  });
});

export class Skins extends Group {
  /** Without a character where the bones do not fit. */
  private readonly worn = new Map<string, { asset: Asset; character?: Character }>();

  /** Returns the ids of the bodies that the skins stand in for. */
  show({ scene, frame }: Moment): Set<string> {
    for (const [id, { asset }] of this.worn) {
      if (!outfits.value.some((outfit) => outfit.id === id && outfit.asset === asset)) this.takeOff(id);
    }
    const covered = new Set<string>();
    if (outfits.value.length === 0) return covered;
    const indices = new Map(scene.bodies.map(({ node }, index) => [node, index]));
    for (const outfit of outfits.value) {
      const { character } = this.worn.get(outfit.id) ?? this.putOn(outfit);
      if (!character) continue;
      const ids = SEGMENTS.map(({ id }) => `${outfit.id}/${id}`);
      const poses = ids.map((id) => (indices.has(id) ? bodyPose(frame, indices.get(id)!) : undefined));
      const growth = outfit.height / character.fit.height;
      character.model.visible = scene.bodies[indices.get(ids[0])!]?.present === true;
      character.model.scale.setScalar(growth);
      character.place(pivotsOf(outfit.figure.limbs, poses), growth);
      for (const id of ids) covered.add(id);
    }
    return covered;
  }

  private putOn({ id, asset, model }: Outfit): { character?: Character } {
    let character: Character | undefined;
    try {
      this.add((character = model.character(asset.bones)).model);
    } catch {
      // The inspector says why, and the plain figure is drawn.
    }
    this.worn.set(id, { asset, character });
    return { character };
  }

  private takeOff(id: string): void {
    const model = this.worn.get(id)?.character?.model.removeFromParent();
    model?.traverse((object) => {
      if (!(object instanceof SkinnedMesh)) return;
      object.skeleton.dispose();
      object.geometry.dispose();
    });
    this.worn.delete(id);
  }
}
