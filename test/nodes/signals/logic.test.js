import { describe, expect, test } from 'vitest';
import { whyNotConnect } from '../../../nodes/analysis/why-not-connect.ts';
import { setParams } from '../../../nodes/document/edits.ts';
import { simulate } from '../../../nodes/index.ts';
import { advance, bead, closeTo, rigOf, WEIGHTLESS } from '../rigs.js';

const run = (nodes, ...wires) => simulate(rigOf(nodes, ...wires));
const alone = (node) => run({ node });
const KEY = { type: 'key', key: 'Space' };

function tap(sim) {
  sim.setKey('Space', true);
  sim.setKey('Space', false);
  return advance(sim, 2 / sim.rate);
}

/** The reading at each of `times`. */
const samples = (sim, address, times) => times.map((time) => advance(sim, time - sim.time).read(address));

describe('maths', () => {
  test.each([
    ['add', 7, 2, 9],
    ['subtract', 7, 2, 5],
    ['multiply', 7, 2, 14],
    ['divide', 7, 2, 3.5],
    ['modulo', -7, 3, 2],
    ['min', 7, 2, 2],
    ['max', 7, 2, 7],
    ['atan2', 1, -1, 135],
    ['negate', 7, 0, -7],
    ['abs', -7, 0, 7],
    ['sign', -7, 0, -1],
    ['round', 2.6, 0, 3],
    ['floor', -2.4, 0, -3],
    ['ceil', 2.4, 0, 3],
    ['sqrt', 9, 0, 3],
    ['sin', 30, 0, 0.5],
    ['cos', 120, 0, -0.5],
    ['asin', -0.5, 0, -30],
    ['acos', -0.5, 0, 120],
  ])('%s of %d and %d is %d', (operation, a, b, wanted) => {
    expect(alone({ type: 'math', operation, a, b }).read('node.value')).toBeCloseTo(wanted, 12);
  });

  test.each([
    [{ type: 'math', operation: 'divide', a: 1 }, /divided by zero/],
    [{ type: 'math', operation: 'divide' }, /divided by zero/],
    [{ type: 'math', operation: 'modulo', a: 1 }, /divided by zero/],
    [{ type: 'math', operation: 'sqrt', a: -1 }, /negative/],
    [{ type: 'math', operation: 'asin', a: 2 }, /beyond ±1/],
    [{ type: 'math', operation: 'acos', a: -2 }, /beyond ±1/],
    [{ type: 'math', operation: 'multiply', a: 1e15, b: 1e15 }, /too large/],
    [{ type: 'remap', fromMax: 0, value: 1 }, /empty/],
  ])('%o is a problem on the node, and nothing in the world', (bad, message) => {
    const sim = run(
      { bad, wheel: bead([0, 0, 0]), axle: { type: 'hinge' }, drive: { type: 'motor' } },
      ...['wheel.body > axle.b', 'drive.motor > axle.motor', 'bad.value > drive.speed'],
    );
    expect(advance(sim, 0.1).read('axle.speed')).toBe(0);
    expect(sim.problems).toEqual([{ severity: 'warning', node: 'bad', message: expect.stringMatching(message) }]);
  });

  test('a fault of one step stays listed, with its time, until an edit', () => {
    const rig = rigOf(
      { wave: { type: 'keyframes', values: [1, 0, 1] }, bad: { type: 'math', operation: 'divide', a: 1 } },
      'wave.value > bad.b',
    );
    const sim = advance(simulate(rig), 0.5);
    expect(sim.problems).toEqual([]);
    expect(advance(sim, 1).problems[0].message).toContain('at 1 s it divided');
    sim.update(setParams(rig, ['bad'], { a: 2 }));
    expect(sim.problems).toEqual([]);
  });

  test('remap clamps unless told not to', () => {
    const remap = { type: 'remap', value: 30, fromMin: 10, fromMax: 20, toMin: 1, toMax: -1 };
    expect([true, false].map((clamp) => alone({ ...remap, clamp }).read('node.value'))).toEqual([-1, -3]);
  });

  test.each([
    ['add', [6, 12, 2]],
    ['subtract', [6, 4, -2]],
    ['scale', [6, 8, 0]],
    ['cross', [8, -6, 12]],
    ['normalize', [1.2, 1.6, 0]],
  ])('a vector is made, put through %s, and split', (operation, wanted) => {
    const sim = run(
      {
        made: { type: 'vector', x: 3, y: 4 },
        worked: { type: 'vectorMath', operation, b: [0, 2, 1], scale: 2 },
        parts: { type: 'splitVector' },
      },
      ...['made.vector > worked.a', 'worked.vector > parts.vector'],
    );
    const parts = ['x', 'y', 'z', 'length'].map((name) => sim.read(`parts.${name}`));
    expect(parts).toSatisfy(closeTo([...wanted, Math.hypot(...wanted)], 1e-12));
    expect(sim.read('worked.dot')).toBe(8);
  });

  test('a number may feed a mass, and editing it rebuilds the body; what changes may not', () => {
    const rig = rigOf(
      {
        half: { type: 'number', value: 2 },
        twice: { type: 'math', b: 2 },
        ball: bead([0, 0, 0]),
        clock: { type: 'time' },
      },
      ...['half.value > twice.a', 'twice.value > ball.mass'],
    );
    const sim = advance(simulate(rig), 0.1);
    expect(sim.read('ball.mass')).toBe(4);
    sim.update(setParams(rig, ['half'], { value: 5 }));
    expect(sim.read('ball.mass')).toBe(7);
    expect(whyNotConnect(rig, 'clock.time', 'ball.radius')).toContain('only at the start');
  });
});

describe('logic', () => {
  test.each([
    ['greater', '001'],
    ['less', '100'],
    ['atLeast', '011'],
    ['atMost', '110'],
    ['equal', '010'],
    ['unequal', '101'],
  ])('%s holds for %s of below, within the tolerance and above', (operation, wanted) => {
    const result = (a) => alone({ type: 'compare', operation, a, b: 1, tolerance: 0.1 }).read('node.result');
    expect([0, 1.05, 2].map((a) => Number(result(a))).join('')).toBe(wanted);
  });

  test('and, or, not and select follow their tables', () => {
    for (const a of [false, true]) {
      expect(alone({ type: 'not', a }).read('node.result')).toBe(!a);
      expect(alone({ type: 'select', condition: a, ifTrue: 5, ifFalse: 7 }).read('node.value')).toBe(a ? 5 : 7);
      expect(alone({ type: 'selectVector', condition: a }).read('node.vector')).toEqual([0, Number(a), 0]);
      for (const b of [false, true])
        expect(['and', 'or'].map((type) => alone({ type, a, b }).read('node.result'))).toEqual([a && b, a || b]);
    }
  });

  test('each tap, however short, flips a toggle and counts once; a held key counts once too', () => {
    const sim = run(
      { key: KEY, toggle: { type: 'toggle' }, counter: { type: 'counter', min: 0, max: 2, wrap: true } },
      ...['key.down > toggle.flip', 'key.down > counter.up'],
    );
    const state = () => [sim.read('toggle.on'), sim.read('counter.count')];
    expect([1, 2, 3].flatMap(() => (tap(sim), state()))).toEqual([true, 1, false, 2, true, 0]);
    sim.setKey('Space', true);
    advance(sim, 1);
    expect(state()).toEqual([false, 1]);
  });

  test('a trigger that is set on and off between two steps still acts', () => {
    const sim = alone({ type: 'counter' });
    sim.set('node.up', true);
    sim.set('node.up', false);
    expect(advance(sim, 1).read('node.count')).toBe(1);
  });

  test('a key reaches a motor through any depth of logic in the very next step', () => {
    const sim = run(
      {
        ...{ key: KEY, z: { type: 'toggle' }, y: { type: 'select', ifTrue: 45 }, x: { type: 'math', b: 45 } },
        ...{ wheel: bead([0, 0, 0]), axle: { type: 'hinge' }, drive: { type: 'motor' } },
      },
      ...['key.down > z.flip', 'z.on > y.condition', 'y.value > x.a', 'x.value > drive.speed'],
      ...['wheel.body > axle.b', 'drive.motor > axle.motor'],
    );
    advance(sim, 0.1).setKey('Space', true);
    sim.step();
    expect(sim.read('axle.speed')).toBeCloseTo(90, 6);
  });

  test('wires may lead back through a delay, and not without one', () => {
    const sum = { type: 'math', b: 1 };
    const looped = run({ sum, last: { type: 'delay', duration: 0 } }, 'sum.value > last.value', 'last.value > sum.a');
    expect(advance(looped, 1).read('sum.value')).toBe(61);
    const { problems } = run({ sum, last: { type: 'smooth' } }, 'sum.value > last.value', 'last.value > sum.a');
    expect(problems[0].message).toContain('loop');
  });

  test('a flag that is not known before the run sets off no trigger', () => {
    const sim = run(
      {
        ...{ ball: bead([5, 0, 0]), far: { type: 'distance' }, near: { type: 'compare', operation: 'less', b: 1 } },
        ...{ catcher: { type: 'weld', attached: false }, world: WEIGHTLESS },
      },
      ...['ball.body > far.b', 'far.distance > near.a', 'near.result > catcher.attach', 'ball.body > catcher.b'],
    );
    expect(advance(sim, 0.1).read('catcher.attached')).toBe(false);
  });
});

describe('time', () => {
  test('time is that of the run, and a stopwatch stops and resets', () => {
    const sim = advance(alone({ type: 'time' }), 1);
    expect(sim.read('node.time')).toBe(sim.time);
    sim.set('node.running', false);
    expect(advance(sim, 1).read('node.time')).toBeCloseTo(1, 12);
    sim.set('node.running', true);
    expect(advance(sim, 0.5).read('node.time')).toBeCloseTo(1.5, 12);
    sim.set('node.reset', true);
    expect(advance(sim, 0.25).read('node.time')).toBeCloseTo(0.25, 12);
  });

  test('a timer runs out on the very step, and a repeating one does not drift', () => {
    const once = alone({ type: 'timer', duration: 0.5, start: true });
    expect(samples(once, 'node.done', [29 / 60, 0.5, 2])).toEqual([false, true, true]);
    const repeating = run(
      { timer: { type: 'timer', duration: 0.07, loop: true, startsRunning: true }, counter: { type: 'counter' } },
      'timer.done > counter.up',
    );
    expect(advance(repeating, 7).read('counter.count')).toBe(100);
  });

  test.each([
    ['sine', [0, Math.SQRT1_2, 1, 0, -1]],
    ['triangle', [0, 0.5, 1, 0, -1]],
    ['square', [1, 1, 1, -1, -1]],
    ['saw', [0, 0.25, 0.5, -1, -0.5]],
  ])('a %s wave', (shape, heights) => {
    const seen = samples(alone({ type: 'wave', shape, amplitude: 2, offset: 1 }), 'node.value', [0, 0.25, 0.5, 1, 1.5]);
    expect(seen).toSatisfy(
      closeTo(
        heights.map((height) => 1 + 2 * height),
        1e-9,
      ),
    );
  });

  test.each([
    ['linear', [2.5, 10, 7, 2.5]],
    ['smooth', [1.5625, 10, 7, 1.5625]],
    ['step', [0, 10, 10, 0]],
  ])('%s keyframes pass through their values, and loop', (easing, wanted) => {
    const sim = alone({ type: 'keyframes', times: [0, 1, 3], values: [0, 10, 4], easing });
    expect(samples(sim, 'node.value', [0.25, 1, 2, 3.25])).toSatisfy(closeTo(wanted, 1e-9));
  });

  test('a kinematic body starts at its first keyframe, and keyframes that do not add up are refused', () => {
    const points = [1, 2, 3].map((x) => [x, 0, 0]);
    const sim = run(
      { way: { type: 'keyframes', points }, lift: bead([0, 0, 0], { motion: 'kinematic' }) },
      'way.point > lift.position',
    );
    expect(samples(sim, 'lift.position', [0, 1 + 1 / 60]).flat()).toSatisfy(closeTo([1, 0, 0, 2, 0, 0], 1e-9));
    expect(alone({ type: 'keyframes', values: [1] }).problems[0].message).toContain('3 times but 1 values');
    expect(alone({ type: 'keyframes', times: [0, 2, 1] }).problems[0].message).toContain('out of order');
  });

  test('random numbers are even, the same for a seed, and others for another', () => {
    const draws = (seed) => {
      const [sim, seen] = [alone({ type: 'random', seed, min: 1, max: 6, whole: true, interval: 1 / 60 }), []];
      advance(sim, 100, () => seen.push(sim.read('node.value')));
      return seen;
    };
    const first = draws(1);
    for (let face = 1; face <= 6; face++)
      expect(first.filter((each) => each === face).length).toSatisfy(closeTo(1000, 100));
    expect(draws(1)).toEqual(first);
    expect(draws(2).filter((each, i) => each === first[i]).length).toSatisfy(closeTo(1000, 100));
  });

  test('smooth closes 63% of a gap in its lag, within its rate; accumulate adds up, within its bounds', () => {
    const after = (node, input) => {
      const sim = advance(alone(node), 0.1);
      sim.set(`node.${input}`, 4);
      return advance(sim, 0.5).read('node.value');
    };
    expect(after({ type: 'smooth', lag: 0.5 }, 'value')).toBeCloseTo(4 * (1 - Math.exp(-1)), 6);
    expect(after({ type: 'smooth', lag: 0, maxRate: 1 }, 'value')).toBeCloseTo(0.5, 9);
    expect(after({ type: 'accumulate', initial: 1 }, 'rate')).toBeCloseTo(3, 9);
    expect(after({ type: 'accumulate', max: 1.5 }, 'rate')).toBe(1.5);
  });

  test('a delay gives the value of its duration ago, even after the rate has changed', () => {
    const sim = run(
      { world: WEIGHTLESS, clock: { type: 'time' }, late: { type: 'delay', duration: 0.5, initial: -1 } },
      'clock.time > late.value',
    );
    expect(samples(sim, 'late.value', [0.4, 0.5, 2])).toSatisfy(closeTo([-1, 0, 1.5], 1e-9));
    sim.set('world.rate', 20);
    sim.step();
    expect(advance(sim, 1).read('late.value')).toSatisfy(closeTo(sim.time - 0.5, 0.051));
  });
});
