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

  test('the effort caps the motor, and the button lets it go', async () => {
    // The rod's weight makes 9.81 N·m.
    const weak = await start(swing('<limit lower="-2" upper="2" effort="9"/>'));
    weak.wait(1);
    expect(weak.run.read('pin.position')).toBeGreaterThan(5);
    const { run, wait } = await start(swing('<limit lower="0" upper="0.5" effort="0"/>'));
    wait(0.5);
    expect(run.read('pin.position')).toBeCloseTo(0, 3);
    run.send({ type: 'button', node: 'all-motors', down: true });
    wait(1);
    expect(run.read('pin.position')).toBeCloseTo(28.648, 1);
  });

  test.each([
    [0.5, 1, 0.5],
    [4, 5, 4 - 2 * Math.PI],
    [Math.PI, 4, -Math.PI],
    [3.14159265, 4, 3.14159265],
    [-4, -Math.PI, -Math.PI],
  ])('a joint with limits from %f to %f starts at its stop and stays', async (lower, upper, angle) => {
    const { run, wait } = await start(swing(`<limit lower="${lower}" upper="${upper}"/>`));
    wait(0.5);
    expect(run.read('rod.position')).toEqual(near([0.5 * Math.cos(angle), -0.5 * Math.sin(angle), 0], 3));
  });

  test('a cart stands on the ground, and its knobs drive its wheels', async () => {
    const wheel = inertial(1) + collision('cylinder radius="0.1" length="0.05"', 'rpy="1.5707963 0 0"');
    const places = ['0.3 0.2', '0.3 -0.2', '-0.3 0.2', '-0.3 -0.2'];
    const { run, wait, turn } = await start(
      robot(
        link('cart'),
        ...places.flatMap((at, i) => [
          link(`w${i}`, wheel),
          joint(`axle${i}`, 'continuous', 'cart', `w${i}`, `<origin xyz="${at} 0"/><axis xyz="0 1 0"/>`),
        ]),
      ),
    );
    expect(run.read('cart.position')).toEqual(near([0, 0.1, 0]));
    places.forEach((_, i) => turn(`axle${i}`, 180));
    wait(1);
    expect(run.read('cart.velocity')).toEqual(near([0.1 * Math.PI, 0, 0], 2));
  });

  test('planar and spherical joints get a knob for each freedom', async () => {
    const { run, wait, turn } = await start(
      robot(
        link('sled'),
        link('rod', ROD),
        joint('floor', 'planar', 'world', 'sled', '<axis xyz="0 0 1"/>'),
        joint('hip', 'spherical', 'sled', 'rod'),
      ),
    );
    turn('floor-y', 0.3);
    turn('hip-z', 90);
    wait(2);
    expect(run.read('rod.position')).toEqual(near([0, 0, -0.8], 3));
  });
});

describe('couplings', () => {
  const follower = (mimic, limit) =>
    robot(
      link('a'),
      link('b'),
      joint('lead', 'continuous', 'world', 'a'),
      joint('follow', 'prismatic', 'world', 'b', `<mimic ${mimic}/><limit ${limit}/>`),
    );

  test('a mimic joint starts at its offset and follows, across units', async () => {
    const { run, wait, turn, params } = await start(
      follower('joint="lead" multiplier="-0.2" offset="0.1"', 'lower="-1" upper="1"'),
    );
    expect(params('follow-knob')).toBeUndefined();
    expect(run.read('b.position')).toEqual(near([0.1, 0, 0]));
    turn('lead', 90);
    wait(1.5);
    expect(run.read('follow.position')).toBeCloseTo(0.1 - 0.1 * Math.PI, 4);
  });

  test('limits that would jam a mimic joint, and a leader that is not there, are reported', async () => {
    expect((await start(follower('joint="lead"', 'lower="1" upper="2"'))).losses).toMatch(/would jam/);
    const { losses, params } = await start(follower('joint="gone"', 'lower="0" upper="2"'));
    expect(losses).toMatch(/mimics "gone"/);
    expect(params('follow-knob')).toMatchObject({ max: 2 });
  });

  test('a parallelogram that is written straight starts closed, with one knob', async () => {
    const pin = (name, parent, child, x) =>
      joint(name, 'continuous', parent, child, `<origin xyz="${x} 0 0"/><axis xyz="0 1 0"/>`);
    const { rig, run, wait } = await start(
      robot(
        link('a', ROD),
        link('b', ROD),
        link('c', ROD),
        pin('j1', 'world', 'a', 1),
        pin('j2', 'a', 'b', 1),
        pin('j3', 'b', 'c', 1),
        '<loop_joint name="j4" type="continuous"><axis xyz="0 1 0"/><link1 link="c" xyz="1 0 0"/><link2 link="world"/></loop_joint>',
      ),
    );
    expect(rig.nodes.filter(({ type }) => type === 'knob').map(({ id }) => id)).toEqual(['j1-knob']);
    wait(1);
    expect(Math.hypot(...run.read('c.position'))).toBeCloseTo(0.5, 4);
  });
});

describe('mass', () => {
  const hung = (content) => start(robot(link('a', content), joint('j', 'continuous', 'world', 'a')));
  const CUBE = collision('box size="1 1 1"');

  test("an impossible inertia becomes the shape's, and an ideal rod keeps its own", async () => {
    const bad = await hung(inertial(6, '', 'ixx="9" iyy="1" izz="1"') + CUBE);
    expect(bad.params('a').inertia).toEqual(near([1, 1, 1]));
    expect(bad.losses).toMatch(/No solid has the inertia/);
    expect((await hung(inertial(6, '', 'ixx="0" iyy="2" izz="2"') + CUBE)).params('a').inertia).toEqual(
      near([0, 2, 2], 5),
    );
  });

  test('a link with no mass gets one', async () => {
    expect((await hung(CUBE)).run.read('a.mass')).toBeCloseTo(1000);
    expect((await hung('')).run.read('a.mass')).toBeCloseTo(0.001);
  });
});
