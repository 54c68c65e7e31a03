import { flag } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { mode, operand } from '../signal-inputs.ts';

export const constant = defineSignal({
  type: 'number',
  title: 'Number',
  help: 'One number for several inputs. It may feed those that are read only at the start, such as a mass.',
  aliases: ['constant', 'value', 'variable', 'parameter'],
  inputs: { value: operand('Value', 'The number.', 0, { unitTo: 'value' }) },
  outputs: { value: gives.number('Value', 'The same number.') },
  card: { values: ['value'], reading: 'value' },
  follows: 'inputs',
  wire: (given, { value }) => ({ follow: () => void (value.value = given.value.value) }),
});

export const remap = defineSignal({
  type: 'remap',
  title: 'Remap',
  help: 'Takes a number from one range to another, along a straight line.',
  aliases: ['map range', 'clamp', 'lerp', 'mix', 'interpolate'],
  inputs: {
    value: operand('Value', 'The number to take across.'),
    fromMin: operand('From min', 'This value gives To min.'),
    fromMax: operand('From max', 'This value gives To max.', 1),
    toMin: operand('To min', 'The result at From min.'),
    toMax: operand('To max', 'The result at From max. It may be the smaller.', 1),
    clamp: flag('Clamp', 'Keeps the result within its range.', true),
  },
  outputs: { value: gives.number('Value', 'The number in its new range.') },
  card: { values: ['value', 'toMin', 'toMax'], reading: 'value' },
  follows: 'inputs',
  fault: () => 'the range that it maps from was empty. Make From min and From max differ.',
  wire: ({ value, fromMin, fromMax, toMin, toMax, clamp }, out) => ({
    follow() {
      const span = fromMax.value - fromMin.value;
      // An empty range must give NaN, and not an infinity that the clamp would hide.
      let share = (value.value - fromMin.value) / span + 0 / span;
      if (clamp.value) share = Math.min(1, Math.max(0, share));
      out.value.value = toMin.value + share * (toMax.value - toMin.value);
    },
  }),
});

const RELATIONS = {
  greater: 'A > B',
  less: 'A < B',
  atLeast: 'A ≥ B',
  atMost: 'A ≤ B',
  equal: 'A = B',
  unequal: 'A ≠ B',
};
/** Whether each relation holds when A is below B, level with it, and above it. */
const TRUTHS = {
  greater: [0, 0, 1],
  less: [1, 0, 0],
  atLeast: [0, 1, 1],
  atMost: [1, 1, 0],
  equal: [0, 1, 0],
  unequal: [1, 0, 1],
};

export const compare = defineSignal({
  type: 'compare',
  title: 'Compare',
  help: 'Turns two numbers into a flag, such as whether an arm has passed an angle.',
  aliases: ['greater', 'less', 'equal', 'threshold', 'condition'],
  inputs: {
    operation: mode('Test', 'When the result is true.', RELATIONS),
    a: operand('A', 'The first number.'),
    b: operand('B', 'The second number.'),
    tolerance: operand('Tolerance', 'Numbers this close count as equal.', 0, { min: 0, slider: [0, 1] }),
  },
  outputs: { result: gives.flag('Result', 'True while the test holds.') },
  card: { values: ['operation', 'a', 'b'], reading: 'result' },
  follows: 'inputs',
  wire({ operation, a, b, tolerance }, { result }) {
    const [below, level, above] = TRUTHS[operation];
    return {
      follow() {
        const excess = a.value - b.value;
        result.value = Math.abs(excess) <= tolerance.value ? level : excess < 0 ? below : above;
      },
    };
  },
});

export const select = defineSignal({
  type: 'select',
  title: 'Select',
  help: 'Gives one of two numbers, as a flag says.',
  aliases: ['if', 'switch', 'choose', 'branch'],
  inputs: {
    condition: flag('Condition', 'Chooses between the two.', false),
    ifTrue: operand('If true', 'The value while the condition is true.', 1, { unitTo: 'value' }),
    ifFalse: operand('If false', 'The value while it is false.', 0, { unitTo: 'value' }),
  },
  outputs: { value: gives.number('Value', 'The chosen number.') },
  card: { values: ['condition', 'ifTrue', 'ifFalse'], reading: 'value' },
  follows: 'inputs',
  wire: ({ condition, ifTrue, ifFalse }, { value }) => ({
    follow: () => void (value.value = condition.value ? ifTrue.value : ifFalse.value),
  }),
});
