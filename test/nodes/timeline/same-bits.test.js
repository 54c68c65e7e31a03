import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { addNode, setMuted, setParams } from '../../../nodes/document/edits.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { stringifyRig } from '../../../nodes/file/stringify.ts';
import { playRig } from '../../../nodes/recording/playback.ts';
import { Timeline } from '../../../nodes/timeline/timeline.ts';
import { rigOf } from '../building/rigs.js';

const example = (name) =>
  parseRig(readFileSync(new URL(`../../../examples/${name}.rig.json`, import.meta.url), 'utf8')).rig;

const CANNON = rigOf(
  {
    world: ['world', { ground: true }],
    fire: ['key', { key: 'Space' }],
    gun: ['spawn', { copies: 3, position: [-2, 1, 0], velocity: [8, 1, 0] }],
    sign: ['body', { size: [0.1, 1, 1], position: [0, 1, 0] }],
    nail: ['hinge', { anchor: [0, 1.5, 0] }],
    weak: ['breakage', { force: 30 }],
  },
  ['fire.down>gun.fire', 'sign.body>nail.b', 'weak.breakage>nail.breakage'],
);

const RIGS = {
  cannon: CANNON,
  ...Object.fromEntries(
    ['first-rig', 'gameplay/trebuchet', 'gameplay/claw-machine', 'gameplay/grappling-hook', 'ragdolls/runner'].map(
      (name) => [name, example(name)],
    ),
  ),
};

const pick = (list, n) => list[n % list.length];
const spot = (n) => [(n % 7) - 3, 1 + (n % 5) / 2, (n % 3) - 1];

function inputsOf(rig, accept) {
  return rig.nodes.flatMap(({ id }) => {
    const { type, typed } = analyze(rig).nodes.get(id);
    return Object.entries(type.inputs).flatMap(([name, input]) =>
      accept(input, typed[name]) ? { id, name, value: typed[name] } : [],
    );
  });
}

function key({ simulation }, n) {
  const codes = simulation.scene().controls.flatMap(({ keys }) => keys.map(({ code }) => code));
  return { type: 'key', code: pick(codes, n) ?? 'KeyA', down: n % 5 < 3 };
}

function trigger({ simulation }, n) {
  const { id, name } = pick(
    inputsOf(simulation.rigs.rig, (input) => input.trigger),
    n,
  ) ?? { id: 'none', name: 'none' };
  return { type: 'trigger', address: `${id}.${name}` };
}

const ACTIONS = [
  key,
  key,
  trigger,
  ({ simulation }, n) => ({ type: 'grab', body: pick(simulation.scene().bodies, n)?.node ?? '', point: [0.05, 0, 0] }),
  (_, n) => ({ type: 'move', point: spot(n) }),
  () => ({ type: 'release' }),
  (_, n) => ({ type: 'pointer', origin: [0, 2, 9], direction: [spot(n)[0], spot(n)[1], -9], down: n % 2 === 0 }),
];

function scaleValue(rig, n) {
  const numbers = inputsOf(rig, (input, value) => input.kind === 'number' && !input.integer && value > 0);
  const { id, name, value } = pick(numbers, n);
  return setParams(rig, [id], { [name]: value * 0.8 });
}

const EDITS = [
  scaleValue,
  scaleValue,
  (rig, n) => scaleValue(rig, n % 2),
  (rig, n) => addNode(rig, { type: 'body', params: { position: spot(n) } }).rig,
  (rig, n) => setMuted(rig, [pick(rig.nodes, n).id], !pick(rig.nodes, n).muted),
];

/** Every reading of every node. JSON writes a number so that it reads back with the same bits. */
function bitsOf(simulation) {
  const ids = analyze(simulation.rigs.rig).nodes.keys();
  return JSON.stringify([simulation.time, simulation.bodies(), [...simulation.readings(ids)]]);
}

const stateOf = ({ simulation, peaks }) => `${bitsOf(simulation)} ${peaks.snapshot()}`;

const whole = fc.noBias(fc.nat(9999));
const MOVES = [...ACTIONS, ...EDITS];
/** Each is an index into the first `kinds` of the moves, a number for it to choose by, and the steps after it. */
const movesOf = (kinds) =>
  fc.array(fc.tuple(fc.noBias(fc.nat(kinds - 1)), whole, fc.constantFrom(0, 0, 1, 7, 18)), {
    minLength: 24,
    maxLength: 24,
  });

/** Makes each move and then takes some steps. Returns the state at the end of every instant. */
function play(timeline, rig, moves, describe) {
  const seen = [];
  const note = () => seen.push({ time: timeline.playhead.time, state: describe(timeline.playhead) });
  timeline.open(rig);
  for (const [kind, n, steps] of moves) {
    const move = MOVES[kind];
    if (kind >= ACTIONS.length) timeline.edit((rig = move(rig, n)));
    else timeline.act(move(timeline.playhead, n));
    for (let i = 0; i < steps; i++) {
      note();
      timeline.step();
    }
  }
  note();
  return seen;
}

test.each(Object.keys(RIGS))('scrubbing about in %s and playing on gives the same bits', (name) => {
  expect(analyze(RIGS[name]).problems).toEqual([]);
  const seeks = fc.array(whole, { minLength: 4, maxLength: 4 });
  const property = fc.property(movesOf(MOVES.length), seeks, (moves, places) => {
    const timeline = new Timeline();
    const seen = play(timeline, RIGS[name], moves, stateOf);
    for (const place of places) {
      const first = place % seen.length;
      // A seek that is cut short after every step arrives all the same.
      while (!timeline.playhead.seek(seen[first].time, () => false));
      for (let i = first; i < Math.min(first + 25, seen.length); i++) {
        if (i > first) timeline.step();
        expect(stateOf(timeline.playhead)).toBe(seen[i].state);
      }
    }
  });
  fc.assert(property, { seed: 8, numRuns: name.startsWith('ragdolls') ? 2 : 4, endOnFailure: true });
});

test.each(Object.keys(RIGS))(
  'input that is saved with %s gives the same bits with no window, and in a replay',
  (name) => {
    const property = fc.property(movesOf(ACTIONS.length), (moves) => {
      const timeline = new Timeline();
      play(timeline, RIGS[name], moves, () => undefined);
      timeline.step();
      const [{ time }, bits] = [timeline.playhead, bitsOf(timeline.playhead.simulation)];

      const { rig, problems } = parseRig(stringifyRig({ ...RIGS[name], recording: timeline.input() }));
      expect(problems).toEqual([]);
      expect(bitsOf([...playRig(rig, time)].at(-1).simulation)).toBe(bits);
      for (const recording of [undefined, rig.recording]) {
        timeline.replay(recording);
        timeline.playhead.seek(time, () => true);
        expect(bitsOf(timeline.playhead.simulation)).toBe(bits);
      }
    });
    fc.assert(property, { seed: 8, numRuns: 1, endOnFailure: true });
  },
);

test('the cannon spawns and breaks, so the tests above cover both', () => {
  const timeline = new Timeline();
  timeline.open(CANNON);
  const count = timeline.playhead.simulation.bodies().length;
  timeline.act({ type: 'key', code: 'Space', down: true });
  for (let i = 0; i < 40; i++) timeline.step();
  expect(timeline.playhead.simulation.bodies()).toHaveLength(count + 1);
  expect(timeline.playhead.simulation.read('nail.broken')).toBe(true);
});
