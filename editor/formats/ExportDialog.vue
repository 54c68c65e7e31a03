<script setup lang="ts">
import { Download } from '@lucide/vue';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import type { Exported } from '../../nodes/formats/format.ts';
import { reasonOf } from '../../nodes/problem.ts';
import { lengthOf, type Recording } from '../../nodes/recording/recording.ts';
import ModalDialog from '../dialogs/ModalDialog.vue';
import { downloadFile } from '../files/download-file.ts';
import { fileStem } from '../files/file-stem.ts';
import { rigTitle } from '../files/origin.ts';
import { presentInput } from '../simulation/run.ts';
import { wholeRig } from '../state/document.ts';
import './dialog.css';
import { makeExport, type ExportChoice } from './export-job.ts';
import LossList from './LossList.vue';

const KINDS = {
  physics: ['Physics', 'Bodies, joints and motors, for engines that read KHR_physics_rigid_bodies.'],
  animation: ['Animation', 'A run from the start, baked into keyframes. Any engine plays it.'],
};
const MEDIA_TYPES = { glb: 'model/gltf-binary', gltf: 'model/gltf+json' };

const open = ref(true);
const choice = reactive<ExportChoice>({ kind: 'physics', container: 'glb', seconds: 5 });
const recording = shallowRef<Recording>();
const result = shallowRef<Exported>();
const failure = ref('');
const progress = ref(0);
const fileName = computed(
  () => `${fileStem(rigTitle.value)}${choice.kind === 'animation' ? '-run' : ''}.${choice.container}`,
);

void presentInput()
  .catch(() => undefined)
  .then((played) => {
    recording.value = played?.actions.length ? played : wholeRig.value.recording;
    if (recording.value) choice.seconds = Math.max(1, Math.ceil(lengthOf(recording.value)));
  });

watch(
  [choice, recording],
  async (_now, _before, onCleanup) => {
    const job = new AbortController();
    onCleanup(() => job.abort());
    [result.value, failure.value, progress.value] = [undefined, '', 0];
    const isBaked = choice.kind === 'animation';
    try {
      if (isBaked && !(choice.seconds > 0)) throw new Error('Type a length above 0 seconds.');
      const rig = isBaked ? { ...wholeRig.value, recording: recording.value } : wholeRig.value;
      const made = await makeExport(rig, choice, job.signal, (share) => (progress.value = share));
      if (!job.signal.aborted) result.value = made;
    } catch (error) {
      if (!job.signal.aborted) failure.value = reasonOf(error);
    }
  },
  { immediate: true },
);

function download(): void {
  if (!result.value) return;
  downloadFile(fileName.value, new Blob([result.value.bytes], { type: MEDIA_TYPES[choice.container] }));
  open.value = false;
}
</script>

<template>
  <ModalDialog v-model:open="open" title="Export glTF" :width="600">
    <div class="kinds" role="radiogroup" aria-label="What to export">
      <label v-for="([title, help], kind) in KINDS" :key="kind" class="kind">
        <input v-model="choice.kind" type="radio" name="export-kind" :value="kind" />
        <strong>{{ title }}</strong>
        <span>{{ help }}</span>
      </label>
    </div>
    <p v-if="choice.kind === 'animation'" class="length">
      <label>Length <input v-model.number="choice.seconds" type="number" min="0" step="any" /> s</label>
      <span>{{
        recording ? 'With the keys, knobs and drags that were recorded.' : 'Play the rig first to bake your input too.'
      }}</span>
    </p>
    <LossList v-if="result" heading="Not carried, or changed" :losses="result.losses" />
    <p v-else-if="failure" class="state" role="alert">{{ failure }}</p>
    <p v-else class="state"><progress :value="progress" aria-label="Making the file" /></p>
    <div class="format-foot">
      <label>
        Format
        <select v-model="choice.container">
          <option value="glb">Binary (.glb)</option>
          <option value="gltf">Text (.gltf)</option>
        </select>
      </label>
      <button type="button" class="button primary" :disabled="!result" @click="download">
        <Download />Download .{{ choice.container }}
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.kinds {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 10px;
  padding: 16px 20px 8px;
}
.kind {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 4px 8px;
  align-content: start;
  align-items: center;
  padding: 10px 12px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  cursor: pointer;
}
.kind:has(:checked) {
  border-color: var(--accent);
}
.kind span {
  grid-column: 2;
  overflow-wrap: anywhere;
}
span {
  color: var(--text-soft);
}
input,
progress {
  margin: 0;
  accent-color: var(--accent);
}
.length,
.state {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 16px;
  align-items: center;
  padding: 6px 20px;
}
.length input {
  width: 72px;
  height: var(--control-height);
  margin: 0 4px;
  padding: 0 8px;
  border-radius: var(--radius);
  background: var(--field);
}
.state {
  min-height: 60px;
}
progress {
  flex: 1;
}
</style>
