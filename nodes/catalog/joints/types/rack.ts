import { number } from '../../inputs.ts';
import { coupledJoint, defineCoupling } from '../coupling.ts';

export const rack = defineCoupling({
  type: 'rack',
  title: 'Rack and pinion',
  help: 'Turns the spin of a hinge into the travel of a slider, and back.',
  aliases: ['pinion', 'lead screw', 'screw', 'rack'],
  inputs: {
    a: coupledJoint('Hinge', 'The joint of the pinion.', 'turn'),
    b: coupledJoint('Slider', 'The joint of the rack.', 'slide'),
    radius: number('Radius', 'Of the pinion: the travel for each radian. A negative one reverses the rack.', 0.1, {
      quantity: 'length',
      slider: [-1, 1],
    }),
  },
  card: { values: ['radius'], reading: 'force' },
  ratio: ({ radius }) => radius,
});
