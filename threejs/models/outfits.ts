// Which nodes of a rig wear which models.
import { analyze } from '../../nodes/analysis/analyze.ts';
import type { BodyValues } from '../../nodes/catalog/bodies/body-inputs.ts';
import { seatOf, type Seat } from '../../nodes/catalog/bodies/model-inputs.ts';
import type { RagdollValues } from '../../nodes/catalog/ragdoll/ragdoll-inputs.ts';
import type { Asset, Rig } from '../../nodes/document/rig.ts';
import { figureOf, type Figure } from '../../nodes/ragdoll/figure.ts';
import type { Model } from './model.ts';

interface Worn {
  /** Of the wearer. */
  readonly id: string;
  readonly asset: Asset;
  readonly model: Model;
}

/** A model that is fixed in one body. */
export interface Shell extends Worn {
  readonly seat: Seat;
}

/** A character whose bones are on the bodies of a ragdoll. */
export interface Skin extends Worn {
  readonly figure: Figure;
  readonly height: number;
}

export type Outfit = Shell | Skin;

/** `modelIn` is asked only for the assets that are worn. A wearer for which it has no model is left out. */
export function outfitsOf(rig: Rig, modelIn: (asset: Asset) => Model | undefined): Outfit[] {
  const { assets } = rig;
  if (!assets) return [];
  return [...analyze(rig).nodes.values()].flatMap(({ id, type, status, values }): Outfit | [] => {
    const canWear = status === 'running' && (type?.type === 'body' || type?.type === 'ragdoll');
    const asset = canWear && assets.get(values.model as string);
    const model = asset && modelIn(asset);
    if (!asset || !model) return [];
    return type.type === 'body'
      ? { id, asset, model, seat: seatOf(values as BodyValues) }
      : { id, asset, model, figure: figureOf(values as RagdollValues), height: values.height as number };
  });
}
