<script setup lang="ts">
import { ArrowDown, ArrowUp, Copy, Ellipsis, Play, Plus, Trash2, TriangleAlert, X } from '@lucide/vue';
import { computed, nextTick, useTemplateRef } from 'vue';
import { setDetails } from '../../../nodes/document/presentation.ts';
import { moveStep, removeStep } from '../../../nodes/lessons/step-edits.ts';
import type { MenuEntry } from '../../commands/command.ts';
import CommandButton from '../../commands/CommandButton.vue';
import MenuButton from '../../commands/MenuButton.vue';
import TextField from '../../fields/TextField.vue';
import { editWhole, wholeRig } from '../../state/document.ts';
import { lessonHidden } from '../state.ts';
import { stepTitle } from '../student/summary.ts';
import { flawsOf } from './check-forms.ts';
import DemonstrationBox from './DemonstrationBox.vue';
import StepForm from './StepForm.vue';
import { addStep, demonstrating, openStep, tryLesson } from './writing.ts';

const list = useTemplateRef('list');
const steps = computed(() => wholeRig.value.steps ?? []);
const demonstrated = computed(() => steps.value.find(({ id }) => id === demonstrating.value));

const flaws = computed(() => flawsOf(wholeRig.value));

function menuOf(index: number): MenuEntry[] {
  const move = (to: number) => ({
    enabled: () => to >= 0 && to < steps.value.length,
    run: () => editWhole('Move a step', (rig) => moveStep(rig, index, to)),
  });
  return [
    { title: 'Try from here', icon: Play, run: () => tryLesson(index) },
    '-',
    { title: 'Move up', icon: ArrowUp, ...move(index - 1) },
    { title: 'Move down', icon: ArrowDown, ...move(index + 1) },
    { title: 'Duplicate', icon: Copy, run: () => addStep(index + 1, steps.value[index]) },
    '-',
    { title: 'Delete', icon: Trash2, run: () => editWhole('Delete a step', (rig) => removeStep(rig, index)) },
  ];
}

async function focusOn(selector: string): Promise<void> {
  await nextTick();
  list.value?.querySelector<HTMLElement>(selector)?.focus();
}

async function append(): Promise<void> {
  addStep(steps.value.length);
  await focusOn('input');
  list.value?.lastElementChild?.scrollIntoView({ block: 'start' });
}

function endDemonstration(): void {
  demonstrating.value = undefined;
  void focusOn('.adders button');
}

const rename = (name: string) => editWhole('Rename the lesson', (rig) => setDetails(rig, { name }));
</script>

<template>
  <div class="lesson-panel">
    <header>
      <h2>Writing a lesson</h2>
      <button type="button" class="button quiet icon" aria-label="Hide the lesson" @click="lessonHidden = true">
        <X />
      </button>
    </header>
    <div v-if="demonstrated" class="lesson-scroll">
      <h3>{{ stepTitle(demonstrated, steps.indexOf(demonstrated)) }}</h3>
      <p v-if="demonstrated.task" class="lesson-note">{{ demonstrated.task }}</p>
      <DemonstrationBox :step="demonstrated" @close="endDemonstration" />
    </div>
    <template v-else>
      <div class="lesson-scroll">
        <p v-if="steps.length <= 1" class="lesson-note">
          Students find this rig as you leave it, already running. To teach with another, first open one from Examples,
          or build one from File › New rig.
        </p>
        <TextField
          label="Name of the lesson"
          :value="wholeRig.name ?? ''"
          blank="Name of the lesson"
          @change="rename"
        />
        <ol ref="list">
          <li v-for="(step, index) in steps" :key="step.id">
            <div class="lesson-row">
              <button
                type="button"
                class="opener lesson-row"
                :aria-expanded="openStep === step.id"
                @click="openStep = openStep === step.id ? undefined : step.id"
              >
                <span class="number">{{ index + 1 }}</span>
                <span class="truncated">{{ stepTitle(step, index) }}</span>
                <TriangleAlert
                  v-if="flaws[index].some(Boolean)"
                  role="img"
                  :aria-hidden="false"
                  aria-label="A check needs attention"
                />
              </button>
              <MenuButton
                :entries="menuOf(index)"
                class="icon"
                :aria-label="`Try, move or delete step ${index + 1}`"
                title="Try, move or delete"
              >
                <Ellipsis />
              </MenuButton>
            </div>
            <StepForm
              v-if="openStep === step.id"
              :step="step"
              :flaws="flaws[index]"
              @demonstrate="demonstrating = step.id"
            />
          </li>
        </ol>
        <div v-if="steps.length === 0" class="lesson-box">
          <p>This rig has no steps, so it is not a lesson yet.</p>
          <button type="button" class="button primary" @click="append"><Plus /> Write the first step</button>
        </div>
      </div>
      <footer v-if="steps.length > 0">
        <button type="button" class="button add" @click="append"><Plus /> Add a step</button>
        <button type="button" class="button" @click="tryLesson()"><Play /> Try as a student</button>
        <CommandButton command="share.link" look="primary">Share</CommandButton>
      </footer>
    </template>
  </div>
</template>

<style scoped>
h3,
.opener {
  font-weight: 600;
}
li {
  padding: 3px 0;
  border-top: 1px solid var(--border);
}
.opener {
  flex: 1;
  gap: 8px;
  min-width: 0;
  height: var(--control-height);
}
.opener svg {
  color: var(--warning);
}
.number {
  flex: none;
  width: 22px;
  border-radius: 50%;
  background: var(--control);
  font-size: var(--font-small);
  line-height: 22px;
}
[aria-expanded='true'] > .number {
  background: var(--accent);
  color: var(--on-accent);
}
footer .button {
  flex: 1 0 auto;
}
footer .add {
  width: 100%;
}
</style>
