import type { Values } from '../../declaration.ts';
import { number } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { INSTANT, mode, operand, seconds } from '../signal-inputs.ts';

const BOUND = { none: 'None', timing: 'start', unitFrom: 'value' } as const;
const hasWindow = (values: Values): boolean => values.when !== 'end';

export const check = defineSignal({
  type: 'check',
  title: 'Check',
  help: 'States what must hold: a flag that is true, or a number within bounds. `rigwright check` runs it too.',
  aliases: ['assert', 'test', 'expect', 'goal', 'requirement'],
  inputs: {
    value: operand('Value', 'With no bounds it must be true. For a flag that must be false, set Max to 0.', 0, {
      unitFrom: 'value',
    }),
    when: mode('When', 'At every step, at some step before the time is up, or at that time.', {
      always: 'Always',
      by: 'By a time',
      end: 'At the end',
    }),
    min: number('Min', 'The least that the value may be.', null, BOUND),
    max: number('Max', 'The most that the value may be.', null, BOUND),
    time: seconds('Time', 'The deadline, or the end. Always passes then, and goes on watching.', 5, {
      timing: 'start',
      max: 3600,
    }),
    from: seconds('From', 'What happens before this does not count.', 0, { timing: 'start', applies: hasWindow }),
  },
  outputs: {
    passed: gives.flag('Passed', 'It has held as it must.'),
    failed: gives.flag('Failed', 'It has not. A check that has neither passed nor failed is pending.'),
    decidedAt: gives.number('Decided at', 'When it passed or failed.', { quantity: 'time' }),
    seen: gives.number('Value then', 'The value at that time.'),
    late: gives.flag('Began late', 'It was added or changed too late in the run to judge it. Restart.'),
  },
  card: { values: ['value', 'when', 'min', 'max', 'time'], showsAll: true, reading: 'passed' },
  follows: 'world',
  check(values, report) {
    const { min, max, from, time } = values;
    if (min !== null && max !== null && min > max)
      report.error('min', `min (${min}) is above max (${max}), so it can never hold. Swap them.`);
    if (hasWindow(values) && from > time)
      report.error('from', `it looks from ${from} s on, but its time is up at ${time} s. Make From earlier.`);
  },
  wire({ value, when, min, max, time, from }, { passed, failed, decidedAt, seen, late }, board) {
    const { clock } = board;
    const began = board.remember(-1);
    // A bound that is not set is NaN, which no comparison passes.
    const holds = (): boolean =>
      Number.isNaN(min.value) && Number.isNaN(max.value)
        ? value.value !== 0
        : !Number.isNaN(value.value) && !(value.value < min.value) && !(value.value > max.value);
    const decide = (good: boolean): void => {
      passed.value = good ? 1 : 0;
      failed.value = good ? 0 : 1;
      decidedAt.value = clock.time;
      seen.value = value.value || 0;
      late.value = 0;
    };
    return {
      follow() {
        if (began.value < 0) {
          began.value = clock.time;
          late.value = clock.time > (when === 'end' ? time : from).value + 1 / clock.rate - INSTANT ? 1 : 0;
        }
        if (failed.value || (passed.value && when !== 'always')) return;
        const isUp = clock.time >= time.value - INSTANT;
        const counts = when === 'end' ? isUp && !late.value : clock.time >= from.value - INSTANT;
        if (!counts) return;
        if (when === 'end') decide(holds());
        else if (when === 'always' && !holds()) decide(false);
        else if (when === 'by' && holds() && !(isUp && late.value)) decide(true);
        else if (isUp && !late.value && !passed.value) decide(when === 'always');
      },
    };
  },
});
