import { CircleHelp, HeartCrack, Rotate3d } from '@lucide/vue';
import { computed, nextTick } from 'vue';
import { ownerOf } from '../../nodes/document/address.ts';
import { hasFlag, JOINT_FLAG } from '../../nodes/scene/frame.ts';
import type { Command } from '../commands/command.ts';
import { moment } from '../simulation/run.ts';
import { showInspector } from '../state/panes.ts';
import { selectedNodes } from '../state/resolved.ts';
import { select } from '../state/selection.ts';
import { stalled } from './stalls.ts';
import { asked, type WhyQuestion } from './state.ts';

const subject = computed(() => (selectedNodes.value.length === 1 ? selectedNodes.value[0] : undefined));

const canMove = computed(() => {
  const { family = '', type } = subject.value ?? {};
  return type?.type !== 'part' && (['body', 'joint', 'motor'].includes(family) || type?.generator !== undefined);
});

/** What "Why isn’t it moving?" is about: the selection, or failing that a motor that has stalled. */
export const stillSubject = computed(() => (canMove.value ? subject.value!.id : stalled.value.at(0)));

/** Whether the subject is a broken joint, or has made or feeds one. */
export const hasBroken = computed(() => {
  const id = subject.value?.id;
  if (id === undefined || !moment.value) return false;
  const { scene, frame } = moment.value;
  return scene.joints.some(
    ({ node, breakages }, i) =>
      hasFlag(frame, i, JOINT_FLAG.broken) &&
      (ownerOf(node) === id || breakages.some((breakage) => breakage.node === id)),
  );
});

/** The questions that fit the selection, for a context menu. */
export const whyMenu = (): string[] => [
  ...(hasBroken.value ? ['why.broke'] : []),
  ...(canMove.value ? ['why.still'] : []),
];

/** Selects the node too, since the inspector is titled with the selection. */
export async function askWhy(question: WhyQuestion, node: string): Promise<void> {
  select([node]);
  // A new selection turns the inspector to its details.
  await nextTick();
  asked.value = { node, question };
  showInspector('why');
}

const place = { group: 'Run', section: 'why' } as const;

export const whyCommands: readonly Command[] = [
  {
    ...place,
    id: 'why.still',
    title: 'Why isn’t it moving?',
    icon: CircleHelp,
    enabled: () => stillSubject.value !== undefined,
    run: () => void askWhy('still', stillSubject.value!),
  },
  {
    ...place,
    id: 'why.broke',
    title: 'Why did it break?',
    icon: HeartCrack,
    enabled: () => hasBroken.value,
    run: () => void askWhy('broke', subject.value!.id),
  },
  { ...place, id: 'why.freedoms', title: 'Count the freedoms', icon: Rotate3d, run: () => showInspector('freedoms') },
];
