<script setup lang="ts">
import { ChevronDown, Turtle } from '@lucide/vue';
import { computed } from 'vue';
import CommandButton from '../../commands/CommandButton.vue';
import MenuButton from '../../commands/MenuButton.vue';
import { SPEEDS } from '../../simulation/run-commands.ts';
import { pace, playing, speed, time } from '../../simulation/run.ts';

const SPEED_MENU = SPEEDS.map((factor) => `run.speed-${factor}`);

const clock = computed(() => time.value.toFixed(2));
const stepTime = computed(
  () => pace.value && `${pace.value.stepTime.toFixed(pace.value.stepTime < 1 ? 2 : 1)} ms a step`,
);
const slowedTo = computed(() => (playing.value ? pace.value?.slowedTo?.toPrecision(2) : undefined));
</script>

<template>
  <div class="transport" role="toolbar" aria-label="Run">
    <CommandButton command="run.play" look="primary" class="play">{{ playing ? 'Pause' : 'Play' }}</CommandButton>
    <CommandButton command="run.step" />
    <CommandButton command="run.restart" />
    <CommandButton command="run.stop" />
    <MenuButton :entries="SPEED_MENU" :aria-label="`Speed: ${speed}×`" title="Speed"
      >{{ speed }}× <ChevronDown
    /></MenuButton>
    <span class="pace" :class="{ slow: slowedTo }">
      <template v-if="slowedTo">
        <Turtle /><span class="truncated" role="status">Too heavy to keep up: running at {{ slowedTo }}×</span>
      </template>
      <span v-else class="truncated step-time">{{ stepTime }}</span>
    </span>
    <span class="clock" role="timer" aria-label="Time">{{ clock }} s</span>
  </div>
</template>

<style scoped>
.transport {
  display: flex;
  flex: none;
  gap: 4px;
  align-items: center;
  padding: 6px 14px 6px 10px;
  border-top: 1px solid var(--border);
  background: var(--panel);
  font-variant-numeric: tabular-nums;
}

.play {
  width: 84px;
  margin-right: 4px;
}

.pace {
  display: flex;
  flex: 1;
  gap: 6px;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  color: var(--text-faint);
  font-size: var(--font-small);
}

.pace.slow {
  color: var(--warning);
}

.clock {
  min-width: 58px;
  font-weight: 600;
  text-align: right;
  white-space: nowrap;
}

@container viewport (width < 460px) {
  .step-time {
    display: none;
  }
}
</style>
