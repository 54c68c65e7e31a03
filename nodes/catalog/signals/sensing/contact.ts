import type { Touch } from '../../../../engine/index.ts';
import { scale } from '../../../../engine/math/vector.ts';
import { number } from '../../inputs.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { bodiesIn, bodiesInput, bodyIn, bodyInput, indexOf } from '../mount.ts';
import { NO_BODY } from '../registers.ts';

export const contact = defineSignal({
  type: 'contact',
  title: 'Contact',
  help: 'Tells when a body touches something: what, where and how hard.',
  aliases: ['collision', 'touch', 'hit', 'bump', 'landed', 'sensor'],
  inputs: {
    body: bodyInput('Body', 'The body that feels.'),
    only: bodiesInput('Only', 'Counts only these. Left empty, every body counts, and the ground.', 'any'),
    minImpulse: number('Min impulse', 'A touch that is softer in a step does not count.', 0, {
      quantity: 'impulse',
      min: 0,
      slider: [0, 100],
    }),
  },
  outputs: {
    touching: gives.flag('Touching', 'Something pressed on it in the last step.'),
    other: gives.body('Other body', 'What pressed hardest. The ground is the world; with no touch it is nothing.'),
    impulse: gives.number('Impulse', 'Of all that pressed on it, over the last step.', { quantity: 'impulse' }),
    force: gives.number('Force', 'That impulse as a mean force.', { quantity: 'force' }),
    point: gives.vector('Point', 'Of the hardest touch, or of the last that there was.', { quantity: 'length' }),
    normal: gives.vector('Normal', 'The way that this touch pushes the body.'),
  },
  card: { values: ['minImpulse'], onceSet: ['minImpulse'], outputs: ['impulse'], reading: 'touching' },
  follows: 'world',
  check({ body }, report) {
    if (body === undefined) report.warn('body', 'it feels nothing yet. Wire a body to it.');
  },
  wire: ({ body: given, only, minImpulse }, out, _, stage) => ({
    follow() {
      const [body, wanted] = [bodyIn(stage, given), bodiesIn(stage, only)];
      const otherOf = ({ a, b }: Touch) => (a === body ? b : a);
      let [hardest, sum] = [undefined as Touch | undefined, 0];
      for (const touch of body ? stage.world.contacts(body) : []) {
        if (touch.impulse < minImpulse.value || (only.length > 0 && !wanted.includes(otherOf(touch)!))) continue;
        sum += touch.impulse;
        if (!hardest || touch.impulse > hardest.impulse) hardest = touch;
      }
      out.touching.value = hardest ? 1 : 0;
      out.other.value = hardest ? indexOf(otherOf(hardest)) : NO_BODY;
      out.impulse.value = sum;
      out.force.value = sum * stage.world.settings.rate;
      if (!hardest) return;
      out.point.set(hardest.point);
      out.normal.set(scale(hardest.normal, hardest.b === body ? 1 : -1));
    },
  }),
});
