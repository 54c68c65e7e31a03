import { defineNode, type Keyboard } from '../../declaration.ts';
import { keyCode, number } from '../../inputs.ts';

const inputs = {
  positive: keyCode('Plus key', 'Adds the scale while it is held.', 'ArrowUp'),
  negative: keyCode('Minus key', 'Takes away the scale while it is held.', 'ArrowDown'),
  scale: number('Scale', 'What a key is worth, in the unit of the input that it feeds.', 1, {
    slider: [-360, 360],
    unitTo: 'value',
  }),
  rest: number('At rest', 'The value while neither key is held, or both are.', 0, {
    slider: [-360, 360],
    unitTo: 'value',
  }),
};

export const keyAxis = defineNode<typeof inputs, Keyboard>({
  type: 'keyAxis',
  family: 'signal',
  title: 'Key axis',
  help: 'Turns two keys into a number, such as the speed of a motor.',
  aliases: ['keyboard', 'arrows', 'WASD', 'throttle', 'steering', 'input'],
  inputs,
  outputs: {
    value: {
      kind: 'number',
      label: 'Value',
      help: 'The value at rest, plus or minus the scale.',
      read: (keyboard, { positive, negative, scale, rest }) =>
        rest + scale * (Number(keyboard.isDown(positive)) - Number(keyboard.isDown(negative))),
      atStart: (values) => values.rest,
    },
  },
  card: { values: ['positive', 'negative', 'scale'], reading: 'value' },
  build: (_, stage) => stage.player,
});
