<script setup lang="ts">
import { ChevronDown, ChevronUp, Hand, Pencil, X } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import type { Check, CheckKind, Step, STEP_TEXTS } from '../../../nodes/document/step.ts';
import { isQuestion } from '../../../nodes/lessons/checker.ts';
import { nodesMeant, PINNING_TYPES } from '../../../nodes/lessons/subjects.ts';
import type { MenuEntry } from '../../commands/command.ts';
import MenuButton from '../../commands/MenuButton.vue';
import ChoiceField from '../../fields/ChoiceField.vue';
import TextField from '../../fields/TextField.vue';
import { wholeRig } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { checkWords, commandTitle, moodOf } from '../check-words.ts';
import RichText from '../RichText.vue';
import { KIND_MENU, newCheck, type Option } from './check-forms.ts';
import CheckForm from './CheckForm.vue';
import { useStudentsRig } from './students-rig.ts';
import StudentsRig from './StudentsRig.vue';
import { editStep } from './writing.ts';

const BUTTONS = ['run.play', 'run.step', 'run.restart', 'graph.add-node'];

const { step, flaws } = defineProps<{ step: Step; flaws: readonly (string | undefined)[] }>();
const emit = defineEmits<{ demonstrate: [] }>();

const form = useTemplateRef('form');
/** The index of the check whose form is open: at first, one that needs attention. */
const opened = ref<number | undefined>(flaws.findIndex(Boolean));

const { copy, listed, run } = useStudentsRig(
  () => step,
  () => opened.value,
);

function write(key: (typeof STEP_TEXTS)[number], text: string): void {
  editStep('Edit a step', step.id, () => ({ [key]: text || undefined }));
}

function setCheck(index: number, check: Check, nudge?: boolean): void {
  editStep(
    'Edit a check',
    step.id,
    ({ checks }) => ({ checks: checks.with(index, check) }),
    nudge ? `${step.id} ${index}` : undefined,
  );
}

function removeCheck(index: number): void {
  opened.value = undefined;
  editStep('Remove a check', step.id, ({ checks }) => ({ checks: checks.toSpliced(index, 1) }));
}

async function addCheck(kind: CheckKind): Promise<void> {
  const check = newCheck(wholeRig.value, kind, step.task);
  opened.value = step.checks.length;
  // A task that asks something is the question, and need not be written twice.
  const asks = isQuestion(check) && step.task?.endsWith('?');
  editStep('Add a check', step.id, ({ task, checks }) =>
    asks ? { task: undefined, checks: [...checks, { ...check, text: task }] } : { checks: [...checks, check] },
  );
  if (asks) notify('Your task asks something, so it has moved into the question, to save students reading it twice.');
  await nextTick();
  const box = [...(form.value?.querySelectorAll('.check') ?? [])].at(-1);
  const fields = [...(box?.querySelectorAll<HTMLInputElement>('textarea, select, input:not([type=radio])') ?? [])];
  fields.at(isQuestion(check) && fields[0].value ? 1 : 0)?.focus();
  box?.scrollIntoView({ block: 'nearest' });
}

const kinds = KIND_MENU.flatMap((section): MenuEntry[] => [
  '-',
  ...section.map(([kind, title]) => ({ title, run: () => addCheck(kind) })),
]);

const wordsOf = (check: Check) => checkWords(wholeRig.value, check, moodOf(step));
/** A check's words change as its form is filled in, and above the fields they would push them about. */
const headingOf = (check: Check, index: number) =>
  opened.value === index ? `**${KIND_MENU.flat().find(([kind]) => kind === check.kind)?.[1]}**` : wordsOf(check);

const nodesOf = (...types: string[]) =>
  wholeRig.value.nodes
    .filter(({ type }) => types.length === 0 || types.includes(type))
    .map(({ id, label }) => ({ value: id, label: label ?? id }));
/** Those on its card, and the one that is pointed at already. */
const valuesOf = ({ value: id, label }: Option): Option[] =>
  (nodesMeant(wholeRig.value, id).at(0)?.inputs ?? [])
    .filter(({ name, onCard, link }) => (onCard && !link) || step.point === `${id}.${name}`)
    .map((input) => ({ value: `${id}.${input.name}`, label: `${label} › ${input.label}` }));
const places = computed(() => [
  { value: '', label: 'Whatever is checked next' },
  ...nodesOf().flatMap((node) => [node, ...valuesOf(node)]),
  ...BUTTONS.map((id) => ({ value: `command:${id}`, label: `Button: ${commandTitle(id)}` })),
]);
const pins = computed(() => [{ value: '', label: 'No joint' }, ...nodesOf(...PINNING_TYPES)]);
</script>

<template>
  <div ref="form" class="step-form">
    <label>
      <span class="caption">Title</span>
      <TextField label="Title" :value="step.title ?? ''" blank="A few words" @change="write('title', $event)" />
    </label>
    <label>
      <span class="caption">Explanation</span>
      <TextField
        label="Explanation"
        :value="step.text ?? ''"
        blank="What the student should know. **Stars** make bold. x^2 and x_0 work too."
        multiline
        @change="write('text', $event)"
      />
    </label>
    <label>
      <span class="caption">Task</span>
      <TextField
        label="Task"
        :value="step.task ?? ''"
        blank="What the student should do"
        multiline
        @change="write('task', $event)"
      />
    </label>

    <StudentsRig v-if="copy" v-model:node="listed" :rig="copy.rig" :step-id="step.id" :changes="copy.changes" :run />

    <div class="checks" role="group" aria-label="Checks">
      <span class="caption">Checks that finish the step</span>
      <div v-for="(check, index) in step.checks" :key="index" class="lesson-box check">
        <div class="lesson-row">
          <RichText class="words" :text="headingOf(check, index)" />
          <button
            type="button"
            class="button quiet icon"
            aria-label="Edit the check"
            :aria-expanded="opened === index"
            @click="opened = opened === index ? undefined : index"
          >
            <component :is="opened === index ? ChevronUp : Pencil" />
          </button>
          <button type="button" class="button quiet icon" aria-label="Remove the check" @click="removeCheck(index)">
            <X />
          </button>
        </div>
        <CheckForm
          v-if="opened === index"
          :check="check"
          :copy="copy && { rig: copy.rig, read: run.read }"
          @change="(changed, nudge) => setCheck(index, changed, nudge)"
        >
          <RichText
            v-if="!isQuestion(check) && !flaws[index]"
            class="lesson-note"
            :text="`Students read: ${wordsOf(check)}`"
          />
        </CheckForm>
        <p v-if="flaws[index]" class="lesson-warning">{{ flaws[index] }}</p>
      </div>
      <p v-if="step.checks.length === 0" class="lesson-note">
        With none, the student just presses Next. Do the task yourself to have a check suggested, or choose one.
      </p>
      <div class="lesson-row adders">
        <button type="button" class="button" @click="emit('demonstrate')"><Hand /> Show by doing</button>
        <MenuButton :entries="kinds" class="solid">Add a check <ChevronDown /></MenuButton>
      </div>
    </div>

    <label>
      <span class="caption">Hint</span>
      <TextField
        label="Hint"
        :value="step.hint ?? ''"
        blank="Shown if the student asks"
        multiline
        @change="write('hint', $event)"
      />
    </label>
    <label>
      <span class="caption">Afterwards</span>
      <TextField
        label="Afterwards"
        :value="step.outcome ?? ''"
        blank="Shown when the step is done"
        multiline
        @change="write('outcome', $event)"
      />
    </label>
    <div class="lesson-form">
      <span>Highlight</span>
      <ChoiceField label="Highlight" :value="step.point ?? ''" :options="places" @change="write('point', $event)" />
      <p class="lesson-note wide">Students see a blue ring on it, and Show me takes them there.</p>
      <template v-if="pins.length > 1">
        <span title="Shows a joint’s effective-mass matrix, error and impulse, live">Matrix of</span>
        <ChoiceField label="Matrix of" :value="step.matrix ?? ''" :options="pins" @change="write('matrix', $event)" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.step-form,
label,
.checks {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
.step-form {
  gap: 10px;
  padding: 6px 0 12px;
}
.wide {
  grid-column: 1 / -1;
}
.check {
  --tone: var(--border-strong);
  padding: 4px 10px;
  /* Room for the lines that filling it in adds. */
  scroll-margin-bottom: 4lh;
  /* A tint would be the colour of the fields. */
  background: none;
}
.check:has(> :nth-child(2)) {
  padding-bottom: 10px;
}
.check > .lesson-row:first-child {
  gap: 0;
  margin-right: -6px;
}
.words {
  flex: 1;
}
.adders {
  flex-wrap: wrap;
  gap: 4px;
}
.adders :deep(.button) {
  flex: 1;
  gap: 4px;
  padding: 0 6px;
  background-color: var(--control);
  color: var(--text);
}
</style>
