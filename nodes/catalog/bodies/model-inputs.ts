// The inputs that say what model a body wears, and how it sits. They are looks only.
import type { Pose } from '../../../engine/math/pose.ts';
import type { Vec3 } from '../../../engine/math/vector.ts';
import type { Values, ValuesOf } from '../declaration.ts';
import { group, text, vector } from '../inputs.ts';
import { poseOf } from './shape-inputs.ts';

const wearsOne = (values: Values): boolean => values.model !== '';

export const modelInputs = group(
  { section: 'Model in the body', looks: true, applies: wearsOne },
  {
    model: text('Model', 'The asset that is drawn in the place of its shape. It changes nothing in the run.', '', {
      applies: () => false,
    }),
    modelPosition: vector('Model offset', 'From the origin of the body, in its own axes.', [0, 0, 0], {
      quantity: 'length',
      timing: 'fixed',
    }),
    modelRotation: vector('Model turn', 'Within the body, as Euler angles in the order XYZ.', [0, 0, 0], {
      quantity: 'angle',
      timing: 'fixed',
    }),
    modelScale: vector('Model scale', "Along the model's own axes. A negative one mirrors it.", [1, 1, 1], {
      timing: 'fixed',
    }),
  },
);

/** Where a model is in the frame of its body. It is scaled first. */
export interface Seat extends Pose {
  readonly scale: Vec3;
}

export const seatOf = ({ modelPosition, modelRotation, modelScale }: ValuesOf<typeof modelInputs>): Seat => ({
  ...poseOf({ position: modelPosition, rotation: modelRotation }),
  scale: modelScale,
});
