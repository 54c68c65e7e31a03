<script setup lang="ts">
// The rig's labels: over their points, or in a row at the top of the view.
import { toWorldPoint } from '../../../engine/math/pose.ts';
import { bodyPose } from '../../../nodes/scene/moment.ts';
import { formatReading, inWords } from '../../fields/format.ts';
import { moment } from '../../simulation/run.ts';
import { liveView } from '../camera/camera.ts';
import { inStepWithPicture } from '../in-step.ts';

const { pinned } = defineProps<{ pinned?: boolean }>();

function spell(value: number | boolean | null, unit: string): string {
  if (value === null) return '';
  // At rest a length is all but zero, which a reading would give in millimetres.
  if (unit === 'm' && Math.abs(Number(value)) < 1e-5) return '0 m';
  // A count has no decimals.
  return unit === '' && Number.isSafeInteger(value) ? String(value) : inWords(formatReading(value, unit));
}

/** Percentages are of the label's own size, so it stops at the picture's edge without being measured. */
const centredWithin = (at: number, room: number): string =>
  `clamp(4px, ${at.toFixed(1)}px - 50%, ${room - 4}px - 100%)`;

const labels = inStepWithPicture(() => {
  const frame = moment.value?.frame;
  return (frame?.marks ?? []).flatMap((mark) => {
    if (mark.kind !== 'label' || mark.pinned !== pinned) return [];
    const point = pinned ? undefined : toWorldPoint(bodyPose(frame!, mark.body), mark.point);
    if (point && !liveView().shows(point)) return [];
    const at = point && liveView().project(point);
    const style = at && {
      translate: `${centredWithin(at[0], liveView().size.x)} ${centredWithin(at[1], liveView().size.y)}`,
    };
    return { node: mark.node, text: mark.text, value: spell(mark.value, mark.unit), style };
  });
});
</script>

<template>
  <div v-if="labels.length > 0" :class="pinned ? 'pinned' : 'floating'">
    <span v-for="{ node, text, value, style } in labels" :key="node" class="tag" :style :data-label="node">
      <span class="truncated">{{ text }}</span> <b v-if="value">{{ value }}</b>
    </span>
  </div>
</template>

<style scoped>
.floating {
  position: absolute;
  inset: 0;
  pointer-events: none;
}

.floating .tag {
  position: absolute;
}

.pinned {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  justify-content: center;
  font-size: 15px;
}

.tag {
  display: flex;
  gap: 0.45em;
  max-width: 320px;
  padding: 0.2em 0.65em;
  border-radius: 1em;
  background: var(--overlay);
  color: var(--text-soft);
  white-space: nowrap;
}

b {
  color: var(--text);
  font-weight: 600;
  font-variant-numeric: tabular-nums;
}
</style>
