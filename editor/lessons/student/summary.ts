// What a student has completed, as text to hand in.
import type { Step } from '../../../nodes/document/step.ts';
import { countDone, type Progress, type StepProgress } from './progress.ts';

const plain = (text: string) => text.replaceAll('**', '');
const when = (time: number) => new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const stepTitle = ({ title }: Step, index: number): string => title || `Step ${index + 1}`;

/** Such as `Done, with the hint, after 2 wrong answers`. */
export function verdictOn({ doneAt, hinted, wrongAnswers = 0 }: StepProgress): string {
  if (!doneAt) return 'Not done';
  const wrong = wrongAnswers > 0 && `after ${wrongAnswers} wrong answer${wrongAnswers > 1 ? 's' : ''}`;
  return ['Done', hinted && 'with the hint', wrong].filter(Boolean).join(', ');
}

export function summaryText(title: string, student: string, steps: readonly Step[], progress: Progress): string {
  const entries = steps.map((step, index) => {
    const record = progress.steps[index];
    const answers = step.checks.map(({ text = 'Answer:', unit = '' }, place) => {
      return record.answers[place] && `${plain(text)} ${record.answers[place]} ${unit}`.trim();
    });
    const lines = [
      step.task && plain(step.task),
      ...answers,
      verdictOn(record) + (record.doneAt ? ` (${when(record.doneAt)})` : ''),
    ];
    return [`[${record.doneAt ? 'x' : ' '}] ${index + 1}. ${stepTitle(step, index)}`, ...lines.filter(Boolean)].join(
      '\n    ',
    );
  });
  const heading = [title, student, `${countDone(progress)} of ${steps.length} steps done by ${when(Date.now())}`];
  return `${[heading.filter(Boolean).join('\n'), ...entries].join('\n\n')}\n`;
}
