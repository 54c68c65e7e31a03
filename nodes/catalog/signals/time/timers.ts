import { flag } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { INSTANT, operand, seconds, trigger } from '../signal-inputs.ts';

export const time = defineSignal({
  type: 'time',
  title: 'Time',
  help: 'The time of the run. With its inputs wired it is a stopwatch.',
  aliases: ['clock', 'stopwatch', 'seconds', 'elapsed'],
  inputs: {
    running: flag('Running', 'Switched off, it stands still.', true),
    reset: trigger('Reset', 'Goes back to 0.'),
  },
  outputs: { time: gives.number('Time', 'For how long it has run.', { quantity: 'time' }) },
  card: { values: [], reading: 'time' },
  follows: 'time',
  wire({ running, reset }, { time: out }, board) {
    const { clock } = board;
    const [origin, stopped] = [board.remember(), board.remember()];
    return {
      follow() {
        if (reset.value) out.value = 0;
        if (reset.value || stopped.value) origin.value = clock.time - out.value;
        else out.value = clock.time - origin.value;
        stopped.value = 1 - running.value;
      },
    };
  },
});

export const timer = defineSignal({
  type: 'timer',
  title: 'Timer',
  help: 'Runs for a while after it is started, once or over and over.',
  aliases: ['countdown', 'repeat', 'timeout', 'wait', 'interval', 'pulse', 'fuse', 'metronome'],
  inputs: {
    start: trigger('Start', 'Starts it from 0, even while it runs.'),
    reset: trigger('Reset', 'Stops it, and goes back to 0.'),
    duration: seconds('Duration', 'For how long it runs.', 1),
    loop: flag('Loop', 'Starts again each time that it is done.', false),
    startsRunning: flag('Starts running', 'Runs from the start, without waiting for Start.', false, {
      timing: 'start',
    }),
  },
  outputs: {
    done: gives.flag('Done', 'True once it has run out. With Loop, for one step each time.'),
    running: gives.flag('Running', 'True from its start until it runs out.'),
    elapsed: gives.number('Elapsed', 'The time since its start, up to the duration.', { quantity: 'time' }),
    progress: gives.number('Progress', 'From 0 at its start to 1 when it runs out.'),
  },
  card: { values: ['start', 'duration', 'loop'], reading: 'done' },
  follows: 'time',
  wire({ start, reset, duration, loop, startsRunning }, { done, running, elapsed, progress }, { clock }) {
    running.value = startsRunning.value;
    return {
      follow() {
        if (running.value) elapsed.value += clock.elapsed;
        if (start.value || reset.value) {
          running.value = 1 - reset.value;
          done.value = elapsed.value = 0;
        }
        if (running.value) done.value = elapsed.value >= duration.value - INSTANT ? 1 : 0;
        if (running.value && done.value) {
          running.value = loop.value;
          const over = Math.min(Math.max(0, elapsed.value - duration.value), duration.value);
          elapsed.value = loop.value ? over : duration.value;
        }
        progress.value = duration.value > 0 ? Math.min(1, elapsed.value / duration.value) : done.value;
      },
    };
  },
});

/** At very high rates, neighbouring steps share a slot of the history. */
const MOST_SLOTS = 20_000;

export const delay = defineSignal({
  type: 'delay',
  title: 'Delay',
  help: 'Gives a number or a flag as it was a while ago. Wires may lead back through it.',
  aliases: ['lag', 'later', 'previous', 'feedback', 'echo'],
  inputs: {
    value: operand('Value', 'The number or flag to pass on.'),
    duration: seconds('Duration', 'How much later. It is at least one step.', 0.5, { timing: 'start', max: 600 }),
    initial: operand('Initial value', 'The value until the duration has passed.', 0, { timing: 'start' }),
  },
  outputs: {
    value: gives.number('Value', 'The value as it was.', { sensed: true }),
    on: gives.flag('On', 'True while that is not 0.', { sensed: true }),
  },
  card: { values: ['value', 'duration'], outputs: ['on'], reading: 'value' },
  follows: 'time',
  wire({ value, duration, initial }, out, board) {
    const { clock } = board;
    const rate = Math.min(clock.rate, MOST_SLOTS / duration.value);
    const lag = Math.max(1, Math.round(duration.value * rate));
    const past = board.history(lag + 1).fill(initial.value);
    const written = board.remember(-1);
    return {
      sense() {
        const wanted = Math.min(Math.round(clock.time * rate) - lag, written.value);
        out.value.value = wanted < 0 ? initial.value : past[wanted % past.length];
        out.on.value = out.value.value === 0 ? 0 : 1;
      },
      act() {
        const now = Math.round(clock.time * rate);
        // A node that is added in a run has no past, and a step that is longer than a slot fills several.
        const first = written.value < 0 ? now : Math.max(Math.min(written.value + 1, now), now - lag);
        for (let slot = first; slot <= now; slot++) past[slot % past.length] = value.value;
        written.value = now;
      },
    };
  },
});
