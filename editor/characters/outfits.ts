import { computed } from 'vue';
import { outfitsOf } from '../../threejs/models/outfits.ts';
import { rig } from '../state/document.ts';
import { modelIn } from './models.ts';

/** The bodies and ragdolls whose models have been read. */
export const outfits = computed(() =>
  outfitsOf(rig.value, ({ data }) => {
    const model = modelIn(data);
    return typeof model === 'object' ? model : undefined;
  }),
);
