// The stretch of time that the plots show, and the moment whose values they give.
import { computed, ref, watch } from 'vue';
import { cursor, endTime } from '../../simulation/run.ts';
import type { Range } from '../chart/scale.ts';

export const SPANS = [2, 10, 30, Infinity];

/** In seconds. */
export const span = ref(10);
/** Where the pointer is, while it is over a plot. */
export const pointedAt = ref<number>();

const start = ref(0);

// The window moves only to keep the cursor in it, so a click on a plot leaves the plot where it is.
watch(
  [cursor, span],
  ([time, seconds]) => {
    const latest = Math.min(start.value, time, endTime.value - seconds);
    start.value = Math.max(0, time - seconds, latest);
  },
  { immediate: true },
);

export const timeWindow = computed((): Range =>
  span.value < Infinity ? [start.value, start.value + span.value] : [0, Math.max(1, endTime.value, cursor.value)],
);
export const readAt = computed(() => pointedAt.value ?? cursor.value);
