import type { World } from '../../engine/index.ts';
import { defineNode, type Values } from './declaration.ts';
import { choice, flag, group, number, vector } from './inputs.ts';

const isClassroom = (values: Values): boolean => values.solver !== 'exact';

export const world = defineNode({
  type: 'world',
  family: 'world',
  title: 'World',
  help: 'Gravity, the ground and the solver. A rig has at most one; without it the defaults apply.',
  aliases: ['gravity', 'ground', 'floor', 'settings', 'solver', '2D'],
  inputs: {
    gravity: vector('Gravity', 'The acceleration of free fall.', [0, -9.81, 0], { quantity: 'acceleration' }),
    ground: flag('Ground', 'An endless floor at y = 0, with friction 0.6 and no bounce.', false),
    planar: flag('Planar (2D)', 'Bodies move only along x and y, and turn only about z.', false),
    ...group(
      { section: 'Solver' },
      {
        rate: number('Rate', 'Steps a second.', 60, { quantity: 'frequency', min: 1, max: 1e5, slider: [30, 480] }),
        solver: choice('Solver', 'The exact solver holds joints. The other two are for study, and let them stretch.', {
          exact: 'Exact',
          soft: 'Soft step',
          baumgarte: 'Baumgarte',
        }),
        substeps: number('Substeps', 'How many parts a classroom solver cuts each step into.', 4, {
          integer: true,
          min: 1,
          max: 1000,
          slider: [1, 32],
          applies: isClassroom,
        }),
        iterations: number('Iterations', 'How many passes a classroom solver makes in each substep.', 1, {
          integer: true,
          min: 1,
          max: 1000,
          slider: [1, 50],
          applies: isClassroom,
        }),
        warmStart: flag('Warm start', 'A classroom solver begins from the impulses that it last found.', true, {
          applies: isClassroom,
        }),
        sleep: flag('Sleep', 'Bodies at rest cost nothing until something disturbs them.', true),
      },
    ),
  },
  outputs: {},
  card: { values: ['gravity', 'ground'] },
  build(values, stage): World {
    stage.world.configure(values);
    return stage.world;
  },
  apply: (subject, { values }) => subject.configure(values),
});
