import { number } from '../../inputs.ts';
import { engineUnit } from '../../quantities.ts';
import { coupledJoint, defineCoupling, mainMeasure } from '../coupling.ts';

export const gear = defineCoupling({
  type: 'gear',
  title: 'Gear',
  help: 'Makes one joint follow another in a ratio. As a rule both are hinges, on the world or on a housing that moves.',
  aliases: ['cog', 'belt', 'chain drive', 'transmission', 'mimic', 'coupling'],
  inputs: {
    a: coupledJoint('A', 'The joint that leads.'),
    b: coupledJoint('B', 'The joint that follows.'),
    ratio: number(
      'Ratio',
      'How far B moves for each unit of A. Teeth that mesh turn opposite ways: a negative ratio.',
      1,
      {
        slider: [-10, 10],
      },
    ),
  },
  card: { values: ['ratio'], reading: 'torque' },
  ratio: ({ a, b, ratio }) => (ratio * engineUnit(mainMeasure(b))) / engineUnit(mainMeasure(a)),
});
