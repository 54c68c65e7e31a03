import type { Values } from '../../declaration.ts';
import { flag, vector } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';
import type { Register, VectorRegister } from '../registers.ts';
import { mode, operand } from '../signal-inputs.ts';

export const makeVector = defineSignal({
  type: 'vector',
  title: 'Make vector',
  help: 'Puts three numbers together.',
  aliases: ['combine', 'compose', 'xyz', 'point'],
  inputs: {
    x: operand('X', 'The first part.'),
    y: operand('Y', 'The second part.'),
    z: operand('Z', 'The third part.'),
  },
  outputs: { vector: gives.vector('Vector', 'The three as one.') },
  card: { values: ['x', 'y', 'z'], reading: 'vector' },
  follows: 'inputs',
  wire: ({ x, y, z }, { vector: out }) => ({
    follow() {
      out.x.value = x.value;
      out.y.value = y.value;
      out.z.value = z.value;
    },
  }),
});

export const splitVector = defineSignal({
  type: 'splitVector',
  title: 'Split vector',
  help: 'Takes a vector apart, as for the height of a body.',
  aliases: ['separate', 'components', 'xyz', 'length', 'magnitude'],
  inputs: { vector: vector('Vector', 'The vector to take apart.', [0, 0, 0]) },
  outputs: {
    x: gives.number('X', 'The first part.'),
    y: gives.number('Y', 'The second part.'),
    z: gives.number('Z', 'The third part.'),
    length: gives.number('Length', 'The size of the whole.'),
  },
  card: { values: ['vector'], outputs: ['x', 'y', 'z'], reading: 'y' },
  follows: 'inputs',
  wire: ({ vector: given }, { x, y, z, length }) => ({
    follow() {
      x.value = given.x.value;
      y.value = given.y.value;
      z.value = given.z.value;
      length.value = Math.sqrt(x.value * x.value + y.value * y.value + z.value * z.value);
    },
  }),
});

const LABELS = { add: 'A + B', subtract: 'A − B', scale: 'A', cross: 'A × B (cross)', normalize: 'Direction of A' };

function cross({ x, y, z }: VectorRegister, b: VectorRegister, factor: Register, out: VectorRegister): void {
  out.x.value = factor.value * (y.value * b.z.value - z.value * b.y.value);
  out.y.value = factor.value * (z.value * b.x.value - x.value * b.z.value);
  out.z.value = factor.value * (x.value * b.y.value - y.value * b.x.value);
}

export const vectorMath = defineSignal({
  type: 'vectorMath',
  title: 'Vector maths',
  help: 'One operation on one or two vectors, whose result is then scaled.',
  aliases: ['add vectors', 'subtract vectors', 'scale vector', 'cross', 'dot', 'normalize', 'direction', 'offset'],
  inputs: {
    operation: mode('Operation', 'What it works out. A vector of length 0 keeps that as its direction.', LABELS),
    a: vector('A', 'The first vector.', [0, 0, 0]),
    b: vector('B', 'The second vector.', [0, 0, 0], {
      applies: ({ operation }: Values) => operation !== 'scale' && operation !== 'normalize',
    }),
    scale: operand('Scale', 'Multiplies the result.', 1),
  },
  outputs: { vector: gives.vector('Vector', 'The result.'), dot: gives.number('Dot product', 'A · B.') },
  card: { values: ['operation', 'a', 'b', 'scale'], reading: 'vector' },
  follows: 'inputs',
  wire({ operation, a, b, scale }, { vector: out, dot }) {
    const sign = operation === 'add' ? 1 : operation === 'subtract' ? -1 : 0;
    return {
      follow() {
        const x = a.x.value;
        const y = a.y.value;
        const z = a.z.value;
        dot.value = x * b.x.value + y * b.y.value + z * b.z.value;
        if (operation === 'cross') return cross(a, b, scale, out);
        const factor = scale.value / (operation === 'normalize' ? Math.sqrt(x * x + y * y + z * z) || 1 : 1);
        out.x.value = factor * (x + sign * b.x.value);
        out.y.value = factor * (y + sign * b.y.value);
        out.z.value = factor * (z + sign * b.z.value);
      },
    };
  },
});

export const selectVector = defineSignal({
  type: 'selectVector',
  title: 'Select vector',
  help: 'Gives one of two vectors, as a flag says.',
  aliases: ['if', 'switch', 'choose'],
  inputs: {
    condition: flag('Condition', 'Chooses between the two.', false),
    ifTrue: vector('If true', 'The vector while the condition is true.', [0, 1, 0]),
    ifFalse: vector('If false', 'The vector while it is false.', [0, 0, 0]),
  },
  outputs: { vector: gives.vector('Vector', 'The chosen vector.') },
  card: { values: ['condition', 'ifTrue', 'ifFalse'], reading: 'vector' },
  follows: 'inputs',
  wire: ({ condition, ifTrue, ifFalse }, { vector: out }) => ({
    follow: () => out.copy(condition.value ? ifTrue : ifFalse),
  }),
});
