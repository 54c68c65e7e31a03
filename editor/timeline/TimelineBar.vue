<script setup lang="ts">
import { computed } from 'vue';
import { cursor, endTime, milestones, seek, startTime, step, stepBack, timeline } from '../simulation/run.ts';
import { useTimeWindow } from './time-window.ts';
import TimelineMarks from './TimelineMarks.vue';

const { from, span, ticks, place, zoom } = useTimeWindow();

const inputs = computed(() =>
  milestones.value.filter(
    ({ kind, time, until = time }) => kind === 'input' && until >= from.value && time <= from.value + span.value,
  ),
);
const stretch = (start: number, end: number) => ({ left: place(start), right: `calc(100% - ${place(end)})` });

function scrub({ clientX, currentTarget, pointerId }: PointerEvent): void {
  const track = currentTarget as HTMLElement;
  if (!track.hasPointerCapture(pointerId)) return;
  const { left, width } = track.getBoundingClientRect();
  seek(from.value + (span.value * (clientX - left)) / width);
}

function press(event: PointerEvent): void {
  if (event.button !== 0) return;
  (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  scrub(event);
}

const jump = (seconds: number) => seek(cursor.value + seconds);

const KEYS: Partial<Record<string, (isLong: boolean) => void>> = {
  ArrowLeft: (isLong) => (isLong ? jump(-1) : stepBack()),
  ArrowRight: (isLong) => (isLong ? jump(1) : step()),
  PageDown: () => jump(-10),
  PageUp: () => jump(10),
  Home: () => seek(0),
  End: () => seek(Infinity),
  '+': () => zoom(0.5),
  '-': () => zoom(2),
};

function onKey(event: KeyboardEvent): void {
  const act = KEYS[event.key];
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act(event.shiftKey);
}
</script>

<template>
  <div class="timeline" @wheel.prevent="zoom(2 ** ($event.deltaY / ($event.deltaMode ? 10 : 300)))">
    <div
      class="track"
      role="slider"
      tabindex="0"
      aria-label="Timeline"
      :aria-valuemin="startTime"
      :aria-valuemax="endTime.toFixed(3)"
      :aria-valuenow="cursor.toFixed(3)"
      :aria-valuetext="`${cursor.toFixed(2)} s of ${endTime.toFixed(2)} s`"
      @pointerdown="press"
      @pointermove="scrub"
      @keydown="onKey"
    >
      <div class="rail" />
      <div class="rail planned" :style="stretch(timeline?.end ?? 0, endTime)" />
      <div class="rail recorded" :style="stretch(0, timeline?.end ?? 0)" />
      <div class="rail past" :style="stretch(0, cursor)" />
      <div v-for="{ time, until } in inputs" :key="time" class="input" :style="stretch(time, until ?? time)" />
      <span v-for="time in ticks" :key="time" class="tick" :style="{ left: place(time) }">{{ time }}</span>
      <div class="thumb" :style="{ left: place(cursor) }" />
    </div>
    <TimelineMarks :from :span />
  </div>
</template>

<style scoped>
.timeline {
  --lane: 15px;

  position: relative;
  height: calc(var(--lane) + 24px);
  margin: 1px 20px 0 18px;
  user-select: none;
}

@media (pointer: coarse) {
  .timeline {
    --lane: 24px;
  }
}

.track {
  position: absolute;
  inset: 0;
  border-radius: var(--radius);
  cursor: ew-resize;
  outline-offset: 1px;
  touch-action: none;
}

/* The thumb can be caught at either end. */
.track::before {
  position: absolute;
  inset: 0 -14px;
  content: '';
}

.track > * {
  position: absolute;
}

.rail {
  top: var(--lane);
  right: 0;
  left: 0;
  height: 5px;
  border-radius: 3px;
  background: var(--control);
}

.planned {
  background: repeating-linear-gradient(120deg, var(--text-faint) 0 2px, transparent 2px 5px);
}

.recorded {
  background: color-mix(in srgb, var(--accent) 40%, var(--control));
}

.past {
  background: var(--accent);
}

.input {
  top: calc(var(--lane) + 7px);
  min-width: 3px;
  height: 3px;
  border-radius: 2px;
  background: var(--body);
}

.tick {
  bottom: 0;
  color: var(--text-faint);
  font-size: 10px;
  line-height: 12px;
  translate: -50%;
}

.thumb {
  top: calc(var(--lane) - 4px);
  width: 13px;
  height: 13px;
  border: 2px solid var(--panel);
  border-radius: 50%;
  background: var(--text);
  translate: -50%;
}
</style>
