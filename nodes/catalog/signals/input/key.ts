import { defineNode, type Keyboard } from '../../declaration.ts';
import { keyCode } from '../../inputs.ts';

const inputs = { key: keyCode('Key', 'A KeyboardEvent.code, such as Space, KeyW or ArrowUp.', 'Space') };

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
  },
  card: { values: ['key'], reading: 'down' },
  build: (_, stage) => stage.player,
});
