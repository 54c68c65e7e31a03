<script setup lang="ts">
import { ArrowLeft, ArrowRight, Check, Ellipsis, Flag, Lightbulb, LocateFixed, RotateCcw, X } from '@lucide/vue';
import { computed, defineAsyncComponent, nextTick, ref, useTemplateRef, watch } from 'vue';
import type { Step } from '../../../nodes/document/step.ts';
import { isQuestion } from '../../../nodes/lessons/checker.ts';
import MenuButton from '../../commands/MenuButton.vue';
import { rigTitle } from '../../files/origin.ts';
import { notify } from '../../state/notices.ts';
import { onStudentAction, type StudentAction } from '../commands.ts';
import RichText from '../RichText.vue';
import { lessonHidden, role } from '../state.ts';
import { startWriting } from '../teacher/writing.ts';
import CheckItem from './CheckItem.vue';
import LessonSummary from './LessonSummary.vue';
import { placeOf, usePointing } from './pointing.ts';
import QuestionForm from './QuestionForm.vue';
import { useSitting } from './sitting.ts';
import { stepTitle } from './summary.ts';

const MENU = ['lesson.summary', 'lesson.restart', '-', 'lesson.projector', '-', 'lesson.list', 'lesson.write'];
const PointConstraint = defineAsyncComponent(() => import('../matrix/PointConstraint.vue'));

const { steps } = defineProps<{ steps: readonly Step[] }>();
const sitting = useSitting(steps, role.value === 'trying');
const { progress, step, record, checker, met, held, isKept } = sitting;

const scroller = useTemplateRef('scroller');
const showsHint = ref(false);
/** Counts the steps begun, so that a step that is reset starts with empty forms. */
const attempt = ref(0);
const isDone = computed(() => record.value?.doneAt !== undefined);
const mayGoOn = computed(() => isDone.value || step.value?.checks.length === 0);
const due = computed(() => step.value?.checks.findIndex((_, index) => !met.value[index]) ?? -1);

const { canShow, showMe } = usePointing(() => {
  const check = step.value?.checks[due.value];
  return isDone.value ? undefined : (step.value?.point ?? (check && placeOf(check)));
});

const scrollTo = (selector: string) => scroller.value?.querySelector(selector)?.scrollIntoView({ block: 'nearest' });

async function toggleHint(): Promise<void> {
  showsHint.value = !showsHint.value;
  if (record.value && step.value?.hint && !isDone.value) record.value.hinted = true;
  await nextTick();
  scrollTo('.hint');
}

function hide(): void {
  lessonHidden.value = true;
  notify('Learn › Lesson panel brings the lesson back.');
}

const ACTIONS: Record<StudentAction, () => unknown> = {
  next: sitting.next,
  back: () => sitting.goTo(progress.value.at - 1),
  hint: toggleHint,
  point: showMe,
  reset: sitting.reset,
  restart: sitting.startAgain,
  summary: () => sitting.goTo(steps.length),
};
onStudentAction((action) => ACTIONS[action]());

watch(checker, () => {
  showsHint.value = false;
  attempt.value++;
  scroller.value?.scrollTo(0, 0);
});
watch([isDone, attempt], ([done, now], [, before]) => done && now === before && scrollTo('.outcome'), {
  flush: 'post',
});
</script>

<template>
  <div class="lesson-panel">
    <header>
      <h2 class="truncated" :title="rigTitle">{{ rigTitle }}</h2>
      <button v-if="role === 'trying'" type="button" class="button primary" @click="startWriting">
        Back to writing
      </button>
      <template v-else>
        <MenuButton :entries="MENU" class="icon" aria-label="More for this lesson"><Ellipsis /></MenuButton>
        <button type="button" class="button quiet icon" aria-label="Hide the lesson" @click="hide"><X /></button>
      </template>
    </header>
    <nav aria-label="Steps">
      <button
        v-for="(each, index) in steps"
        :key="each.id"
        type="button"
        :class="{ done: progress.steps[index].doneAt }"
        :title="stepTitle(each, index)"
        :aria-label="`Step ${index + 1}${progress.steps[index].doneAt ? ', done' : ''}`"
        :aria-current="index === progress.at ? 'step' : undefined"
        @click="sitting.goTo(index)"
      >
        <Check v-if="progress.steps[index].doneAt" />
        <template v-else>{{ index + 1 }}</template>
      </button>
      <button
        type="button"
        title="Summary"
        aria-label="Summary"
        :aria-current="step ? undefined : 'step'"
        @click="ACTIONS.summary"
      >
        <Flag />
      </button>
    </nav>

    <div ref="scroller" class="lesson-scroll" role="group" aria-label="This step" tabindex="0">
      <template v-if="step && record">
        <h3 aria-live="polite">{{ stepTitle(step, progress.at) }}</h3>
        <p v-if="step.text" class="text"><RichText :text="step.text" /></p>
        <PointConstraint v-if="step.matrix" :joint="step.matrix" />
        <div v-if="step.task || step.checks.length > 0" :key="attempt" class="lesson-box" :class="{ past: isDone }">
          <p v-if="step.task"><RichText :text="step.task" /></p>
          <ul v-if="step.checks.length > 0" class="checks" aria-label="To do">
            <CheckItem
              v-for="(check, index) in step.checks"
              :key="index"
              :check="check"
              :is-met="isDone || met[index] === true"
              :is-due="index === due"
              :held="held[index]"
            >
              <QuestionForm
                v-if="isQuestion(check)"
                :check="check"
                :given="record.answers[index] ?? undefined"
                :judge="(given) => sitting.answer(index, given)"
              />
            </CheckItem>
          </ul>
        </div>
        <div v-if="!isDone && (canShow || step.hint)" class="lesson-row">
          <button v-if="canShow" type="button" class="button" @click="showMe"><LocateFixed /> Show me</button>
          <button v-if="step.hint" type="button" class="button" :aria-expanded="showsHint" @click="toggleHint">
            <Lightbulb /> Hint
          </button>
        </div>
        <div role="status">
          <p v-if="showsHint && !isDone && step.hint" class="lesson-box hint"><RichText :text="step.hint" /></p>
          <p v-if="isDone" class="lesson-box outcome"><RichText :text="`**Done.** ${step.outcome ?? ''}`" /></p>
        </div>
      </template>
      <LessonSummary v-else :steps="steps" :progress="progress" @go="sitting.goTo" />
      <p v-if="!isKept" class="lesson-warning">
        This browser’s storage is blocked or full, so your progress lasts only until this page is closed.
      </p>
    </div>

    <footer v-if="step">
      <button
        type="button"
        class="button quiet icon"
        aria-label="Previous step"
        :disabled="progress.at === 0"
        @click="ACTIONS.back"
      >
        <ArrowLeft />
      </button>
      <button
        type="button"
        class="button quiet"
        title="Puts the rig back as it was when this step began"
        @click="sitting.reset"
      >
        <RotateCcw /> Reset step
      </button>
      <button type="button" class="button onward" :class="mayGoOn ? 'primary' : 'quiet'" @click="sitting.next">
        {{ !mayGoOn ? 'Skip' : progress.at === steps.length - 1 ? 'Finish' : 'Next' }} <ArrowRight />
      </button>
    </footer>
  </div>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 4px;
  max-height: 72px;
  padding: 0 14px 10px;
  overflow-y: auto;
}
nav button {
  display: grid;
  place-content: center;
  width: 24px;
  height: 24px;
  border-radius: 50%;
  background: var(--control);
  color: var(--text-soft);
  font-size: var(--font-small);
  font-weight: 600;
}
nav svg {
  width: 13px;
  height: 13px;
  stroke-width: 2.4;
}
nav .done {
  background: color-mix(in srgb, var(--success) 20%, transparent);
  color: var(--success);
}
nav [aria-current] {
  background: var(--accent);
  color: var(--on-accent);
}
h3 {
  font-size: 17px;
  font-weight: 650;
  line-height: 1.25;
}
.text {
  color: var(--text-soft);
  font-size: 13.5px;
  line-height: 1.5;
}
.checks {
  display: grid;
  gap: 8px;
}
p + .checks {
  padding-top: 8px;
  border-top: 1px solid var(--border);
}
.past {
  --tone: var(--border-strong);
}
.hint {
  --tone: var(--focus);
}
.outcome {
  --tone: var(--success);
}
.hint,
.outcome {
  scroll-margin: 12px;
}
.onward {
  margin-left: auto;
}
</style>
