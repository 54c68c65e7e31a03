<script setup lang="ts">
// The lessons that come with the editor, each with the student's progress.
import { CircleCheck, PencilLine } from '@lucide/vue';
import { ref, shallowReactive } from 'vue';
import { parseRig } from '../../nodes/file/parse.ts';
import { runCommand } from '../commands/table.ts';
import ModalDialog from '../dialogs/ModalDialog.vue';
import { lessons, openExample, type Example } from '../files/examples.ts';
import { rigTitle } from '../files/origin.ts';
import { isLesson, lessonHidden } from './state.ts';
import { countDone, loadProgress } from './student/progress.ts';

const open = ref(true);
const details = shallowReactive(new Map<Example, { about?: string; done: number; steps: number }>());

for (const lesson of lessons) {
  // One that cannot be fetched is listed by name, and says why when it is opened.
  void lesson.load().then((text) => {
    const { description, steps = [] } = parseRig(text).rig ?? {};
    details.set(lesson, { about: description, done: countDone(loadProgress(steps)), steps: steps.length });
  }, console.warn);
}

function choose(lesson: Example): void {
  open.value = false;
  if (isLesson.value && rigTitle.value === lesson.name) lessonHidden.value = false;
  else void openExample(lesson);
}

function write(): void {
  open.value = false;
  void runCommand('lesson.write');
}
</script>

<template>
  <ModalDialog v-model:open="open" title="Lessons" :width="860">
    <ul>
      <li v-for="lesson in lessons" :key="lesson.path">
        <button type="button" class="lesson" :data-lesson="lesson.path" @click="choose(lesson)">
          <strong>{{ lesson.name }}</strong>
          <template v-for="{ about, done, steps } in details.has(lesson) ? [details.get(lesson)!] : []" :key="steps">
            <span class="count" :class="{ complete: done === steps }">
              <template v-if="done === steps"><CircleCheck /> Complete</template>
              <template v-else>{{ done ? `${done} of ` : '' }}{{ steps }} steps</template>
            </span>
            <span class="about">{{ about }}</span>
            <span class="bar"><span :style="{ width: `${(100 * done) / steps}%` }" /></span>
          </template>
        </button>
      </li>
    </ul>
    <p class="teaching">
      Teaching? Any rig can become a lesson, to share as a link.
      <button type="button" class="button" @click="write">
        <PencilLine /> {{ isLesson ? 'Edit this lesson' : 'Write a lesson' }}
      </button>
    </p>
  </ModalDialog>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
  padding: 8px;
  overflow-y: auto;
}
.lesson {
  display: grid;
  grid-template: auto 1fr auto / 1fr auto;
  gap: 4px 10px;
  width: 100%;
  height: 100%;
  min-height: 88px;
  padding: 10px 12px;
  border-radius: var(--radius-large);
  text-align: left;
}
.lesson:hover {
  background: var(--hover);
}
strong {
  font-weight: 600;
}
.count {
  display: flex;
  gap: 4px;
  color: var(--text-faint);
  font-size: 12px;
}
.complete {
  color: var(--success);
}
.about {
  grid-column: 1 / -1;
  color: var(--text-soft);
  font-size: 12px;
}
.bar {
  display: flex;
  grid-column: 1 / -1;
  height: 3px;
  background: var(--border);
}
.bar span {
  background: var(--success);
}
.teaching {
  display: flex;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
  padding: 10px 20px;
  border-top: 1px solid var(--border);
  color: var(--text-soft);
}
</style>
