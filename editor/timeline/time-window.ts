// The stretch of the run that the timeline shows.
import { computed, ref, watch, watchEffect } from 'vue';
import { cursor, endTime, startTime } from '../simulation/run.ts';
import { openings } from '../state/document.ts';

/** In seconds. The scale holds still while the run fills it, and after the last of these it slides. */
const SPANS = [10, 20, 40, 80, 120];
const SHORTEST_SPAN = 0.5;
const TICKS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300, 600];
const MOST_TICKS = 10;

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(value, max));

export function useTimeWindow() {
  const zoomed = ref<number>();
  const from = ref(0);
  const length = computed(() => endTime.value - startTime.value);
  const usual = computed(() => SPANS.find((each) => each >= length.value) ?? SPANS[SPANS.length - 1]);
  const span = computed(() => zoomed.value ?? usual.value);

  watch(openings, () => (zoomed.value = undefined));
  watchEffect(() => {
    const showingCursor = clamp(from.value, cursor.value - span.value, cursor.value);
    from.value = clamp(showingCursor, startTime.value, endTime.value - span.value);
  });

  const ticks = computed(() => {
    const every = TICKS.find((each) => span.value / each <= MOST_TICKS) ?? span.value / MOST_TICKS;
    const first = Math.ceil(from.value / every);
    const all = Array.from({ length: MOST_TICKS + 1 }, (_, i) => Number(((first + i) * every).toFixed(1)));
    return all.filter((time) => time <= from.value + span.value);
  });

  return {
    from,
    span,
    ticks,
    /** Where a time lies along the track, for CSS. */
    place: (time: number) => `${clamp((100 * (time - from.value)) / span.value, 0, 100)}%`,
    /** Zooms about the cursor. Passing the usual span comes to rest on it, after which it follows the run again. */
    zoom(factor: number) {
      const wanted = clamp(span.value * factor, SHORTEST_SPAN, Math.max(usual.value, length.value));
      from.value = cursor.value - ((cursor.value - from.value) * wanted) / span.value;
      const passesUsual = zoomed.value !== undefined && (wanted - usual.value) * (span.value - usual.value) <= 0;
      zoomed.value = passesUsual || wanted === usual.value ? undefined : wanted;
    },
  };
}
