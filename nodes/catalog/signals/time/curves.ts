// Values that run through time of their own accord.
import type { Values } from '../../declaration.ts';
import { flag, number, numbers, vectors } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { sine } from '../degrees.ts';
import { INSTANT, mode, operand, seconds, trigger } from '../signal-inputs.ts';

export const wave = defineSignal({
  type: 'wave',
  title: 'Wave',
  help: 'Swings to and fro about a middle value. Its frequency can change without a jump.',
  aliases: ['oscillator', 'sine', 'square', 'triangle', 'sawtooth', 'LFO', 'ping-pong'],
  inputs: {
    shape: mode('Shape', 'Each starts by rising.', {
      sine: 'Sine',
      triangle: 'Triangle',
      square: 'Square',
      saw: 'Saw',
    }),
    amplitude: operand('Amplitude', 'How far it goes each way.', 1),
    frequency: number('Frequency', 'Swings a second.', 0.5, { quantity: 'frequency', min: 0, slider: [0, 5] }),
    offset: operand('Middle', 'The value that it swings about.'),
    phase: number('Phase', 'How far through a swing it starts.', 0, { quantity: 'angle', slider: [0, 360] }),
  },
  outputs: { value: gives.number('Value', 'Where it is now.') },
  card: { values: ['shape', 'amplitude', 'frequency'], reading: 'value' },
  follows: 'time',
  wire({ shape, amplitude, frequency, offset, phase }, { value }, board) {
    const { clock } = board;
    const [turns, pace] = [board.remember(), board.remember()];
    return {
      follow() {
        turns.value += pace.value * clock.elapsed;
        turns.value -= Math.floor(turns.value);
        pace.value = frequency.value;
        let at = turns.value + phase.value / 360;
        at -= Math.floor(at + INSTANT);
        value.value = 360 * at;
        if (shape === 'sine') sine(value, 0, value);
        else if (shape === 'triangle') value.value = at < 0.75 ? 1 - Math.abs(4 * at - 1) : 4 * at - 4;
        else if (shape === 'square') value.value = at < 0.5 - INSTANT ? 1 : -1;
        else value.value = at < 0.5 - INSTANT ? 2 * at : 2 * at - 2;
        value.value = offset.value + amplitude.value * value.value;
      },
    };
  },
});

const hasPoints = (values: Values): boolean => (values.points as readonly unknown[]).length > 0;

export const keyframes = defineSignal({
  type: 'keyframes',
  title: 'Keyframes',
  help: 'Passes through given numbers or points at given times. With its time wired, it is a curve to look values up in.',
  aliases: ['animation', 'curve', 'timeline', 'track', 'lookup', 'waypoints'],
  inputs: {
    times: numbers('Times', 'In rising order.', [0, 1, 2], { quantity: 'time' }),
    values: numbers('Values', 'A number for each time.', [0, 1, 0], { applies: (values) => !hasPoints(values) }),
    points: vectors('Points', 'A vector for each time, in place of the numbers.', []),
    easing: mode('Easing', 'How it goes from one to the next.', { smooth: 'Smooth', linear: 'Linear', step: 'Step' }),
    loop: flag('Loop', 'Starts again after the last time.', true),
    time: number('Time', 'Where to look. Unless set: the time of the run.', null, {
      quantity: 'time',
      none: 'The run',
    }),
  },
  outputs: {
    value: gives.number('Value', 'From the numbers.', { applies: (values) => !hasPoints(values) }),
    point: gives.vector('Point', 'From the points.', { applies: hasPoints }),
  },
  card: { values: ['times', 'values', 'easing'], outputs: ['point'], reading: 'value' },
  follows: 'time',
  check({ times, values, points }, report) {
    const [name, count] = points.length > 0 ? ['points', points.length] : ['values', values.length];
    if (times.length === 0) report.error('times', 'it has no times. Give at least one.');
    else if (count !== times.length)
      report.error(name, `it has ${times.length} times but ${count} ${name}. Give one for each time.`);
    else if (times.some((each, i) => i > 0 && each < times[i - 1]))
      report.error('times', 'its times are out of order. List them from the earliest to the latest.');
  },
  wire({ times: given, values, points, easing, loop, time }, { value, point }, { clock }) {
    const times = Float64Array.from(given);
    const last = times.length - 1;
    const targets = points.length > 0 ? [point.x, point.y, point.z] : [value];
    const keys = Float64Array.from(points.length > 0 ? points.flat() : values);
    return {
      follow() {
        let at = Number.isNaN(time.value) ? clock.time : time.value;
        const span = times[last] - times[0];
        if (loop.value && span > 0) at -= span * Math.floor((at - times[0] + INSTANT) / span);
        let from = 0;
        while (from < last && times[from + 1] <= at + INSTANT) from++;
        const to = Math.min(from + 1, last);
        const gap = times[to] - times[from];
        let share = easing === 'step' || !(gap > 0) ? 0 : Math.max(0, (at - times[from]) / gap);
        if (easing === 'smooth') share *= share * (3 - 2 * share);
        for (let i = 0, size = targets.length; i < size; i++)
          targets[i].value = keys[from * size + i] + share * (keys[to * size + i] - keys[from * size + i]);
      },
    };
  },
});

export const random = defineSignal({
  type: 'random',
  title: 'Random',
  help: 'Draws numbers evenly from a range. The same seed gives the same numbers in every run.',
  aliases: ['noise', 'dice', 'seed', 'chance', 'jitter'],
  inputs: {
    min: operand('Min', 'The lowest that it draws.'),
    max: operand('Max', 'The highest that it draws.', 1),
    next: trigger('Next', 'Draws a new number.'),
    interval: seconds('Interval', 'Above 0, it also draws a new number this often.', 0),
    whole: flag('Whole numbers', 'Draws only whole numbers, both bounds included.', false),
    seed: number('Seed', 'Another seed gives other numbers.', 1, { integer: true, min: 0, max: 1e9, slider: [0, 100] }),
  },
  outputs: { value: gives.number('Value', 'The number last drawn.') },
  card: { values: ['min', 'max', 'next'], reading: 'value' },
  follows: 'time',
  wire({ min, max, next, interval, whole, seed }, { value }, board) {
    const { clock } = board;
    const [draws, waited] = [board.remember(), board.remember()];
    return {
      follow() {
        waited.value = interval.value > 0 ? waited.value + clock.elapsed : 0;
        const isDue = interval.value > 0 && waited.value >= interval.value - INSTANT;
        if (isDue) waited.value = Math.min(waited.value - interval.value, interval.value);
        if (isDue || next.value) draws.value++;
        // A hash of the seed and the count, so that the count is all there is to remember.
        let bits = Math.imul(seed.value + 1, 0x9e3779b1) ^ Math.imul(draws.value + 1, 0x7feb352d);
        bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
        bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
        const share = ((bits ^ (bits >>> 16)) >>> 2) / 0x40000000;
        const low = Math.ceil(min.value);
        value.value = whole.value
          ? low + Math.floor(share * (Math.floor(max.value) - low + 1))
          : min.value + share * (max.value - min.value);
      },
    };
  },
});
