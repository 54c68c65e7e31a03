<script setup lang="ts">
// A link to the same rig in the editor. Where no editor is known, or no link could hold the rig, its file instead.
import { Download, GraduationCap } from '@lucide/vue';
import { stringifyRig } from '../../nodes/file/stringify.ts';
import { download } from '../files/file-access.ts';
import { fileStem } from '../files/file-stem.ts';
import { LENGTHS } from '../sharing/reach.ts';
import { forEditor } from '../../nodes/link/target.ts';
import { homeSite, isStandalone, linkOfPage } from '../sharing/page-link.ts';
import { wholeRig } from '../state/document.ts';

const site = homeSite();
const link = site && site + forEditor(linkOfPage());
const isUsable = link !== undefined && link.length <= LENGTHS.browser;
const target = window === parent && !isStandalone ? undefined : '_blank';
const isLesson = Boolean(wholeRig.value.steps?.length);
const [words, word] = isLesson ? ['Open the lesson', 'Lesson'] : ['Edit a copy', 'Edit'];

const saveRig = () => download(`${fileStem(wholeRig.value.name ?? '')}.rig.json`, stringifyRig(wholeRig.value));
</script>

<template>
  <button
    v-if="isStandalone || !isUsable"
    type="button"
    class="button"
    :class="{ 'quiet icon wide': isUsable }"
    aria-label="Rig file"
    title="Download the rig, to open it in Rigwright"
    @click="saveRig"
  >
    <Download /><template v-if="!isUsable">Rig file</template>
  </button>
  <a
    v-if="isUsable"
    class="button"
    :class="{ primary: isLesson }"
    :href="link"
    :target
    rel="noopener"
    :aria-label="`${words} in Rigwright`"
  >
    <GraduationCap v-if="isLesson" />
    <img v-else src="../theme/logo.svg" alt="" width="18" height="18" />
    <span class="wide">{{ words }}</span>
    <span class="narrow">{{ word }}</span>
  </a>
</template>

<style scoped>
a {
  margin-left: 4px;
  text-decoration: none;
}
a:not(.primary) {
  color: inherit;
}
@media (width >= 560px) {
  .narrow {
    display: none;
  }
}
@media (width < 560px) {
  .wide {
    display: none;
  }
}
</style>
