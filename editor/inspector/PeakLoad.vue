<script setup lang="ts">
import { computed } from 'vue';
import { analyze } from '../../nodes/analysis/analyze.ts';
import { weakWinch } from '../../nodes/diagnosis/weak-winch.ts';
import CommandButton from '../commands/CommandButton.vue';
import { formatReading, inWords } from '../fields/format.ts';
import { rig } from '../state/document.ts';
import { typeset } from '../why/typeset.ts';
import { lastPeaks, loadedJoints, peakLoad } from './break-at-peak.ts';

const peaks = computed(() => {
  const loads = [
    [peakLoad(loadedJoints.value, 'peakForce'), 'N'],
    [peakLoad(loadedJoints.value, 'peakTorque'), 'N·m'],
  ] as const;
  return loads.flatMap(([peak, unit]) => (peak ? inWords(formatReading(peak, unit)) : [])).join(' · ');
});
const caveat = computed(() => loadedJoints.value.map((id) => weakWinch(analyze(rig.value), id)).find(Boolean));
</script>

<template>
  <div class="section" role="group" aria-label="Peak load">
    <div class="heading">
      <h2 class="caption">{{ loadedJoints.some(lastPeaks) ? 'Last peak' : 'Peak load' }}</h2>
      <span :class="peaks ? 'reading-value' : 'unit'">{{ peaks || 'None yet' }}</span>
    </div>
    <div class="peak">
      <CommandButton command="node.break-at-peak" look="solid">Break at 120% of it</CommandButton>
      <p v-if="caveat">{{ typeset(caveat) }}</p>
    </div>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  flex-wrap: wrap;
  column-gap: 8px;
  align-items: baseline;
}

.heading span {
  margin-left: auto;
}

.peak {
  display: grid;
  gap: 6px;
  padding: 3px 0 0 18px;
}

p {
  margin: 0;
  color: var(--text-soft);
}
</style>
