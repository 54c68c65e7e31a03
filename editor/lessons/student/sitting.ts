// A student at a lesson: which step is open, what the checker sees of it, and what is kept.
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import type { Step } from '../../../nodes/document/step.ts';
import { StepChecker } from '../../../nodes/lessons/checker.ts';
import { origin, unsaved } from '../../files/origin.ts';
import { moment, pending } from '../../simulation/run.ts';
import { inGesture, replacements, revision, undo, wholeRig } from '../../state/document.ts';
import { reading, useReadings } from '../../state/live.ts';
import { notify } from '../../state/notices.ts';
import { select } from '../../state/selection.ts';
import { standingDeeds, useDeeds } from '../deeds.ts';
import { role } from '../state.ts';
import { restoreWork, workText } from '../work.ts';
import { loadProgress, noProgress, saveProgress } from './progress.ts';

const SAVE_DELAY_MS = 400;

/** It lasts as long as the calling component. A trial is a teacher's, and leaves no progress behind. */
export function useSitting(steps: readonly Step[], trial?: { at: number; start?: string }) {
  const isTrial = trial !== undefined;
  const progress = ref(isTrial ? { ...noProgress(steps), at: trial.at } : loadProgress(steps));
  const step = computed(() => steps.at(progress.value.at));
  const record = computed(() => progress.value.steps.at(progress.value.at));
  const checker = shallowRef(new StepChecker([]));
  const met = shallowRef<readonly boolean[]>([]);
  const held = shallowRef<readonly number[]>([]);
  const isKept = ref(true);
  /** Until the run has answered, its readings may be those of the rig that was just put away. */
  let isStale = true;

  function look(): void {
    // A number that is dragged through the right value has not been set to it.
    if (inGesture.value || !record.value || record.value.doneAt) return;
    isStale &&= pending.value;
    const read = isStale ? () => undefined : reading;
    const now = checker.value.look({ rig: wholeRig.value, time: moment.value?.frame.time ?? 0, read });
    const shares = now.map((_, index) => checker.value.heldShare(index));
    if (now.join() !== met.value.join()) met.value = now;
    if (shares.join() !== held.value.join()) held.value = shares;
    if (now.length > 0 && now.every(Boolean)) record.value.doneAt = Date.now();
  }

  function begin(): void {
    checker.value = new StepChecker(step.value?.checks ?? []);
    [met.value, held.value, isStale] = [[], [], true];
    if (!record.value) return;
    record.value.start ??= workText(wholeRig.value);
    for (const deed of standingDeeds()) checker.value.note(deed, wholeRig.value);
    record.value.answers.forEach((given, index) => {
      const isNumber = step.value?.checks[index]?.kind === 'number';
      if (given && step.value?.checks[index]) checker.value.answer(index, isNumber ? Number(given) : given);
    });
    look();
  }

  function goTo(index: number): void {
    if (index < 0 || index > steps.length) return;
    progress.value.at = index;
    begin();
  }

  function next(): void {
    if (record.value && step.value?.checks.length === 0) record.value.doneAt ??= Date.now();
    const following = progress.value.steps.at(progress.value.at + 1);
    // A step that was only looked ahead to starts from what this one has left.
    if (following && !following.doneAt && record.value?.doneAt) following.start = undefined;
    goTo(progress.value.at + 1);
  }

  function answer(index: number, given: number | string): boolean {
    const isRight = checker.value.answer(index, given);
    if (!record.value) return isRight;
    if (isRight) record.value.answers[index] = String(given);
    else record.value.wrongAnswers = (record.value.wrongAnswers ?? 0) + 1;
    look();
    return isRight;
  }

  function reset(): void {
    if (!record.value) return;
    restoreWork('Reset the step', record.value.start);
    select([]);
    Object.assign(record.value, { doneAt: undefined, answers: [] });
    begin();
  }

  function startAgain(): void {
    const [before, was] = [progress.value, revision.value];
    restoreWork('Start the lesson again', before.steps[0].start);
    const made = revision.value;
    progress.value = noProgress(steps);
    select([]);
    begin();
    const run = () => {
      if (made !== was && revision.value === made) undo();
      progress.value = before;
      begin();
    };
    notify('The lesson is back at its start.', { action: { title: 'Undo', run } });
  }

  // The lesson as it was handed out goes on with the student's own rig. Any other rig is theirs already.
  const [{ start }, { work }] = [progress.value.steps[0], progress.value];
  if (work !== undefined && work !== start && workText(wholeRig.value) === start)
    restoreWork('Go on with the lesson', work);
  // The same steps, handed out afresh with another rig, are a new edition.
  else if (!isTrial && !unsaved.value && !origin.value.fileName && ![start, work].includes(workText(wholeRig.value)))
    progress.value = noProgress(steps);
  progress.value.steps[0].start ??= trial?.start ?? workText(wholeRig.value);
  begin();

  useReadings(() => checker.value.watched(wholeRig.value));
  useDeeds((deed) => {
    checker.value.note(deed, wholeRig.value);
    look();
  });

  // By the time that this sitting ends, the document may be another's.
  const opening = replacements.value;
  let [latest, timer] = [wholeRig.value, 0];
  watch([wholeRig, moment, inGesture, pending], () => replacements.value === opening && look(), { flush: 'post' });

  function save(): void {
    clearTimeout(timer);
    if (!isTrial) isKept.value = saveProgress(steps, { ...progress.value, work: workText(latest) });
  }

  function saveSoon(): void {
    if (replacements.value === opening && role.value !== 'writing') latest = wholeRig.value;
    clearTimeout(timer);
    timer = window.setTimeout(save, SAVE_DELAY_MS);
  }

  watch(wholeRig, saveSoon);
  watch(progress, save, { deep: true, immediate: true });
  addEventListener('pagehide', save);
  onScopeDispose(() => {
    removeEventListener('pagehide', save);
    save();
  });

  return { progress, step, record, checker, met, held, isKept, goTo, next, answer, reset, startAgain };
}
