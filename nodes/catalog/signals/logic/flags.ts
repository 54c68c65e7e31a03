import { flag } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';

const pair = { a: flag('A', 'The first flag.', false), b: flag('B', 'The second flag.', false) };

export const and = defineSignal({
  type: 'and',
  title: 'And',
  help: 'True while both flags are.',
  aliases: ['both', 'gate', 'logic', 'boolean'],
  inputs: pair,
  outputs: { result: gives.flag('Result', 'A and B.') },
  card: { values: ['a', 'b'], reading: 'result' },
  follows: 'inputs',
  wire: ({ a, b }, { result }) => ({ follow: () => void (result.value = a.value * b.value) }),
});

export const or = defineSignal({
  type: 'or',
  title: 'Or',
  help: 'True while either flag is.',
  aliases: ['either', 'any', 'gate', 'logic', 'boolean'],
  inputs: pair,
  outputs: { result: gives.flag('Result', 'A or B, or both.') },
  card: { values: ['a', 'b'], reading: 'result' },
  follows: 'inputs',
  wire: ({ a, b }, { result }) => ({ follow: () => void (result.value = Math.max(a.value, b.value)) }),
});

export const not = defineSignal({
  type: 'not',
  title: 'Not',
  help: 'True while a flag is false. It makes a trigger act when a key is let go.',
  aliases: ['invert', 'opposite', 'gate', 'logic', 'boolean'],
  inputs: { a: flag('A', 'The flag to turn round.', false) },
  outputs: { result: gives.flag('Result', 'The opposite of A.') },
  card: { values: ['a'], reading: 'result' },
  follows: 'inputs',
  wire: ({ a }, { result }) => ({ follow: () => void (result.value = 1 - a.value) }),
});
