// Controls that have no device: the viewport shows them.
import { number } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { operand } from '../signal-inputs.ts';

export const button = defineSignal({
  type: 'button',
  title: 'Button',
  help: 'A button in the viewport, to click or tap. Its label is written on it.',
  aliases: ['push button', 'touch', 'tap', 'input'],
  inputs: {},
  outputs: { down: gives.flag('Held', 'True while it is held.', { sensed: true }) },
  card: { values: [], reading: 'down' },
  control: () => ({ kind: 'button' }),
  follows: 'world',
  wire: (_, { down }, { node }, { player }) => ({ sense: () => void (down.value = Number(player.isPressed(node))) }),
});

export const knob = defineSignal({
  type: 'knob',
  title: 'Knob',
  help: 'A slider in the viewport. Moving it changes the run, and not the file.',
  aliases: ['slider control', 'dial', 'lever', 'throttle', 'input'],
  inputs: {
    value: operand('Value', 'Where it stands at the start.', 0.5),
    min: operand('Min', 'The value at its left end.', 0, { timing: 'start' }),
    max: operand('Max', 'The value at its right end.', 1, { timing: 'start' }),
    step: number('Step', 'Above 0, it moves in steps of this size.', 0, { min: 0, timing: 'start', slider: [0, 1] }),
  },
  outputs: { value: gives.number('Value', 'Where it stands now.') },
  card: { values: ['value', 'min', 'max'], reading: 'value' },
  control: ({ min, max, step }) => ({ kind: 'knob', min, max, step }),
  follows: 'time',
  check({ min, max }, report) {
    if (min > max) report.error('min', `min is ${min}, which is above max, ${max}. Swap them.`);
  },
  wire: ({ value, min, max, step }, { value: out }, { node }) => ({
    follow() {
      const steps = Math.round((value.value - min.value) / step.value);
      const stepped = step.value > 0 ? min.value + step.value * steps : value.value;
      out.value = Math.min(max.value, Math.max(min.value, stepped));
    },
    mark: () => ({ kind: 'knob', node, value: out.value }),
  }),
});
