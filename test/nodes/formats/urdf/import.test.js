import { describe, expect, test } from 'vitest';
import { collision, inertial, joint, link, robot, start, visual } from './kit.js';

const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));
const ROD = inertial(2, 'xyz="0.5 0 0"') + visual('box size="1 0.1 0.1"', 'xyz="0.5 0 0"');
const swing = (content, type = 'revolute') =>
  robot(link('rod', ROD), joint('pin', type, 'world', 'rod', `<axis xyz="0 1 0"/>${content}`));

describe('links', () => {
  test('z becomes up, and a cylinder runs along it', async () => {
    const { params } = await start(
      robot(link('post', inertial(0) + collision('cylinder radius="1" length="4"', 'xyz="1 2 3"'))),
    );
    expect(params('post')).toMatchObject({ shape: 'cylinder', length: 4, position: [1, 3, -2], motion: 'static' });
    expect(params('post').rotation).toBeUndefined();
  });

  test('fixed links become one body, with the inertia of both about their common centre', async () => {
    const { params, losses } = await start(
      robot(link('a'), link('b', inertial(3)), joint('j', 'fixed', 'a', 'b', '<origin xyz="2 0 0"/>')),
    );
    expect(params('a')).toMatchObject({ mass: 4, centerOfMass: [1.5, 0, 0], inertia: near([0.02, 3.02, 3.02]) });
    expect(losses).toMatch(/"b": Links that are fixed together/);
  });
});

describe('knobs', () => {
  test('a joint holds its pose, and follows its knob at its velocity', async () => {
    const { run, wait, turn, params } = await start(
      swing('<limit lower="-1" upper="1.5" effort="30" velocity="0.5"/>'),
    );
    expect([params('pin-knob').min, params('pin-knob').max]).toEqual(near([-57.29578, 85.94367], 4));
    wait(0.5);
    expect(run.read('pin.position')).toBeCloseTo(0, 3);
    turn('pin', 80);
    wait(1);
    expect(run.read('pin.speed')).toBeCloseTo(28.648, 2);
    wait(2);
    // A right-handed turn about the file's y takes x down.
    expect(run.read('rod.position')).toEqual(near([0.5 * Math.cos(1.39626), -0.5 * Math.sin(1.39626), 0], 3));
  });
});
