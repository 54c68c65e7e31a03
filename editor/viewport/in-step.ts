// A slow machine draws fewer pictures than the run gives moments, so marks on the page would run ahead of the canvas.
import { computed, ref, type ComputedRef } from 'vue';
import { playing } from '../simulation/run.ts';

/** The run has moved on since the last picture. */
export const pictureIsBehind = ref(false);

/** Like `computed`, but while the rig plays it keeps to the moment that the canvas shows. */
export const inStepWithPicture = <Marks>(place: () => Marks): ComputedRef<Marks> =>
  computed((old) => (old && playing.value && pictureIsBehind.value ? old : place()));
