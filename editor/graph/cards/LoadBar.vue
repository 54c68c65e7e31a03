<script setup lang="ts">
// How near a joint is to breaking.
import { computed } from 'vue';
import { reading } from '../../state/live.ts';

const { node } = defineProps<{ node: string }>();

const isBroken = computed(() => reading(`${node}.broken`) === true);
const percent = computed(() => {
  const share = reading(`${node}.load`);
  return typeof share === 'number' && Number.isFinite(share) ? Math.min(100, Math.round(share * 100)) : 0;
});
</script>

<template>
  <strong v-if="isBroken" class="broken">Broken</strong>
  <span v-else class="load" role="meter" aria-label="Share of the breaking load" :aria-valuenow="percent">
    <span class="track"><span class="fill" :style="{ scale: `${percent / 100} 1` }" /></span>
    <span class="reading-value">{{ percent }}<span class="unit">%</span></span>
  </span>
</template>

<style scoped>
.broken {
  color: var(--error);
}

.load {
  display: flex;
  gap: 4px;
  align-items: center;
}

.track {
  width: 62px;
  height: 5px;
  overflow: clip;
  border-radius: 3px;
  background: var(--border-strong);
}

.fill {
  display: block;
  height: 100%;
  background: var(--breakage);
  transform-origin: left;
}

.reading-value {
  width: 38px;
  text-align: right;
}
</style>
