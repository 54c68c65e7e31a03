// Values that build up from an input. Each counts the input as it was during the step that has passed.
import { number } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { operand, seconds, trigger } from '../signal-inputs.ts';

export const smooth = defineSignal({
  type: 'smooth',
  title: 'Smooth',
  help: 'Follows a number gently, so that a key feels like a pedal.',
  aliases: ['ease', 'damp', 'low-pass', 'filter', 'ramp', 'slew', 'rate limit'],
  inputs: {
    value: operand('Value', 'The number to follow.'),
    lag: seconds('Lag', 'The time in which it closes 63% of a gap.', 0.25, { slider: [0, 2] }),
    maxRate: number('Max rate', 'The most that it changes in a second.', null, { none: 'No cap', min: 0 }),
  },
  outputs: { value: gives.number('Value', 'It starts at the input, and trails it from then on.') },
  card: { values: ['value', 'lag', 'maxRate'], onceSet: ['maxRate'], reading: 'value' },
  follows: 'time',
  wire({ value, lag, maxRate }, { value: out }, board) {
    const { clock } = board;
    const [goal, begun] = [board.remember(), board.remember()];
    return {
      follow() {
        if (!begun.value) out.value = goal.value = value.value;
        begun.value = 1;
        // The share of the gap that is left is e^−x, by the series of e^x.
        const x = clock.elapsed / Math.max(lag.value, 1e-12);
        const left = 1 / (1 + x * (1 + (x / 2) * (1 + (x / 3) * (1 + x / 4))));
        const most = maxRate.value * clock.elapsed;
        const gap = goal.value - out.value;
        // It arrives in the end, so that what it feeds can fall asleep.
        const change = Math.abs(gap) < 1e-9 ? gap : gap * (1 - left);
        out.value += change > most ? most : change < -most ? -most : change;
        goal.value = value.value;
      },
    };
  },
});

export const accumulate = defineSignal({
  type: 'accumulate',
  title: 'Accumulate',
  help: 'Adds up a rate over time, so that held keys can move an aim or a target.',
  aliases: ['integrate', 'sum', 'charge', 'odometer'],
  inputs: {
    rate: operand('Rate', 'How much it grows in a second.'),
    initial: operand('Initial value', 'The value at the start.'),
    min: number('Min', 'The lowest value.', null, { none: 'None' }),
    max: number('Max', 'The highest value.', null, { none: 'None' }),
    reset: trigger('Reset', 'Goes back to the initial value.'),
  },
  outputs: { value: gives.number('Value', 'The sum so far.') },
  card: { values: ['rate', 'min', 'max'], reading: 'value' },
  follows: 'time',
  wire({ rate, initial, min, max, reset }, { value }, board) {
    const { clock } = board;
    const [pace, begun] = [board.remember(), board.remember()];
    return {
      follow() {
        const sum = begun.value && !reset.value ? value.value + pace.value * clock.elapsed : initial.value;
        value.value = sum > max.value ? max.value : sum < min.value ? min.value : sum;
        pace.value = rate.value;
        begun.value = 1;
      },
    };
  },
});
