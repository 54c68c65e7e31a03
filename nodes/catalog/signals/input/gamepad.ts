import { number } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { mode } from '../signal-inputs.ts';

/** In the order of the standard gamepad's buttons. */
export const PAD_BUTTONS = {
  a: 'A',
  b: 'B',
  x: 'X',
  y: 'Y',
  leftBumper: 'Left bumper',
  rightBumper: 'Right bumper',
  leftTrigger: 'Left trigger',
  rightTrigger: 'Right trigger',
  back: 'Back',
  start: 'Start',
  leftStick: 'Left stick',
  rightStick: 'Right stick',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
};
/** In the order of its axes. Each runs from −1 to 1, rightwards or upwards. */
export const PAD_AXES = ['leftX', 'leftY', 'rightX', 'rightY'] as const;
export const MOST_PADS = 4;

const pad = number('Gamepad', 'Which one, in the order in which they were connected.', 1, {
  integer: true,
  min: 1,
  max: MOST_PADS,
  timing: 'start',
});

export const gamepadStick = defineSignal({
  type: 'gamepadStick',
  title: 'Gamepad stick',
  help: 'A stick of a gamepad. The viewport shows one too, for a finger or the mouse.',
  aliases: ['joystick', 'controller', 'thumbstick', 'analog', 'input'],
  inputs: {
    stick: mode('Stick', 'Which of the two.', { left: 'Left', right: 'Right' }),
    scale: number('Scale', 'What a full push is worth.', 1, { slider: [-360, 360] }),
    deadZone: number('Dead zone', 'The share of its travel about the middle that counts as none.', 0.15, {
      min: 0,
      max: 0.95,
      slider: [0, 0.5],
    }),
    pad,
  },
  outputs: {
    x: gives.number('Right', 'How far it is pushed to the right.'),
    y: gives.number('Up', 'How far it is pushed up.'),
  },
  card: { values: ['stick', 'scale'], outputs: ['y'], reading: 'x' },
  control: ({ pad, stick }) => ({ kind: 'stick', pad, axes: [`${stick}X`, `${stick}Y`] }),
  follows: 'world',
  wire({ stick, scale, deadZone, pad }, { x, y }, _, { player }) {
    const [across, along] = [`${stick}X`, `${stick}Y`].map((axis) => player.padControl(pad.value, axis));
    return {
      follow() {
        const right = player.level(across);
        const up = player.level(along);
        const push = Math.sqrt(right * right + up * up);
        const counted = (Math.min(1, push) - deadZone.value) / (1 - deadZone.value);
        const factor = counted > 0 ? (scale.value * counted) / push : 0;
        x.value = factor * right;
        y.value = factor * up;
      },
    };
  },
});

export const gamepadButton = defineSignal({
  type: 'gamepadButton',
  title: 'Gamepad button',
  help: 'A button or a trigger of a gamepad. The viewport shows it too.',
  aliases: ['controller', 'trigger', 'd-pad', 'input'],
  inputs: { button: mode('Button', 'A is the lowest of the four on the right, and Y the highest.', PAD_BUTTONS), pad },
  outputs: {
    down: gives.flag('Held', 'True while it is at least half pressed.'),
    value: gives.number('Value', 'How far it is pressed, from 0 to 1.'),
  },
  card: { values: ['button'], reading: 'down' },
  control: ({ pad, button }) => ({ kind: 'padButton', pad, button, cap: PAD_BUTTONS[button] }),
  follows: 'world',
  wire({ button, pad }, { down, value }, _, { player }) {
    const control = player.padControl(pad.value, button);
    return {
      follow() {
        down.value = Number(player.isDown(control));
        value.value = player.level(control);
      },
    };
  },
});
