// The models of the open rig. Each is read when it is first looked at, and the loader is fetched only then.
import { computed, shallowReactive, watch } from 'vue';
import { modelOf } from '../../nodes/document/assets.ts';
import { nodeById } from '../../nodes/document/lookup.ts';
import { reasonOf } from '../../nodes/problem.ts';
import { openings, rig } from '../state/document.ts';
import { selection } from '../state/selection.ts';
import type { Model } from '../../threejs/models/model.ts';
import { wearsWhole } from './wearing.ts';

/** By their data. A string says why one could not be read, and `undefined` that it is being read. */
const models = shallowReactive(new Map<string, Model | string | undefined>());
watch(openings, () => models.clear(), { flush: 'sync' });

export async function readModel(data: string): Promise<Model> {
  const model = await (await import('../../threejs/models/model.ts')).Model.read(data);
  models.set(data, model);
  return model;
}

/** Reactive. */
export function modelIn(data: string): Model | string | undefined {
  if (!models.has(data)) {
    models.set(data, undefined);
    readModel(data).catch((error) => models.set(data, reasonOf(error)));
  }
  return models.get(data);
}

/** The selected bodies that wear a model, with that model once it has been read. */
export const dressedBodies = computed(() =>
  [...selection.value].flatMap((id) => {
    const node = nodeById(rig.value, id);
    const name = node && wearsWhole(node) && modelOf(node);
    if (!name) return [];
    const asset = rig.value.assets?.get(name);
    const model = asset && modelIn(asset.data);
    return { id, model: typeof model === 'object' ? model : undefined };
  }),
);
