<script setup lang="ts">
// The lesson has a place of its own beside the panes, so that it covers nothing. It takes that place before it has loaded.
import { defineAsyncComponent, watch } from 'vue';
import { isNarrow } from '../layout/media.ts';
import { lessonFolded, projector, role, showsLesson } from './state.ts';

const LessonPanel = defineAsyncComponent(() => import('./LessonPanel.vue'));

watch(projector, (state) => state === 'on' && void import('./projector.ts'), { immediate: true });
</script>

<template>
  <div class="workspace" :class="{ stacked: isNarrow }">
    <aside v-if="showsLesson" :class="{ folded: lessonFolded && role !== 'writing' }" aria-label="Lesson" data-pane>
      <LessonPanel />
    </aside>
    <slot />
  </div>
</template>

<style scoped>
.workspace {
  display: flex;
  flex: 1;
  min-height: 0;
}
aside {
  flex: 0 0 clamp(280px * var(--projector-zoom, 1), 23vw, 380px * var(--projector-zoom, 1));
  min-width: 0;
  min-height: 0;
  outline: 1px solid var(--border);
  background: var(--panel);
  margin: 0 1px 1px 0;
}
.stacked {
  flex-direction: column;
}
.stacked > aside {
  flex-basis: 38%;
}
.stacked > .folded {
  flex-basis: auto;
}
</style>
