// Nodes that only tell a viewport what to show. They change nothing in the run.
import { add, length, scale, subtract, ZERO } from '../../../../engine/math/vector.ts';
import { choice, enabled, number, vector } from '../../inputs.ts';
import { UNITS } from '../../quantities.ts';
import { defineSignal } from '../define-signal.ts';
import { bodyIn, bodyInput, placed } from '../mount.ts';
import { NO_BODY } from '../registers.ts';
import { seconds } from '../signal-inputs.ts';

export const camera = defineSignal({
  type: 'camera',
  title: 'Camera follow',
  help: 'Keeps the viewport on a body while the rig plays. You can still orbit and zoom.',
  aliases: ['follow', 'chase', 'track', 'view'],
  inputs: {
    body: bodyInput('Body', 'The body to keep in view.'),
    also: bodyInput('And also', 'A second body. The view then looks between the two, and widens as they part.'),
    offset: vector('Offset', 'From the body to the middle of the view.', [0, 0, 0], { quantity: 'length' }),
    lag: seconds('Lag', 'How far the view trails behind.', 0.3, { slider: [0, 2] }),
    enabled: { ...enabled, help: 'Of the cameras that are switched on, the first by id leads.' },
  },
  outputs: {},
  card: { values: ['offset', 'lag'] },
  follows: 'world',
  check({ body }, report) {
    if (body === undefined) report.warn('body', 'it follows nothing yet. Wire a body to it.');
  },
  wire: (given, _, { node }, stage) => ({
    mark() {
      const body = bodyIn(stage, given.body);
      if (!body || !given.enabled.value) return undefined;
      const apart = subtract((bodyIn(stage, given.also) ?? body).position, body.position);
      const middle = add(add(body.position, scale(apart, 0.5)), given.offset.get());
      return { kind: 'focus', ...placed(node, body, middle), lag: given.lag.value, spread: length(apart) };
    },
  }),
});

const UNIT_CHOICES = { auto: 'From the wire', none: 'None', ...UNITS };

export const label = defineSignal({
  type: 'label',
  title: 'Label',
  help: 'Writes its own name in the viewport, with a value if it has one. Rename the node to change the words.',
  aliases: ['text', 'display', 'readout', 'score', 'HUD', 'sign', 'caption'],
  inputs: {
    body: bodyInput('Body', 'A body that it goes along with.'),
    value: number('Value', 'The number or flag to show.', null, { none: 'Words only' }),
    offset: vector('Offset', 'From the body, or from the origin.', null, {
      quantity: 'length',
      none: 'At the body, or at the top of the view',
    }),
    unit: choice('Unit', 'Written after the value.', UNIT_CHOICES, { timing: 'fixed' }),
    enabled: { ...enabled, label: 'Shown', help: 'Switched off, it is hidden.' },
  },
  outputs: {},
  card: { values: ['value', 'offset'], onceSet: ['offset'] },
  follows: 'world',
  wire: (given, _, { node }, stage) => ({
    mark() {
      if (!given.enabled.value || given.body.value === NO_BODY) return undefined;
      const [body, hasOffset] = [bodyIn(stage, given.body), !Number.isNaN(given.offset.x.value)];
      const { text, quantity, isFlag } = stage.captionOf(node, 'value');
      const named = given.unit === 'auto' ? quantity : given.unit === 'none' ? undefined : given.unit;
      const { value } = given.value;
      return {
        kind: 'label',
        ...placed(node, body, add(body?.position ?? ZERO, hasOffset ? given.offset.get() : ZERO)),
        pinned: !body && !hasOffset,
        text,
        value: Number.isNaN(value) ? null : isFlag ? value !== 0 : value,
        unit: named ? UNITS[named] : '',
      };
    },
  }),
});
