<script setup lang="ts">
import { Download, MonitorPlay, Workflow } from '@lucide/vue';
import { ref, shallowRef } from 'vue';
import { reasonOf } from '../../../nodes/problem.ts';
import { downloadFile } from '../../files/download-file.ts';
import { fileStem } from '../../files/file-stem.ts';
import { rigTitle } from '../../files/origin.ts';
import { wholeRig } from '../../state/document.ts';
import { rigAsSeen } from '../as-seen.ts';
import { standalonePage } from '../html/page.ts';
import { programFor } from '../html/program.ts';
import { fragmentOf, packRig } from '../../../nodes/link/link.ts';
import { reachOf, type Caution } from '../reach.ts';
import type { LinkTarget } from '../../../nodes/link/target.ts';
import CautionLine from './CautionLine.vue';
import { site } from './site.ts';
import { sizeText } from './size-text.ts';

const isLesson = Boolean(wholeRig.value.steps?.length);
const KINDS = [
  {
    target: 'player',
    icon: MonitorPlay,
    title: 'The player',
    use: isLesson
      ? 'The running rig and its controls, without the lesson’s steps.'
      : 'The running rig and its controls, and nothing to get lost in.',
  },
  {
    target: 'editor',
    icon: Workflow,
    title: 'The whole editor',
    use: isLesson
      ? 'With this lesson open at its first step. This is the one for a class.'
      : 'With this rig open, to take apart and change.',
  },
] as const;

const making = ref<LinkTarget>();
const outcome = shallowRef<Caution>();

async function save(target: LinkTarget): Promise<void> {
  if (making.value) return;
  making.value = target;
  try {
    const [{ rig, notes }, title] = [rigAsSeen(), rigTitle.value];
    const [program, packed] = await Promise.all([programFor(target), packRig(rig, notes)]);
    const page = standalonePage(program, {
      title,
      description: rig.description,
      link: fragmentOf(target, packed),
      // An address on this computer would be of no use to whoever gets the file.
      site: site.value && reachOf(site.value) !== 'computer' ? site.value : undefined,
    });
    const [name, file] = [`${fileStem(title)}-${target}.html`, new Blob([page], { type: 'text/html' })];
    downloadFile(name, file);
    outcome.value = { kind: 'info', text: `${name} (${sizeText(file.size)}) is with your downloads.` };
  } catch (error) {
    outcome.value = { kind: 'error', text: reasonOf(error) };
  }
  making.value = undefined;
}
</script>

<template>
  <p>One file that opens in a browser, with no network and nothing to install. Models go with it.</p>
  <div class="kinds">
    <div v-for="{ target, icon, title, use } in KINDS" :key="target" class="kind">
      <h3><component :is="icon" />{{ title }}</h3>
      <p>{{ use }}</p>
      <button
        type="button"
        class="button"
        :class="{ primary: !isLesson || target === 'editor' }"
        :aria-busy="making === target"
        @click="save(target)"
      >
        <Download />{{ making === target ? 'Packing…' : `Download the ${target}` }}
      </button>
    </div>
  </div>
  <CautionLine v-if="outcome" :caution="outcome" />
</template>

<style scoped>
.kinds {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 10px;
}
.kind {
  display: grid;
  grid-template-rows: auto 1fr auto;
  gap: 8px;
  padding: 12px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-large);
}
h3 {
  display: flex;
  gap: 8px;
  align-items: center;
  font-weight: 600;
}
p:not(.caution) {
  color: var(--text-soft);
}
</style>
