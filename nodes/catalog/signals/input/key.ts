import { defineNode, type Keyboard } from '../../declaration.ts';
import { keyCode, number } from '../../inputs.ts';

const inputs = {
  key: keyCode('Key', 'A KeyboardEvent.code, such as Space, KeyW or ArrowUp.', 'Space'),
  scale: number('While held', 'What the key is worth, in the unit of the input that its value feeds.', 1, {
    slider: [-360, 360],
    unitTo: 'value',
  }),
};

export const key = defineNode<typeof inputs, Keyboard>({
  type: 'key',
  family: 'signal',
  title: 'Key',
  help: 'A key on the keyboard. Rename it to tell players what the key does.',
  aliases: ['keyboard', 'input', 'press'],
  inputs,
  outputs: {
    down: {
      kind: 'flag',
      label: 'Held',
      help: 'True while the key is held.',
      read: (keyboard, values) => keyboard.isDown(values.key),
      atStart: () => false,
    },
    value: {
      kind: 'number',
      label: 'Value',
      help: 'What the key is worth while it is held, and otherwise 0.',
      read: (keyboard, { key, scale }) => (keyboard.isDown(key) ? scale : 0),
      atStart: () => 0,
    },
  },
  card: { values: ['key', 'scale'], onceSet: ['scale'], reading: 'down' },
  build: (_, stage) => stage.player,
});
