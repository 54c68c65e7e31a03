import type { Values } from '../../declaration.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { angleOf, arc, sine } from '../degrees.ts';
import type { Register } from '../registers.ts';
import { mode, operand } from '../signal-inputs.ts';

const OF_TWO = {
  add: 'A + B',
  subtract: 'A − B',
  multiply: 'A × B',
  divide: 'A ÷ B',
  modulo: 'A modulo B',
  min: 'Smaller',
  max: 'Larger',
  atan2: 'Angle of (B, A)',
};
const OF_ONE = {
  negate: '−A',
  abs: 'Size of A',
  sign: 'Sign of A',
  round: 'Round',
  floor: 'Round down',
  ceil: 'Round up',
  sqrt: 'Square root',
  sin: 'Sine',
  cos: 'Cosine',
  asin: 'Arcsine',
  acos: 'Arccosine',
};

type Operation = keyof typeof OF_TWO | keyof typeof OF_ONE;

// Each writes to its register itself, since a number that is returned from a call would be allocated.
const OPERATIONS: Record<Operation, (a: Register, b: Register, out: Register) => void> = {
  add: (a, b, out) => void (out.value = a.value + b.value),
  subtract: (a, b, out) => void (out.value = a.value - b.value),
  multiply: (a, b, out) => void (out.value = a.value * b.value),
  divide: (a, b, out) => void (out.value = a.value / b.value),
  modulo: (a, b, out) => void (out.value = a.value - b.value * Math.floor(a.value / b.value)),
  min: (a, b, out) => void (out.value = Math.min(a.value, b.value)),
  max: (a, b, out) => void (out.value = Math.max(a.value, b.value)),
  atan2: angleOf,
  negate: (a, _, out) => void (out.value = -a.value),
  abs: (a, _, out) => void (out.value = Math.abs(a.value)),
  sign: (a, _, out) => void (out.value = Math.sign(a.value)),
  round: (a, _, out) => void (out.value = Math.round(a.value)),
  floor: (a, _, out) => void (out.value = Math.floor(a.value)),
  ceil: (a, _, out) => void (out.value = Math.ceil(a.value)),
  sqrt: (a, _, out) => void (out.value = Math.sqrt(a.value)),
  sin: (a, _, out) => sine(a, 0, out),
  cos: (a, _, out) => sine(a, 1, out),
  asin: (a, _, out) => arc(a, true, out),
  acos: (a, _, out) => arc(a, false, out),
};

const BY_ZERO = 'it divided by zero, or nearly. Keep B away from 0.';
const NO_ANGLE = 'it looked for the angle of a number beyond ±1. Keep A between −1 and 1.';
const FAULTS: Partial<Record<Operation, string>> = {
  divide: BY_ZERO,
  modulo: BY_ZERO,
  sqrt: 'it took the square root of a negative number. Keep A at 0 or above.',
  asin: NO_ANGLE,
  acos: NO_ANGLE,
};

export const math = defineSignal({
  type: 'math',
  title: 'Maths',
  help: 'One operation on one or two numbers. Angles are in degrees.',
  aliases: ['add', 'subtract', 'multiply', 'divide', 'modulo', 'min', 'max', 'abs', 'round', 'sqrt', 'sine', 'scale'],
  inputs: {
    operation: mode('Operation', 'What it works out.', { ...OF_TWO, ...OF_ONE }),
    a: operand('A', 'The first number.'),
    b: operand('B', 'The second number.', 0, { applies: (values: Values) => String(values.operation) in OF_TWO }),
  },
  outputs: { value: gives.number('Value', 'The result, or 0 when there is none.') },
  card: { values: ['operation', 'a', 'b'], reading: 'value' },
  follows: 'inputs',
  fault: ({ operation }) => FAULTS[operation],
  wire({ operation, a, b }, { value }) {
    const operate = OPERATIONS[operation];
    return { follow: () => operate(a, b, value) };
  },
});
