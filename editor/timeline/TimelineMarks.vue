<script setup lang="ts">
import { computed } from 'vue';
import { ownerOf } from '../../nodes/document/address.ts';
import type { Milestone } from '../../nodes/timeline/milestones.ts';
import { seek } from '../simulation/run.ts';
import { hover } from '../state/selection.ts';
import { KINDS, nameMilestone } from './milestone-names.ts';
import { marks } from './timeline-commands.ts';

const { from, span } = defineProps<{ from: number; span: number }>();

/** Marks that are closer than the span over this are drawn as one. */
const SLOTS = 36;
const MOST_NAMED = 5;

const rank = ({ kind }: Milestone) => KINDS.findIndex((each) => each === kind);

const clusters = computed(() => {
  const groups: Milestone[][] = [];
  for (const mark of marks.value) {
    const group = groups.at(-1);
    if (group && mark.time - group[0].time < span / SLOTS) group.push(mark);
    else groups.push([mark]);
  }
  return groups.map((group) => {
    const named = group.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_NAMED);
    const lines = named.map((mark) => `${nameMilestone(mark)} at ${mark.time.toFixed(2)} s`);
    if (group.length > MOST_NAMED) lines.push(`and ${group.length - MOST_NAMED} more: scroll to zoom in`);
    return { ...named[0], lines };
  });
});
const shown = computed(() => clusters.value.filter(({ time }) => time >= from && time <= from + span));
</script>

<template>
  <button
    v-for="{ kind, time, node, lines } in shown"
    :key="time"
    type="button"
    class="mark"
    :class="kind"
    :style="{ '--share': (time - from) / span }"
    tabindex="-1"
    :aria-label="lines[0]"
    @click="seek(time)"
    @pointerenter="hover(node ? [ownerOf(node)] : [])"
    @pointerleave="hover([])"
  >
    <span class="names popover" role="tooltip">{{ lines.join('\n') }}</span>
  </button>
</template>

<style scoped>
.mark {
  position: absolute;
  top: 0;
  left: calc(100% * var(--share));
  display: grid;
  place-items: center;
  width: 16px;
  height: var(--lane);
  margin-left: -8px;
  cursor: pointer;
}

/* Each kind has a shape as well as a colour. */
.mark::before {
  width: 10px;
  height: 10px;
  content: '';
}

.mark:hover::before {
  scale: 1.3;
}

.break::before {
  background: var(--breakage);
  clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  scale: 1.2;
}

.stall::before {
  background: var(--warning);
  clip-path: polygon(0 5%, 100% 5%, 50% 100%);
}

.stop::before {
  background: var(--limit);
  clip-path: inset(1px 3px);
}

.edit::before {
  border: 2px solid var(--text-soft);
  border-radius: 50%;
  scale: 0.9;
}

.names {
  position: absolute;
  bottom: 100%;
  left: 50%;
  display: none;
  padding: 5px 9px;
  color: var(--text);
  font-size: 12px;
  pointer-events: none;
  text-align: left;
  translate: calc(-100% * var(--share)) -2px;
  white-space: pre;
}

.mark:hover .names {
  display: block;
}
</style>
