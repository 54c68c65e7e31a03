import type { NodeType } from '../declaration.ts';
import { camera, label } from './acting/display.ts';
import { explosion } from './acting/explosion.ts';
import { launch } from './acting/launch.ts';
import { force, impulse } from './acting/pushes.ts';
import { reset } from './acting/reset.ts';
import { walk } from './acting/walk.ts';
import { gamepadButton, gamepadStick } from './input/gamepad.ts';
import { keyAxis } from './input/key-axis.ts';
import { key } from './input/key.ts';
import { button, knob } from './input/on-screen.ts';
import { pointer } from './input/pointer.ts';
import { and, not, or } from './logic/flags.ts';
import { math } from './logic/math.ts';
import { counter, hold, toggle } from './logic/memory.ts';
import { compare, constant, remap, select } from './logic/numbers.ts';
import { makeVector, selectVector, splitVector, vectorMath } from './logic/vectors.ts';
import { check } from './sensing/check.ts';
import { contact } from './sensing/contact.ts';
import { angle, distance, energy } from './sensing/measures.ts';
import { raycast } from './sensing/raycast.ts';
import { zone } from './sensing/zone.ts';
import { keyframes, random, wave } from './time/curves.ts';
import { accumulate, smooth } from './time/followers.ts';
import { delay, time, timer } from './time/timers.ts';

/** The signal nodes, under the headings of the palette and the reference page. */
export const SIGNAL_TOPICS: Readonly<Record<string, readonly NodeType[]>> = {
  Input: [key, keyAxis, button, knob, gamepadStick, gamepadButton, pointer],
  Time: [time, timer, wave, keyframes, random, smooth, accumulate, delay],
  Maths: [constant, math, remap, makeVector, splitVector, vectorMath],
  Logic: [compare, and, or, not, select, selectVector, toggle, counter, hold],
  Sensing: [contact, zone, raycast, distance, angle, energy, check],
  Acting: [force, impulse, explosion, reset, launch, walk, camera, label],
};
