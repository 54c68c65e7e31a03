// The nodes that hear the player, sense the world and act on it.
import { describe, expect, test } from 'vitest';
import { carryBodies } from '../../../nodes/building/carry.ts';
import { addNode, setParams } from '../../../nodes/document/edits.ts';
import { simulate } from '../../../nodes/index.ts';
import { advance, bead, closeTo, GRAVITY, rangeOf, rigOf, WEIGHTLESS } from '../rigs.js';

const run = (nodes, ...wires) => simulate(rigOf(nodes, ...wires));
const GROUND = { type: 'world', ground: true };
const ball = (position, params) => bead(position, { radius: 0.5, collide: true, ...params });

function fire(sim, address) {
  sim.set(address, true);
  sim.set(address, false);
  sim.step();
  return sim;
}

describe('input', () => {
  test('a stick has a round dead zone, and a gamepad button is down from half way', () => {
    const sim = run({
      stick: { type: 'gamepadStick', deadZone: 0.2, scale: 10 },
      trigger: { type: 'gamepadButton', button: 'rightTrigger', pad: 2 },
    });
    const push = (x, y) => {
      sim.send({ type: 'gamepad', control: 'leftX', value: x });
      sim.send({ type: 'gamepad', control: 'leftY', value: y });
      return [sim.read('stick.x'), sim.read('stick.y')];
    };
    expect([...push(0.1, 0.1), ...push(0.36, -0.48)]).toSatisfy(closeTo([0, 0, 3, -4], 1e-9));
    expect(Math.hypot(...push(1, 1))).toBeCloseTo(10, 9);
    const press = (pad, value) => {
      sim.send({ type: 'gamepad', pad, control: 'rightTrigger', value });
      return [sim.read('trigger.down'), sim.read('trigger.value')];
    };
    expect([press(1, 1), press(2, 0.4), press(2, 0.6)].flat()).toEqual([false, 0, false, 0.4, true, 0.6]);
  });

  test('the pointer meets its plane, and keeps its point when it looks away', () => {
    const sim = run({ aim: { type: 'pointer', through: [0, 1, 0], normal: [0, 1, 0] } });
    sim.send({ type: 'pointer', origin: [0, 3, 0], direction: [2, -1, 0], down: true });
    sim.step();
    sim.send({ type: 'pointer', origin: [0, 3, 0], direction: [1, 0, 0], down: true });
    expect(sim.read('aim.point')).toSatisfy(closeTo([4, 1, 0], 1e-12));
    expect([sim.read('aim.down'), sim.problems]).toEqual([true, []]);
  });

  test('a knob keeps to its range and its steps, and a restart puts it back', () => {
    const sim = run({ knob: { type: 'knob', value: 2, max: 10, step: 2 } });
    const turn = (value) => (sim.send({ type: 'knob', node: 'knob', value }), sim.read('knob.value'));
    expect([4.9, 50, -3].map(turn)).toEqual([4, 10, 0]);
    sim.restart();
    expect(sim.read('knob.value')).toBe(2);
  });

  test.each([
    [{ type: 'button', node: 'knob', down: true }, /no button "knob"/],
    [{ type: 'knob', node: 'knob', value: NaN }, /plain number/],
    [{ type: 'gamepad', control: 'leftZ', value: 1 }, /Did you mean "leftX"/],
    [{ type: 'gamepad', control: 'a', value: NaN }, /must be a number/],
    [{ type: 'gamepad', control: 'a', value: 1, pad: 0 }, /count from 1/],
    [{ type: 'pointer', origin: [0, NaN, 0], direction: [0, 0, 1] }, /finite/],
    [{ type: 'pointer', origin: [0, 0, 0], direction: [0, 0, 0] }, /is zero/],
    [{ type: 'wheel' }, /no input of type/],
  ])('%o is refused', (input, message) => {
    expect(() => run({ knob: { type: 'knob' } }).send(input)).toThrow(message);
  });
});

describe('sensing', () => {
  test('a contact gives the impulse of a landing, and then the weight', () => {
    const sim = run(
      { world: GROUND, ball: ball([2, 1.5, 0], { mass: 3 }), feel: { type: 'contact' } },
      'ball.body > feel.body',
    );
    let total = 0;
    expect(sim.read('feel.touching')).toBe(false);
    advance(sim, 0.8, () => (total += sim.read('feel.impulse')));
    expect(total).toBeCloseTo(3 * GRAVITY * 0.8, 1);
    expect(advance(sim, 3).read('feel.force')).toBeCloseTo(3 * GRAVITY, 2);
    expect([...sim.read('feel.point'), ...sim.read('feel.normal')]).toSatisfy(closeTo([2, 0, 0, 0, 1, 0], 0.01));
  });

  test('a coin leaves the world when its own contact says so', () => {
    const sim = run(
      {
        ...{ world: WEIGHTLESS, coin: ball([2, 0, 0]), runner: ball([0, 0, 0], { velocity: [2, 0, 0] }) },
        ...{ feel: { type: 'contact' }, taken: { type: 'toggle' } },
      },
      ...['coin.body > feel.body', 'feel.touching > taken.turnOn', 'taken.off > coin.present'],
    );
    expect([
      sim.problems,
      advance(sim, 1)
        .bodies()
        .map(({ id }) => id),
    ]).toEqual([[], ['runner']]);
  });

  test('a zone sees a body for as long as any of it is inside', () => {
    const sim = run({
      ...{ world: WEIGHTLESS, ball: ball([-3, 0, 0], { velocity: [1, 0, 0] }), zone: { type: 'zone' } },
      post: ball([0, 1.2, 0], { motion: 'static' }),
    });
    const inside = [];
    advance(sim, 6, () => sim.read('zone.occupied') && inside.push(sim.time));
    expect([inside[0], inside.at(-1)]).toSatisfy(closeTo([1.5, 4.5], 0.02));
  });

  test('a ray turns with its body, passes through it, and misses beyond its range', () => {
    const sim = run(
      {
        ...{ world: WEIGHTLESS, turret: ball([0, 0, 0], { spin: [0, 0, 90] }), target: ball([0, 4, 0]) },
        ray: { type: 'raycast', direction: [1, 0, 0], turns: true },
      },
      'turret.body > ray.body',
    );
    expect([sim.read('ray.hit'), sim.read('ray.point')]).toEqual([false, [10, 0, 0]]);
    expect([advance(sim, 1).read('ray.distance'), ...sim.read('ray.normal')]).toSatisfy(closeTo([3.5, 0, -1, 0], 0.01));
    sim.set('ray.maxDistance', 3);
    expect(sim.read('ray.hit')).toBe(false);
  });

  test('distance, angle and energy agree with a swinging pendulum', () => {
    const sim = run(
      {
        ...{
          bob: bead([1, 0, 0], { mass: 2 }),
          pivot: { type: 'hinge', anchor: [0, 0, 0] },
          energy: { type: 'energy' },
        },
        ...{ ruler: { type: 'distance', pointB: [2, 0, 0] }, swing: { type: 'angle', about: [0, 0, 1] } },
        tilt: { type: 'angle' },
      },
      ...['pivot.b', 'ruler.b', 'swing.b', 'tilt.b'].map((input) => `bob.body > ${input}`),
    );
    const angle = advance(sim, 0.5).read('pivot.position');
    expect(['swing.angle', 'tilt.angle', 'ruler.distance'].map((each) => sim.read(each))).toSatisfy(
      closeTo([angle, -angle, 2], 1e-3),
    );
    expect(sim.read('energy.potential')).toBeCloseTo(2 * GRAVITY * Math.sin((angle * Math.PI) / 180), 3);
    expect(sim.read('energy.total')).toSatisfy(closeTo(0, 0.1));
  });
});

test('moving a body takes along the zone that rides on it', () => {
  const rig = rigOf({ cart: ball([0, 0, 0]), ahead: { type: 'zone', position: [2, 0, 0] } }, 'cart.body > ahead.body');
  expect(carryBodies(rig, ['cart'], { shift: [0, 1, 0] }).nodes[1].params.position).toEqual([2, 1, 0]);
});

describe('acting', () => {
  const pushed = (push) =>
    run({ world: WEIGHTLESS, ball: ball([0, 0, 0], { mass: 2, inertia: [4, 4, 4] }), push }, 'ball.body > push.body');

  test('a force and a torque obey Newton, and a force of zero lets the body sleep', () => {
    const sim = advance(pushed({ type: 'force', force: [3, 0, 0], torque: [0, Math.PI, 0], scale: 2 }), 1);
    expect([...sim.read('ball.velocity'), ...sim.read('ball.spin')]).toSatisfy(closeTo([3, 0, 0, 0, 90, 0], 1e-6));
    expect(advance(pushed({ type: 'force', force: [3, 0, 0], scale: 0 }), 3).read('ball.asleep')).toBe(true);
  });

  test('an impulse strikes once, and off centre it spins the body', () => {
    const sim = advance(pushed({ type: 'impulse', impulse: [0, Math.PI, 0], point: [1, 0, 0], fire: true }), 1);
    expect([sim.read('ball.velocity')[1], sim.read('ball.spin')[2]]).toSatisfy(closeTo([Math.PI / 2, 45], 1e-6));
  });

  test('an explosion pushes by the area that faces it, and fades with distance', () => {
    const plate = (position) => ({ type: 'body', size: [0.1, 1, 2], position });
    const sim = run({
      ...{ world: WEIGHTLESS, facing: plate([2, 0, 0]), edgewise: plate([0, 2, 0]), far: plate([-3, 0, 0]) },
      ...{ beyond: plate([0, -5, 0]), bomb: { type: 'explosion', radius: 4, impulse: 10 } },
    });
    fire(sim, 'bomb.fire');
    const speeds = ['facing', 'edgewise', 'far', 'beyond'].map((id) => sim.read(`${id}.speed`));
    expect(speeds).toSatisfy(closeTo([10, 1, 5, 0], 1e-9));
  });

  test('spawn sends its copies out in order, and at its cap reuses the oldest or stops', () => {
    for (const [whenFull, count] of [
      ['reuse', 12],
      ['stop', 11],
    ]) {
      const sim = run({ world: WEIGHTLESS, gun: { type: 'spawn', copies: 11, velocity: [60, 0, 0], whenFull } });
      expect(sim.bodies()).toEqual([]);
      for (let i = 0; i < 12; i++) fire(sim, 'gun.fire');
      const places = [1, 2, 10, 11].map((i) => sim.read(`gun/copy-${i}.position`)[0]);
      expect(places).toSatisfy(closeTo([whenFull === 'reuse' ? 1 : 12, 11, 3, 2], 1e-6));
      expect([sim.read('gun.count'), sim.bodies().length]).toEqual([count, 11]);
      expect(fire(sim, 'gun.clear').bodies()).toEqual([]);
    }
    expect(run({ gun: { type: 'spawn', copies: 1e9 } }).problems[0].message).toContain('at most');
  });

  test('reset puts its bodies back and mends their joints, and leaves the others', () => {
    const sim = run(
      {
        ...{ bob: bead([1, 0, 0]), other: bead([5, 0, 0]), pivot: { type: 'hinge', anchor: [0, 0, 0] } },
        ...{ weak: { type: 'breakage', force: 20 }, again: { type: 'reset' } },
      },
      ...['bob.body > pivot.b', 'weak.breakage > pivot.breakage', 'bob.body > again.bodies'],
    );
    const early = advance(sim, 0.2).read('bob.position');
    expect(advance(sim, 1).read('pivot.broken')).toBe(true);
    advance(fire(sim, 'again.reset'), 0.2 - 1 / 60);
    expect(sim.read('bob.position')).toSatisfy(closeTo(early, 1e-3));
    expect([sim.read('pivot.broken'), sim.read('other.position')[1] < -9]).toEqual([false, true]);
  });
});

describe('attaching in a run', () => {
  const hook = (direction) =>
    run(
      {
        ...{ world: { ...WEIGHTLESS, ground: true }, hand: ball([0, 2, 0]), crate: ball([4, 2, 0]) },
        ...{ ray: { type: 'raycast', direction }, rope: { type: 'rope', attached: false } },
        winch: { type: 'motor', speed: -1 },
      },
      ...['hand.body > ray.body', 'hand.body > rope.b', 'ray.body > rope.a', 'ray.point > rope.anchorA'],
      'winch.motor > rope.motor',
    );

  test('a rope takes hold of the body that a ray hits, or of the ground, and of nothing after a miss', () => {
    const [crate, ground, sky] = [
      [1, 0, 0],
      [0, -1, 0],
      [0, 1, 0],
    ].map((way) => advance(fire(hook(way), 'rope.attach'), 59 / 60));
    expect([crate.read('hand.position')[0], crate.read('crate.position')[0]]).toSatisfy(closeTo([0.5, 3.5], 0.02));
    expect(ground.read('hand.position')).toSatisfy(closeTo([0, 1, 0], 0.02));
    expect([sky.read('rope.attached'), sky.problems]).toEqual([false, []]);
  });

  test('a dart sticks in what it touches, and they go on with its momentum', () => {
    const sim = run(
      {
        ...{ world: WEIGHTLESS, dart: ball([0, 0, 0], { velocity: [4, 0, 0], restitution: 0.5 }) },
        ...{ board: ball([2, 0, 0], { mass: 3 }), feel: { type: 'contact' }, glue: { type: 'weld', attached: false } },
      },
      ...['dart.body > feel.body', 'dart.body > glue.b', 'feel.other > glue.a', 'feel.point > glue.anchor'],
      'feel.touching > glue.attach',
    );
    expect([advance(sim, 1).read('dart.speed'), sim.read('board.speed')]).toSatisfy(closeTo([1, 1], 1e-3));
  });

  test('attach reads the frame of b anew', () => {
    const sim = run({ world: WEIGHTLESS, door: bead([0, 0, 0]), pivot: { type: 'hinge' } }, 'door.body > pivot.b');
    sim.set('pivot.normalB', [-1, 0, 0]);
    expect(fire(sim, 'pivot.attach').read('pivot.position')).toBeCloseTo(90, 6);
  });

  test('the gains of a springy weld change in a run, and a rigid one says why they cannot', () => {
    const welded = (params) =>
      rigOf({ load: bead([0, 0, 0]), weld: { type: 'weld', ...params } }, 'load.body > weld.b');
    const rig = welded({ stiffness: 100, damping: 20 });
    const sim = advance(simulate(rig), 2);
    sim.set('weld.stiffness', 200);
    expect(advance(sim, 2).read('load.position')[1]).toBeCloseTo(-GRAVITY / 200, 3);
    expect([50, 0].map((stiffness) => sim.update(setParams(rig, ['weld'], { stiffness })))).toEqual([
      'live',
      'rebuilt',
    ]);
    expect(() => simulate(welded({})).set('weld.stiffness', 5)).toThrow(/only if "weld" is springy/);
  });
});

describe('the character', () => {
  const stage = (nodes, player) => run({ world: GROUND, player: { type: 'character', ...player }, ...nodes });
  const at = (sim, axis) => sim.read('player.position')[axis];

  test('walks at its speed, even on a diagonal, stops, and falls asleep', () => {
    const sim = advance(stage({}, { x: 1, z: 1 }), 1);
    expect(Math.hypot(...sim.read('player.velocity'))).toBeCloseTo(4, 3);
    for (const axis of ['x', 'z']) sim.set(`player.${axis}`, 0);
    expect([advance(sim, 3).read('player/body.asleep'), sim.read('player.grounded')]).toEqual([true, true]);
  });

  test('jumps its height, even from sleep, and not again in the air', () => {
    const sim = fire(advance(stage({}), 3), 'player.jump');
    fire(advance(sim, 0.2), 'player.jump');
    expect(rangeOf(sim, 1, () => at(sim, 1))[1]).toSatisfy(closeTo(0.9 + 1.2, 0.03));
  });

  test('pushes a crate that its grip can move, and stays upright against one that it cannot', () => {
    const pushed = (mass) =>
      advance(stage({ crate: { type: 'body', position: [1.5, 0.5, 0], mass, friction: 0.3 } }, { x: 1 }), 2);
    expect(pushed(30).read('crate.position')[0]).toBeGreaterThan(5);
    const blocked = pushed(3000);
    expect(blocked.read('crate.position')[0]).toBeLessThan(1.55);
    expect(blocked.read('player/body.rotation')).toSatisfy(closeTo([0, 0, 0], 0.001));
  });

  test('stands on a gentle slope, and slides off a steep one', () => {
    const drop = (angle) => {
      const ramp = {
        type: 'body',
        motion: 'static',
        size: [20, 0.2, 4],
        position: [0, 10, 0],
        rotation: [0, 0, angle],
      };
      const sim = advance(stage({ ramp }, { position: [0, 11.45, 0] }), 0.7);
      return at(sim, 1) - at(advance(sim, 1), 1);
    };
    expect(Math.abs(drop(35))).toBeLessThan(0.005);
    expect(drop(60)).toBeGreaterThan(2);
  });

  test('rides a turntable round', () => {
    const table = { type: 'body', shape: 'cylinder', radius: 3, length: 0.2, position: [0, 0.5, 0] };
    const sim = stage({ table: { ...table, motion: 'kinematic', spin: [0, 45, 0] } }, { position: [2, 1.5, 0] });
    expect(advance(sim, 4).read('player.position')).toSatisfy(closeTo([-2, 1.5, 0], 0.15));
  });

  test('walking on a raft pushes the raft back, so that momentum is kept', () => {
    const raft = { type: 'body', size: [10, 0.2, 2], position: [0, 0.1, 0], mass: 140, friction: 0 };
    const sim = advance(stage({ raft }, { position: [0, 1.1, 0] }), 0.1);
    sim.set('player.x', 0.75);
    advance(sim, 1);
    expect([sim.read('player.velocity')[0], sim.read('raft.velocity')[0]]).toSatisfy(closeTo([2, -1], 0.01));
  });
});

describe('the same run everywhere', () => {
  const rig = rigOf(
    {
      ...{ world: GROUND, player: { type: 'character' }, stick: { type: 'gamepadStick' }, go: { type: 'button' } },
      ...{ aim: { type: 'pointer' }, power: { type: 'knob' }, late: { type: 'delay', duration: 0.2 } },
      ...{ ease: { type: 'smooth' }, dice: { type: 'random', interval: 0.1 }, way: { type: 'vector' } },
      ...{
        gun: { type: 'spawn', copies: 3, position: [1, 2, 0] },
        bomb: { type: 'explosion' },
        count: { type: 'counter' },
      },
    },
    ...['stick.x > ease.value', 'ease.value > player.x', 'go.down > player.jump', 'go.down > late.value'],
    ...['late.on > gun.fire', 'dice.value > way.x', 'power.value > way.y', 'way.vector > gun.velocity'],
    ...['aim.point > bomb.position', 'aim.down > bomb.fire', 'player.grounded > count.up'],
  );
  const inputsAt = (step) =>
    [
      { type: 'button', node: 'go', down: step % 25 < 3 },
      { type: 'gamepad', control: 'leftX', value: ((step * 7) % 11) / 5 - 1 },
      { type: 'knob', node: 'power', value: (step % 10) / 10 },
      { type: 'pointer', origin: [1, step / 100, 5], direction: [0, 0, -1], down: step % 40 > 30 },
    ].filter((_, i) => i === 0 || step % (3 + i) === 0);

  function play(sim, from, to, afterInput) {
    for (let step = from; step < to; step++) {
      for (const input of inputsAt(step)) {
        sim.send(input);
        afterInput?.();
      }
      sim.step();
    }
    return [sim.bodies(), sim.read('count.count'), sim.read('gun.count'), sim.read('ease.value')];
  }

  test('reading and drawing between steps change nothing', () => {
    const watched = simulate(rig);
    const look = () => [watched.frame(), watched.scene(), watched.problems, watched.read('count.count')];
    expect(play(watched, 0, 150, look)).toEqual(play(simulate(rig), 0, 150));
  });

  test('a cloned snapshot goes on with the same bits, in another simulation too', () => {
    const sim = simulate(rig);
    play(sim, 0, 56);
    const snapshot = structuredClone(sim.snapshot());
    const wanted = play(sim, 56, 150);
    expect(wanted[2]).toBe(6);
    for (const each of [sim, simulate(rigOf({}))]) {
      each.restore(snapshot);
      expect(play(each, 56, 150)).toEqual(wanted);
    }
  });

  test('an edit elsewhere leaves counts, spawned bodies and the character as they were', () => {
    const sim = simulate(rig);
    const before = play(sim, 0, 50);
    expect(sim.update(addNode(rig, { type: 'body', id: 'aaa', params: { position: [9, 9, 9] } }).rig)).toBe('rebuilt');
    const [bodies, ...counts] = play(sim, 50, 50);
    expect([bodies.slice(1), ...counts]).toEqual(before);
  });
});
