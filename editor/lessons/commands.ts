import { GraduationCap, PanelLeft, PencilLine, Presentation } from '@lucide/vue';
import type { Command } from '../commands/command.ts';
import { openDialog } from '../dialogs/open-dialog.ts';
import { channel } from '../state/channel.ts';
import { isLesson, lessonHidden, projector, role, showsLesson } from './state.ts';

const STUDENT_ACTIONS = [
  ['next', 'Next step', 'Alt+.'],
  ['back', 'Previous step', 'Alt+,'],
  ['hint', 'Show the hint', 'Alt+H'],
  ['point', 'Show me where'],
  ['reset', 'Reset this step'],
  ['restart', 'Start the lesson again'],
  ['summary', 'Summary of my work'],
] as const;

export type StudentAction = (typeof STUDENT_ACTIONS)[number][0];

const studentActions = channel<[action: StudentAction]>();
export const onStudentAction = studentActions.listen;

export const lessonCommands: readonly Command[] = [
  {
    id: 'lesson.list',
    title: 'Lessons…',
    group: 'Learn',
    icon: GraduationCap,
    run: () => (openDialog.value = 'lessons'),
  },
  {
    id: 'lesson.write',
    get title() {
      return isLesson.value ? 'Edit this lesson' : 'Write a lesson on this rig';
    },
    group: 'Learn',
    icon: PencilLine,
    run: async () => (await import('./teacher/writing.ts')).startWriting(),
  },
  ...STUDENT_ACTIONS.map(([action, title, key]): Command => ({
    id: `lesson.${action}`,
    title,
    group: 'Learn',
    section: 'step',
    keys: key && [key],
    enabled: () => showsLesson.value && role.value !== 'writing',
    run: () => studentActions.send(action),
  })),
  {
    id: 'lesson.panel',
    title: 'Lesson panel',
    group: 'Learn',
    section: 'view',
    icon: PanelLeft,
    enabled: () => isLesson.value || role.value === 'writing',
    checked: () => showsLesson.value,
    run: () => (lessonHidden.value = !lessonHidden.value),
  },
  {
    id: 'lesson.projector',
    title: 'Projector mode',
    group: 'Learn',
    section: 'view',
    icon: Presentation,
    checked: () => projector.value === 'on',
    run: () => (projector.value = projector.value === 'on' ? 'off' : 'on'),
  },
];
