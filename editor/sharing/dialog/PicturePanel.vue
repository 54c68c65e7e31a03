<script setup lang="ts">
import { Download, RefreshCw } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { downloadFile } from '../../files/download-file.ts';
import { fileStem } from '../../files/file-stem.ts';
import { rigTitle } from '../../files/origin.ts';
import { playing } from '../../simulation/run.ts';
import { solePane } from '../../state/panes.ts';
import { takePicture, type Picture } from '../picture.ts';
import CautionLine from './CautionLine.vue';
import CopyButton from './CopyButton.vue';

/** Null if none could be taken. */
const picture = shallowRef<Picture | null>();
const isRefused = ref(false);
const address = computed(() => picture.value && URL.createObjectURL(picture.value.png));
watch(address, (now, _before, onCleanup) => onCleanup(() => now && URL.revokeObjectURL(now)));

const lack = computed(() =>
  solePane.value === 'graph'
    ? 'The viewport is hidden. Show it, then take its picture.'
    : 'The viewport has no picture to take.',
);

async function take(): Promise<void> {
  picture.value = (await takePicture()) ?? null;
}
void take();
</script>

<template>
  <template v-if="picture && address">
    <img :src="address" alt="The viewport" />
    <div class="buttons">
      <button type="button" class="button primary" @click="downloadFile(`${fileStem(rigTitle)}.png`, picture.png)">
        <Download />Download PNG
      </button>
      <CopyButton :content="picture.png" @refused="isRefused = true">Copy picture</CopyButton>
      <button v-if="playing" type="button" class="button" @click="take"><RefreshCw />Take another</button>
      <span class="size">{{ picture.width }} × {{ picture.height }}</span>
    </div>
    <CautionLine
      v-if="isRefused"
      :caution="{ kind: 'warning', text: 'This browser will not copy for the page. Download the picture instead.' }"
    />
  </template>
  <CautionLine v-else-if="picture === null" :caution="{ kind: 'warning', text: lack }" />
</template>

<style scoped>
img {
  justify-self: center;
  max-width: 100%;
  max-height: 48vh;
  border-radius: var(--radius);
}
.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  align-items: center;
}
.size {
  margin-left: auto;
  color: var(--text-faint);
}
</style>
