import { CassetteTape, Ghost, Repeat, Save, SkipBack, SkipForward, StepBack, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { INSTANT } from '../../nodes/recording/playback.ts';
import { lengthOf } from '../../nodes/recording/recording.ts';
import type { Command } from '../commands/command.ts';
import {
  cursor,
  endTime,
  milestones,
  presentInput,
  replay,
  seek,
  showGhost,
  startTime,
  stepBack,
  timeline,
} from '../simulation/run.ts';
import { editWhole, entered, wholeRig } from '../state/document.ts';
import { notify } from '../state/notices.ts';

export const marks = computed(() =>
  milestones.value.filter(({ kind, time }) => kind !== 'input' && time >= startTime.value),
);
/** The input that is kept with the rig. It is not for a sub-rig that runs by itself. */
export const keptInput = computed(() => (entered.value.length === 0 ? wholeRig.value.recording : undefined));

const canGoBack = computed(() => cursor.value > startTime.value);
const canGoOn = computed(() => cursor.value < endTime.value - INSTANT && !timeline.value?.isLive);
const canReplay = computed(() => timeline.value?.canReplay ?? false);
const hasRunBefore = computed(() => timeline.value?.hasRunBefore ?? false);
const showsGhost = computed(() => timeline.value?.showsGhost ?? false);

async function keepInput(): Promise<void> {
  const recording = await presentInput();
  if (!recording) return notify('This run has no input to keep. Press the rig’s keys or drag a body while it plays.');
  editWhole('Keep the input', (rig) => ({ ...rig, recording }));
  notify(`${lengthOf(recording).toFixed(1)} s of input is kept with the rig, and is saved in its file.`);
}

const inSection = (section: string, commands: readonly Omit<Command, 'group'>[]): Command[] =>
  commands.map((command) => ({ ...command, group: 'Run', section }));

export const timelineCommands: readonly Command[] = [
  ...inSection('timeline', [
    {
      id: 'timeline.step-back',
      title: 'Step back',
      icon: StepBack,
      keys: [','],
      repeats: true,
      enabled: () => canGoBack.value,
      run: stepBack,
    },
    {
      id: 'timeline.previous-mark',
      title: 'Go to the previous mark',
      icon: SkipBack,
      keys: ['<'],
      enabled: () => canGoBack.value,
      run: () => seek(marks.value.findLast(({ time }) => time < cursor.value - INSTANT)?.time ?? 0),
    },
    {
      id: 'timeline.next-mark',
      title: 'Go to the next mark',
      icon: SkipForward,
      keys: ['>'],
      enabled: () => canGoOn.value,
      run: () => seek(marks.value.find(({ time }) => time > cursor.value + INSTANT)?.time ?? Infinity),
    },
  ]),
  ...inSection('replay', [
    {
      id: 'timeline.replay',
      title: 'Replay beside the run before',
      icon: Repeat,
      keys: ['Alt+R'],
      enabled: () => canReplay.value,
      run: () => replay(),
    },
    {
      id: 'timeline.ghost',
      title: 'Ghost of the run before',
      icon: Ghost,
      enabled: () => hasRunBefore.value,
      checked: () => showsGhost.value,
      run: () => showGhost(!showsGhost.value),
    },
    {
      id: 'timeline.keep-input',
      title: 'Keep this input with the rig',
      icon: Save,
      enabled: () => canReplay.value && entered.value.length === 0,
      run: keepInput,
    },
    {
      id: 'timeline.play-input',
      title: 'Play the kept input',
      icon: CassetteTape,
      enabled: () => keptInput.value !== undefined,
      run: () => replay(keptInput.value),
    },
    {
      id: 'timeline.clear-input',
      title: 'Clear the kept input',
      icon: Trash2,
      enabled: () => keptInput.value !== undefined,
      run: () => editWhole('Clear the kept input', (rig) => ({ ...rig, recording: undefined })),
    },
  ]),
];
