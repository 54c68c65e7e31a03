// What can be done with the models of the selected bodies. This module is loaded when the first body is inspected.
import { collideByHull, fitModelToShape, takeOffModel } from '../../nodes/building/wear-model.ts';
import type { Vec3 } from '../../engine/math/vector.ts';
import type { Rig } from '../../nodes/document/rig.ts';
import { edit } from '../state/document.ts';
import { dressedBodies } from './models.ts';

type Refit = (rig: Rig, id: string, outline: readonly Vec3[]) => Rig;

export function refitSelected(label: string, refit: Refit, join?: string): void {
  const each = (rig: Rig) =>
    dressedBodies.value.reduce((result, { id, model }) => (model ? refit(result, id, model.outline) : result), rig);
  edit(label, each, join);
}

export const fitHulls = () => refitSelected('Collide by the hull', collideByHull);
export const fitModels = () => refitSelected('Fit the model to the shape', fitModelToShape);
export const takeOffModels = () =>
  edit('Take off the model', (rig) => dressedBodies.value.reduce((result, { id }) => takeOffModel(result, id), rig));
