// The models of the open rig. Each is read when it is first looked at, and the loader is fetched only then.
import { shallowReactive, watch } from 'vue';
import { openings } from '../state/document.ts';
import type { Model } from '../../threejs/models/model.ts';

/** By their data. A string says why one could not be read, and `undefined` that it is being read. */
const models = shallowReactive(new Map<string, Model | string | undefined>());
watch(openings, () => models.clear(), { flush: 'sync' });

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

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
