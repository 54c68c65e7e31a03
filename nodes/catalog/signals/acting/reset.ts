import { defineSignal } from '../define-signal.ts';
import { bodiesIn, bodiesInput } from '../mount.ts';
import { trigger } from '../signal-inputs.ts';

export const reset = defineSignal({
  type: 'reset',
  title: 'Reset',
  help: 'Puts bodies back as they started, and mends the joints among them. Time and logic run on.',
  aliases: ['respawn', 'restart', 'reload', 'try again', 'checkpoint'],
  inputs: {
    bodies: bodiesInput('Bodies', 'Those to put back. Left empty, it is all of them.', 'all'),
    reset: trigger('Reset', 'Puts them back when this turns true.'),
  },
  outputs: {},
  card: { values: ['reset'] },
  follows: 'world',
  wire: ({ bodies, reset: isDue }, _, __, stage) => ({
    act: () => void (isDue.value && stage.reset(bodies.length > 0 ? bodiesIn(stage, bodies) : stage.world.bodies)),
  }),
});
