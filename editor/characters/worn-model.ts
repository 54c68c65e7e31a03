import { computed } from 'vue';
import { modelOf } from '../../nodes/document/assets.ts';
import type { RigNode } from '../../nodes/document/rig.ts';
import { rig } from '../state/document.ts';
import { modelIn } from './models.ts';

/** The model that a node wears. It has neither a `model` nor a `fault` while that is being read. */
export function useWornModel(node: () => RigNode, wearer: 'body' | 'figure') {
  const name = computed(() => modelOf(node()) ?? '');
  const asset = computed(() => rig.value.assets?.get(name.value));
  const read = computed(() => asset.value && modelIn(asset.value.data));
  const model = computed(() => (typeof read.value === 'object' ? read.value : undefined));
  const fault = computed(() => {
    if (name.value && !asset.value)
      return `The model “${name.value}” is not in this file. The ${wearer} moves the same without it.`;
    return typeof read.value === 'string' ? `The model could not be read. ${read.value}` : undefined;
  });
  return { name, asset, model, fault };
}
