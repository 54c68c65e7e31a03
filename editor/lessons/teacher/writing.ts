// A teacher at work. Trying the lesson, or showing a step by doing it, only borrows the rig: it is put back afterwards,
// even after a reload, so that students are never handed a rig that is already solved.
import { ref, shallowRef, watch } from 'vue';
import { isJsonObject } from '../../../nodes/document/json.ts';
import type { Json, Rig } from '../../../nodes/document/rig.ts';
import type { Step } from '../../../nodes/document/step.ts';
import { changeStep, insertStep } from '../../../nodes/lessons/step-edits.ts';
import { openDialog } from '../../dialogs/open-dialog.ts';
import { playing, stop } from '../../simulation/run.ts';
import { editWhole, goInto, replacements, wholeRig } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { select } from '../../state/selection.ts';
import { isLesson, lessonHidden, role } from '../state.ts';
import { keep, recall } from '../storage.ts';
import { lessonKey, loadProgress, noProgress, saveProgress } from '../student/progress.ts';
import { restoreWork, workText } from '../work.ts';
import { rigAtStep } from './rig-at-step.ts';
import { told } from './told.ts';

/** The id of the step whose form is open. */
export const openStep = ref<string>();
/** The id of the step that is being shown by doing. */
export const demonstrating = ref<string>();
/** The work that students start from, while the rig is borrowed. */
const lent = shallowRef<string>();
/** Whether the rig was running when it was borrowed. */
let wasPlaying = false;
/** The index of the step at which the last trial began, and the work that its lesson starts from. */
export const trial = shallowRef<{ at: number; start?: string }>();

export function editStep(label: string, id: string, change: (step: Step) => Partial<Step>, join?: string): void {
  editWhole(label, (rig) => changeStep(rig, id, (step) => ({ ...step, ...change(step) })), join);
}

export function addStep(index: number, content?: Step): void {
  editWhole('Add a step', (rig) => insertStep(rig, index, content));
  openStep.value = wholeRig.value.steps?.[index].id;
}

/** A student comes to a step with the earlier ones done. Gives the rig as they then have it. */
export function borrowRig(stepId?: string): Rig {
  goInto([]);
  select([]);
  const { rig } = rigAtStep(wholeRig.value, stepId, 0, told);
  [lent.value, wasPlaying] = [workText(wholeRig.value), playing.value];
  restoreWork('Do the earlier steps', workText(rig));
  return rig;
}

export function returnRig(label = 'Put the rig back', then?: (rig: Rig) => Rig): void {
  if (lent.value !== undefined) {
    restoreWork(label, lent.value, then);
    if (!wasPlaying) stop();
  }
  lent.value = demonstrating.value = undefined;
}

export function tryLesson(from = 0): void {
  borrowRig(wholeRig.value.steps?.[from]?.id);
  trial.value = { at: from, start: lent.value };
  role.value = 'trying';
}

export function startWriting(): void {
  const { steps } = wholeRig.value;
  const start = role.value === 'learning' && steps ? loadProgress(steps).steps[0].start : undefined;
  if (role.value === 'trying') returnRig();
  [role.value, lessonHidden.value] = ['writing', false];
  if (start !== undefined && start !== workText(wholeRig.value)) {
    restoreWork('Go to the start of the lesson', start);
    notify('The rig is back as the lesson starts. Undo brings back what you had done to it.');
  }
  if (!steps) addStep(0);
  else if (!steps.some(({ id }) => id === openStep.value)) openStep.value = steps[0].id;
}

const presentKey = () => lessonKey(wholeRig.value.steps ?? []);
let beforeReload = recall('sessionStorage', 'writing') as Json;

/** After a reload, a tab that was writing this lesson goes on writing it. */
export function resumeWriting(): void {
  const was = beforeReload;
  beforeReload = null;
  if (!isJsonObject(was) || !isLesson.value || replacements.value > 1 || was.key !== presentKey()) return;
  role.value = 'writing';
  if (typeof was.lent === 'string') restoreWork('Put the rig back', was.lent);
  startWriting();
}

watch(replacements, () => (lent.value = demonstrating.value = undefined), { flush: 'sync' });
watch(openDialog, (dialog) => {
  if (dialog !== 'share' || lent.value === undefined) return;
  returnRig();
  role.value = 'writing';
});
// What this browser remembers of the lesson's start must not undo the teacher's changes to it.
watch([() => wholeRig.value.nodes, () => wholeRig.value.wires], () => {
  const { steps } = wholeRig.value;
  const start = role.value === 'writing' && lent.value === undefined && steps && loadProgress(steps).steps[0].start;
  if (start && start !== workText(wholeRig.value)) saveProgress(steps, noProgress(steps));
});
watch([role, lent, () => wholeRig.value.steps], () =>
  keep('sessionStorage', 'writing', role.value === 'learning' ? null : { key: presentKey(), lent: lent.value }),
);
