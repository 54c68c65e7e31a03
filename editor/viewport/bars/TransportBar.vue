<script setup lang="ts">
import { ChevronDown, Turtle } from '@lucide/vue';
import { computed } from 'vue';
import { INSTANT } from '../../../nodes/recording/playback.ts';
import CommandButton from '../../commands/CommandButton.vue';
import MenuButton from '../../commands/MenuButton.vue';
import { SPEEDS } from '../../simulation/run-commands.ts';
import { cursor, pace, playing, speed, time, timeline } from '../../simulation/run.ts';
import { nameMilestone } from '../../timeline/milestone-names.ts';
import { keptInput, marks } from '../../timeline/timeline-commands.ts';
import TimelineBar from '../../timeline/TimelineBar.vue';

const SPEED_MENU = SPEEDS.map((factor) => `run.speed-${factor}`);
const INPUT_MENU = ['timeline.ghost', '-', 'timeline.keep-input', 'timeline.play-input', 'timeline.clear-input'];

const clock = computed(() => cursor.value.toFixed(2));
const isEdited = computed(() => marks.value.some(({ kind }) => kind === 'edit'));
/** What is special about the moment on show. */
const remark = computed(() => {
  if (timeline.value?.isSeeking && time.value < cursor.value) return 'Catching up…';
  if (playing.value) return timeline.value?.isLive === false ? 'Replaying' : undefined;
  const here = marks.value.filter((mark) => Math.abs(mark.time - cursor.value) < INSTANT);
  return here.map(nameMilestone).join(' · ');
});
const stepTime = computed(
  () => pace.value && `${pace.value.stepTime.toFixed(pace.value.stepTime < 1 ? 2 : 1)} ms a step`,
);
const slowedTo = computed(() => (playing.value ? pace.value?.slowedTo?.toPrecision(2) : undefined));
</script>

<template>
  <div class="run-bars">
    <TimelineBar />
    <div class="transport" role="toolbar" aria-label="Run">
      <CommandButton command="run.play" look="primary" class="play"
        ><span class="word">{{ playing ? 'Pause' : 'Play' }}</span></CommandButton
      >
      <CommandButton command="timeline.step-back" />
      <CommandButton command="run.step" />
      <CommandButton command="run.restart" />
      <CommandButton command="run.stop" />
      <MenuButton :entries="SPEED_MENU" :aria-label="`Speed: ${speed}×`" title="Speed"
        >{{ speed }}× <ChevronDown
      /></MenuButton>
      <span class="replay">
        <CommandButton command="timeline.replay" :look="isEdited ? 'solid' : 'quiet'"
          ><span class="word">Replay</span></CommandButton
        >
        <MenuButton :entries="INPUT_MENU" class="more" aria-label="Ghost and kept input" title="Ghost and kept input"
          ><ChevronDown
        /></MenuButton>
      </span>
      <CommandButton v-if="keptInput" command="timeline.play-input" class="extra">Kept input</CommandButton>
      <span class="pace" :class="{ slow: slowedTo }">
        <template v-if="slowedTo">
          <Turtle /><span class="truncated" role="status" :title="`Lagging: running at ${slowedTo}×`"
            ><span class="cause">Lagging: </span><span class="filler">running at </span>{{ slowedTo }}×</span
          >
        </template>
        <span v-else-if="remark" class="truncated remark" role="status" :title="remark">{{ remark }}</span>
        <span v-else class="truncated step-time">{{ stepTime }}</span>
      </span>
      <span class="clock" role="timer" aria-label="Time">{{ clock }} s</span>
    </div>
  </div>
</template>

<style scoped>
.run-bars {
  flex: none;
  border-top: 1px solid var(--border);
  background: var(--panel);
  font-variant-numeric: tabular-nums;
}

.transport {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  align-items: center;
  padding: 6px 14px 6px 10px;
}

.replay {
  display: flex;
}

.replay :deep(.more) {
  padding: 0 3px;
}

.remark {
  color: var(--text-soft);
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
  container: pace / inline-size;
  color: var(--warning);
}

/* Where room is short, whole words give way, so that the speed is never what is cut off. */
@container pace (width < 200px) {
  .filler {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}

@container pace (width < 130px) {
  .cause {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}

.clock {
  min-width: 58px;
  margin-left: auto;
  font-weight: 600;
  text-align: right;
  white-space: nowrap;
}

@container viewport (width < 540px) {
  .step-time,
  .extra {
    display: none;
  }

  .play {
    width: 40px;
  }

  .word {
    position: absolute;
    clip-path: inset(50%);
  }
}

/* It is in the Run menu too. */
@container viewport (width < 370px) {
  .replay {
    display: none;
  }
}

/* Buttons for fingers would push the clock on to a line of its own. */
@media (pointer: coarse) {
  @container viewport (width < 440px) {
    .transport {
      --control-height: 32px;
      gap: 0;
    }
  }
}
</style>
