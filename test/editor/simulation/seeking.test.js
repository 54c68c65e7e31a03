import { expect, test } from 'vitest';
import { Extensions } from '../../../editor/simulation/extensions.ts';
import { Runner } from '../../../editor/simulation/runner.ts';
import { setParams } from '../../../nodes/document/edits.ts';
import { rigOf } from '../../nodes/building/rigs.js';

const DRIFTER = rigOf({ world: ['world'], ball: ['body', { velocity: [1, 0, 0], gravityScale: 0 }] });
const editTo = ({ nodes, wires }) => ({ nodes, wires, subrigs: { names: [], definitions: [] } });

/** Plays for two seconds. Each look at its clock takes a millisecond. */
function open(extensions) {
  let clock = 0;
  const runner = new Runner(() => clock++, extensions);
  const ask = (request) => runner.answer({ orders: [], budget: Infinity, ...request });
  ask({ edit: editTo(DRIFTER), orders: [{ do: 'open' }], seconds: 2 });
  return ask;
}

const stepOf = ({ frame }) => Math.round(60 * frame.time);

test('a seek keeps to the budget of each request, and later orders wait for it', () => {
  const ask = open();
  const reports = [ask({ orders: [{ do: 'seek', time: 1.25 }, { do: 'step' }], budget: 5 })];
  while (reports.at(-1).timeline.isSeeking) reports.push(ask({ budget: 5 }));
  expect(reports.map(stepOf)).toEqual([66, 72, 76]);
  expect(stepOf(ask({ orders: Array(3).fill({ do: 'step-back' }) }))).toBe(73);
  expect([-1, Infinity].map((time) => stepOf(ask({ orders: [{ do: 'seek', time }] })))).toEqual([0, 120]);
});

test('the ghost keeps time with the picture, between steps, at another rate and through a seek', () => {
  const ask = open();
  const faster = setParams(setParams(DRIFTER, ['ball'], { velocity: [3, 0, 0] }), ['world'], { rate: 100 });
  ask({ edit: editTo(faster), orders: [{ do: 'replay' }] });
  const requests = [
    ...Array(30).fill({ seconds: 1 / 144 }),
    ...[1.73, 0.41].map((time) => ({ orders: [{ do: 'seek', time }] })),
  ];
  for (const { frame, ghost } of requests.map(ask)) {
    expect([frame.poses[0], ghost.poses[0]]).toEqual([
      expect.closeTo(3 * frame.time, 5),
      expect.closeTo(frame.time, 5),
    ]);
  }
  expect(ask({ orders: [{ do: 'restart' }] }).ghost).toBeUndefined();
});

test('a watcher is told of all that happens, and on-demand code that fails stops nothing', async () => {
  const seen = [];
  const diary = {
    configure: () => {},
    step: () => seen.push('step'),
    notice: (event) => seen.push(event),
    report: () => seen.splice(0).join(' '),
  };
  const extensions = new Extensions(
    {
      time: async () => ({ answer: ({ simulation }) => simulation.time }),
      lost: () => Promise.reject(new Error('Gone')),
    },
    { diary: async () => ({ watcher: () => diary }), broken: async () => ({ watcher: () => ({}) }) },
  );
  const ask = open(extensions);
  const request = {
    questions: [{ name: 'time' }, { name: 'lost' }],
    watch: ['diary', 'broken'].map((name) => ({ name, settings: true })),
  };
  await extensions.load(request);
  const { answers, watched } = ask(request);
  expect(answers).toEqual([{ value: 2 }, { failure: 'Gone' }]);
  expect(watched.get('broken')).toHaveProperty('failure');

  const told = (more) => ask(more).watched.get('diary').value;
  expect(told({ orders: [{ do: 'seek', time: 1.02 }] })).toBe('seek step');
  expect(told({ edit: editTo(setParams(DRIFTER, ['ball'], { friction: 1 })) })).toBe('branch edit');
  expect(told({ orders: [{ do: 'restart' }, { do: 'step' }] })).toBe('restart step');
});

test('an edit in the past brings up no ghost, but one that is on show becomes the run left behind', () => {
  const ask = open();
  const editAt = (time, speed) => {
    ask({ orders: [{ do: 'seek', time }] });
    return ask({ edit: editTo(setParams(DRIFTER, ['ball'], { velocity: [speed, 0, 0] })) });
  };
  expect(editAt(0, 2).timeline).toMatchObject({ hasRunBefore: true, showsGhost: false });
  expect(ask({ orders: [{ do: 'ghost', shown: true }], seconds: 1 }).ghost.poses[0]).toBeCloseTo(1, 5);
  editAt(0, 3);
  expect(ask({ seconds: 1 }).ghost.poses[0]).toBeCloseTo(2, 5);
});
