import type { NodeType } from '../declaration.ts';
import { keyAxis } from './input/key-axis.ts';
import { key } from './input/key.ts';
import { and, counter, hold, not, or, toggle } from './logic/flags.ts';
import { math } from './logic/math.ts';
import { compare, constant, remap, select } from './logic/numbers.ts';
import { makeVector, selectVector, splitVector, vectorMath } from './logic/vectors.ts';
import { keyframes, random, wave } from './time/curves.ts';
import { accumulate, smooth } from './time/followers.ts';
import { delay, time, timer } from './time/timers.ts';

/** The signal nodes, under the headings of the palette and the reference page. */
export const SIGNAL_TOPICS: Readonly<Record<string, readonly NodeType[]>> = {
  Input: [key, keyAxis],
  Time: [time, timer, wave, keyframes, random, smooth, accumulate, delay],
  Maths: [constant, math, remap, makeVector, splitVector, vectorMath],
  Logic: [compare, and, or, not, select, selectVector, toggle, counter, hold],
};
