<script setup lang="ts">
import { ArrowLeft, ChevronDown, ChevronUp, Ellipsis, Lightbulb, LocateFixed, RotateCcw, X } from '@lucide/vue';
import { computed, defineAsyncComponent, nextTick, ref, useTemplateRef, watch } from 'vue';
import type { Step } from '../../../nodes/document/step.ts';
import { isQuestion } from '../../../nodes/lessons/checker.ts';
import MenuButton from '../../commands/MenuButton.vue';
import { rigTitle } from '../../files/origin.ts';
import { isNarrow } from '../../layout/media.ts';
import { greeting } from '../../sharing/greeting.ts';
import { notify } from '../../state/notices.ts';
import { moodOf } from '../check-words.ts';
import { onStudentAction, type StudentAction } from '../commands.ts';
import RichText from '../RichText.vue';
import { lessonFolded, lessonHidden, role } from '../state.ts';
import { startWriting, trial } from '../teacher/writing.ts';
import CheckItem from './CheckItem.vue';
import LessonSummary from './LessonSummary.vue';
import OnwardButton from './OnwardButton.vue';
import { placeOf, usePointing } from './pointing.ts';
import QuestionForm from './QuestionForm.vue';
import { useSitting } from './sitting.ts';
import StepStrip from './StepStrip.vue';
import { stepTitle } from './summary.ts';

const MENU = ['lesson.summary', 'lesson.restart', '-', 'lesson.projector', '-', 'lesson.list', 'lesson.write'];
const NARROW_MENU = ['lesson.reset', ...MENU.with(3, 'lesson.panel')];
const PointConstraint = defineAsyncComponent(() => import('../matrix/PointConstraint.vue'));

const { steps } = defineProps<{ steps: readonly Step[] }>();
const sitting = useSitting(steps, role.value === 'trying' ? trial.value : undefined);
const { progress, step, record, checker, met, held, isKept } = sitting;

const panel = useTemplateRef('panel');
const scroller = useTemplateRef('scroller');
const showsHint = ref(false);
/** Counts the steps begun, so that a step that is reset starts with empty forms. */
const attempt = ref(0);
const isDone = computed(() => record.value?.doneAt !== undefined);
const mayGoOn = computed(() => isDone.value || step.value?.checks.length === 0);
const isLast = computed(() => progress.value.at === steps.length - 1);
const due = computed(() => step.value?.checks.findIndex((_, index) => !met.value[index]) ?? -1);
const dueCheck = computed(() => step.value?.checks[due.value]);
/** It heads the checks, so that they are not taken for more of the task. Questions are more of it. */
const tally = computed(() => {
  const { task, checks = [] } = step.value ?? {};
  if (!task || checks.every(isQuestion)) return undefined;
  return `Progress: ${isDone.value ? checks.length : met.value.filter(Boolean).length} of ${checks.length}`;
});

const { canShow, showMe } = usePointing(
  () =>
    isDone.value
      ? undefined
      : (step.value?.point ?? (step.value && dueCheck.value && placeOf(step.value, dueCheck.value))),
  () => dueCheck.value,
);

const scrollTo = (selector: string) => scroller.value?.querySelector(selector)?.scrollIntoView({ block: 'nearest' });

async function toggleHint(): Promise<void> {
  showsHint.value = !showsHint.value;
  if (record.value && step.value?.hint && !isDone.value) record.value.hinted = true;
  await nextTick();
  scrollTo('.hint');
}

/** A right answer takes its form away, and the focus goes to what is next. */
function judge(index: number, given: number | string): boolean {
  const isRight = sitting.answer(index, given);
  if (isRight) void focusOnWhatIsDue();
  return isRight;
}

/** It must not stay on Next, which has become Skip. A finger is not given a field, whose keyboard would hide the step. */
async function focusOnWhatIsDue(): Promise<void> {
  await nextTick();
  const isTyped = dueCheck.value?.kind === 'number' && matchMedia('(pointer: fine)').matches;
  const selector = isDone.value ? '.onward' : isTyped ? '.checks form input' : '.lesson-scroll h3';
  panel.value?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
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
  lessonFolded.value = false;
  scroller.value?.scrollTo(0, 0);
  if (document.activeElement?.matches('.onward')) void focusOnWhatIsDue();
});
// A link's description has been read by the time that the student moves on, and lies over the rig.
watch(
  () => progress.value.at,
  () => (greeting.value = undefined),
);
watch([isDone, attempt], ([done, now], [, before]) => done && now === before && scrollTo('.outcome'), {
  flush: 'post',
});
</script>

<template>
  <div ref="panel" class="lesson-panel">
    <header>
      <h2 :class="isNarrow ? 'visually-hidden' : 'truncated'" :title="rigTitle">{{ rigTitle }}</h2>
      <StepStrip v-if="isNarrow" class="inline" :steps :progress @go="sitting.goTo" />
      <button v-if="role === 'trying'" type="button" class="button primary" @click="startWriting">
        Back to writing
      </button>
      <MenuButton v-else :entries="isNarrow ? NARROW_MENU : MENU" class="icon" aria-label="More for this lesson">
        <Ellipsis />
      </MenuButton>
      <template v-if="isNarrow">
        <button
          type="button"
          class="button quiet icon"
          aria-label="Text of the lesson"
          :aria-expanded="!lessonFolded"
          @click="lessonFolded = !lessonFolded"
        >
          <component :is="lessonFolded ? ChevronDown : ChevronUp" />
        </button>
        <OnwardButton v-if="step" :may-go-on :is-last @click="sitting.next" />
      </template>
      <button
        v-else-if="role !== 'trying'"
        type="button"
        class="button quiet icon"
        aria-label="Hide the lesson"
        @click="hide"
      >
        <X />
      </button>
    </header>
    <StepStrip v-if="!isNarrow" class="below" :steps :progress @go="sitting.goTo" />

    <div
      v-show="!(isNarrow && lessonFolded)"
      ref="scroller"
      class="lesson-scroll"
      role="group"
      aria-label="This step"
      tabindex="0"
    >
      <template v-if="step && record">
        <h3 aria-live="polite" tabindex="-1">{{ stepTitle(step, progress.at) }}</h3>
        <p v-if="step.text" class="text"><RichText :text="step.text" /></p>
        <PointConstraint v-if="step.matrix" :joint="step.matrix" />
        <div v-if="step.task || step.checks.length > 0" :key="attempt" class="lesson-box" :class="{ past: isDone }">
          <p v-if="step.task"><RichText :text="step.task" /></p>
          <p v-if="tally" class="caption tally">{{ tally }}</p>
          <ul v-if="step.checks.length > 0" class="checks" aria-label="To do">
            <CheckItem
              v-for="(check, index) in step.checks"
              :key="index"
              :check="check"
              :mood="moodOf(step)"
              :is-met="isDone || met[index] === true"
              :is-due="index === due"
              :held="held[index]"
            >
              <QuestionForm
                v-if="isQuestion(check)"
                :check="check"
                :given="record.answers[index] ?? undefined"
                :judge="(given) => judge(index, given)"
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

    <footer v-if="step && !isNarrow">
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
      <OnwardButton :may-go-on :is-last @click="sitting.next" />
    </footer>
  </div>
</template>

<style scoped>
.below {
  flex: none;
  flex-wrap: wrap;
  max-height: 72px;
  padding: 0 14px 10px;
}
.inline {
  flex: 1;
  padding-right: 14px;
  mask: linear-gradient(to left, transparent, #000 14px);
  scrollbar-width: none;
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
.tally,
p:not(.tally) + .checks {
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
</style>
