// Logic that remembers.
import { flag, number } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { operand, trigger } from '../signal-inputs.ts';

export const toggle = defineSignal({
  type: 'toggle',
  title: 'Toggle',
  help: 'Remembers on or off, like a light switch.',
  aliases: ['latch', 'flip-flop', 'memory', 'state'],
  inputs: {
    flip: trigger('Flip', 'Changes it over.'),
    turnOn: trigger('Turn on', 'Turns it on.'),
    turnOff: trigger('Turn off', 'Turns it off, whatever else happens in that step.'),
    startsOn: flag('Starts on', 'How it is at the start.', false, { timing: 'start' }),
  },
  outputs: { on: gives.flag('On', 'True while it is on.'), off: gives.flag('Off', 'True while it is off.') },
  card: { values: ['flip', 'turnOn', 'turnOff'], reading: 'on' },
  follows: 'time',
  wire({ flip, turnOn, turnOff, startsOn }, { on, off }) {
    on.value = startsOn.value;
    return {
      follow() {
        on.value = turnOff.value ? 0 : turnOn.value ? 1 : flip.value ? 1 - on.value : on.value;
        off.value = 1 - on.value;
      },
    };
  },
});

export const counter = defineSignal({
  type: 'counter',
  title: 'Counter',
  help: 'Counts how often a flag has turned true.',
  aliases: ['score', 'count', 'tally', 'sequence'],
  inputs: {
    up: trigger('Count up', 'Adds the step.'),
    down: trigger('Count down', 'Takes away the step.'),
    reset: trigger('Reset', 'Goes back to the initial count.'),
    initial: operand('Initial count', 'The count at the start.'),
    step: operand('Step', 'What one count is worth.', 1),
    min: number('Min', 'The lowest count.', null, { none: 'None' }),
    max: number('Max', 'The highest count.', null, { none: 'None' }),
    wrap: flag('Wrap', 'With both bounds, counting past one goes on from the other.', false),
  },
  outputs: { count: gives.number('Count', 'The present count.', { counts: true }) },
  card: { values: ['up', 'reset', 'max'], onceSet: ['max'], reading: 'count' },
  follows: 'time',
  wire({ up, down, reset, initial, step, min, max, wrap }, { count }, board) {
    const begun = board.remember();
    return {
      follow() {
        let next = (begun.value ? count.value : initial.value) + step.value * (up.value - down.value);
        begun.value = 1;
        const wraps = wrap.value !== 0 && min.value <= max.value;
        if (next > max.value) next = wraps ? min.value : max.value;
        else if (next < min.value) next = wraps ? max.value : min.value;
        count.value = reset.value ? initial.value : next;
      },
    };
  },
});

export const hold = defineSignal({
  type: 'hold',
  title: 'Hold',
  help: 'Remembers a number as it was when a flag turned true, such as how far a stone had flown when it landed.',
  aliases: ['sample and hold', 'remember', 'store', 'memory', 'freeze'],
  inputs: {
    value: operand('Value', 'The number to remember.'),
    take: trigger('Take', 'Remembers the value as it is now.'),
    reset: trigger('Reset', 'Goes back to 0.'),
  },
  outputs: { value: gives.number('Held', 'The number that was last taken, or 0.') },
  card: { values: ['value', 'take'], reading: 'value' },
  follows: 'time',
  wire: ({ value, take, reset }, { value: held }) => ({
    follow: () => void (held.value = reset.value ? 0 : take.value ? value.value : held.value),
  }),
});
