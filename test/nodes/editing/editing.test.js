import { describe, expect, test } from 'vitest';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { addNode, connect, setLabel, setParams } from '../../../nodes/document/edits.ts';
import { insertRig } from '../../../nodes/document/fragments.ts';
import { nodeById } from '../../../nodes/document/lookup.ts';
import { EMPTY_RIG } from '../../../nodes/document/rig.ts';
import { changeJointType, jointTypesFor } from '../../../nodes/editing/change-joint-type.ts';
import { fitToWire } from '../../../nodes/editing/fit-to-wire.ts';
import { startingParams } from '../../../nodes/editing/starting-values.ts';
import { switchedValue } from '../../../nodes/editing/switched-value.ts';
import { describeScene } from '../../../nodes/scene/describe-scene.ts';
import { NODE_TYPES } from '../../../nodes/catalog/node-types.ts';
import { simulate } from '../../../nodes/index.ts';
import { advance, bead, rigOf } from '../rigs.js';

const paramsOf = (rig, id) => nodeById(rig, id).params;
const add = (rig, type) => addNode(rig, { type, params: startingParams(rig, type) }).rig;
const wire = (rig, ...wires) =>
  wires
    .map((text) => text.split(' > '))
    .reduce((next, [from, to]) => fitToWire(connect(next, { from, to }), { from, to }), rig);

describe('a new node works as it comes', () => {
  test('bodies land clear of each other and of the ground', () => {
    const rig = Array(20)
      .fill('body')
      .reduce(add, rigOf({ wall: { type: 'body', size: [3, 9, 1] } }));
    const places = rig.nodes.slice(1).map(({ params }) => params.position);
    for (const [x, y] of places) {
      expect(y > 0.5 && (Math.abs(x) > 2 || y > 5)).toBe(true);
      expect(places.filter((other) => Math.abs(other[0] - x) <= 1 && Math.abs(other[1] - y) <= 1)).toHaveLength(1);
    }
  });

  test('keys do not share a key', () => {
    const rig = ['key', 'key', 'keyAxis', 'keyAxis'].reduce(add, EMPTY_RIG);
    expect(new Set(rig.nodes.flatMap(({ params }) => Object.values(params))).size).toBe(6);
  });

  test.each(NODE_TYPES.filter((type) => type.inputs.b?.kind === 'body'))(
    'a $type wired to a body has no problem',
    ({ type }) => {
      const rig = wire(['world', 'body', type].reduce(add, EMPTY_RIG), `body.body > ${type}.b`);
      expect(advance(simulate(rig), 0.5).problems).toEqual([]);
    },
  );

  test('a hinge takes its anchor where its bodies meet, unless it has one', () => {
    const bodies = {
      post: { type: 'body', size: [0.2, 3, 0.2] },
      door: { type: 'body', size: [1, 2, 0.05], position: [0.7, 0.2, 0] },
    };
    const join = (hinge) =>
      paramsOf(wire(rigOf({ ...bodies, hinge }), 'door.body > hinge.b', 'post.body > hinge.a'), 'hinge');
    expect(join({ type: 'hinge' })).toEqual({ anchor: [0.15, 0.2, 0] });
    expect(join({ type: 'hinge', anchor: [9, 9, 9] })).toEqual({ anchor: [9, 9, 9] });
  });

  test('a rope is tied to the top of a body that slides, until it is given a second body', () => {
    const gate = { type: 'body', size: [2, 2, 0.1], position: [0, 1, 0] };
    const nodes = { gate, hook: bead([0, 5, 0]), rail: { type: 'slider' }, rope: { type: 'rope' } };
    const hung = wire(rigOf(nodes, 'gate.body > rail.b'), 'gate.body > rope.b');
    expect(paramsOf(hung, 'rope')).toEqual({ anchorA: [0, 4.5, 0], anchorB: [0, 2, 0] });
    expect(paramsOf(wire(hung, 'hook.body > rope.a'), 'rope')).toEqual({ collide: true });
  });

  test('a rope hangs from above, until it is given a second body', () => {
    const hung = wire(
      rigOf({ load: bead([4, 2, 0]), hook: bead([0, 5, 0]), rope: { type: 'rope' } }),
      'load.body > rope.b',
    );
    expect(paramsOf(hung, 'rope').anchorA).toEqual([4, 3, 0]);
    expect(paramsOf(wire(hung, 'hook.body > rope.a'), 'rope')).toEqual({ collide: true });
  });

  test.each([
    ['hinge', { anchor: [0, 0, 0] }, 90],
    ['slider', { axis: [0, 1, 0] }, 0.5],
  ])('a motor on a %s lifts a tonne, whichever wire comes first', (type, params, speed) => {
    const wires = ['load.body > joint.b', 'drive.motor > joint.motor'];
    for (const order of [wires, wires.toReversed()]) {
      const rig = wire(
        rigOf({ load: bead([2, 0, 0], { mass: 1000 }), joint: { type, ...params }, drive: { type: 'motor' } }),
        ...order,
      );
      expect(paramsOf(rig, 'drive').maxForce).toBeLessThan(2e5);
      expect(advance(simulate(rig), 0.5).read('joint.speed')).toBeCloseTo(speed, 2);
    }
  });

  test('a limit gets a range in the unit of its joint, and keeps a bound that was typed', () => {
    const fit = (type, limit) =>
      paramsOf(
        wire(
          rigOf({ load: bead([0, -2, 0]), joint: { type }, stop: { type: 'limit', ...limit } }, 'load.body > joint.b'),
          'stop.limit > joint.limit',
        ),
        'stop',
      );
    expect([fit('hinge'), fit('slider'), fit('rod'), fit('hinge', { max: 10 })]).toEqual([
      { min: -45, max: 45 },
      { min: -1, max: 1 },
      { min: 1, max: 3 },
      { max: 10 },
    ]);
  });

  test('a gear takes its ratio from its wheels', () => {
    const wheel = (radius) => ({ type: 'body', shape: 'cylinder', radius, length: 0.1 });
    const rig = rigOf({
      small: wheel(0.2),
      large: wheel(0.8),
      one: { type: 'hinge' },
      two: { type: 'hinge' },
      mesh: { type: 'gear' },
    });
    const wired = wire(rig, 'small.body > one.b', 'large.body > two.b', 'one.joint > mesh.a', 'two.joint > mesh.b');
    expect([paramsOf(wired, 'one'), paramsOf(wired, 'mesh')]).toEqual([{ axis: [0, 1, 0] }, { ratio: -0.25 }]);
  });
});

describe("changing a joint's type", () => {
  const door = rigOf(
    {
      load: bead([1, 0, 0]),
      joint: { type: 'hinge', anchor: [0, 0, 0], damping: 2, collide: true },
      stop: { type: 'limit', min: -30, max: 120, restitution: 0.5 },
    },
    'load.body > joint.b',
    'stop.limit > joint.limit',
  );

  test('keeps wires and values when the units stay', () => {
    const { rig, notice } = changeJointType(door, ['joint'], 'universal');
    expect(notice).toBeUndefined();
    expect(rig.wires).toBe(door.wires);
    expect(nodeById(rig, 'joint')).toMatchObject({ type: 'universal', params: paramsOf(door, 'joint') });
  });

  test('a joint that is named after its type follows the type, and a chosen name stays', () => {
    const labelAfter = (rig, id, ...types) =>
      nodeById(
        types.reduce((next, type) => changeJointType(next, [id], type).rig, rig),
        id,
      ).label;
    const rig = ['hinge', 'hinge', 'weld'].reduce(add, EMPTY_RIG);
    expect(labelAfter(rig, 'hinge-2', 'pinSlot')).toBe('pin-slot');
    expect(labelAfter(rig, 'hinge-2', 'slider', 'weld')).toBe('weld-2');
    expect(labelAfter(rig, 'hinge-2', 'weld', 'hinge')).toBeUndefined();
    expect(labelAfter(setLabel(rig, 'hinge', 'Elbow'), 'hinge', 'weld')).toBe('Elbow');
    expect(labelAfter(door, 'joint', 'weld')).toBeUndefined();
  });

  test('resets the values whose unit changes, and says which', () => {
    const { rig, notice } = changeJointType(door, ['joint'], 'slider');
    expect(paramsOf(rig, 'joint')).toEqual({ anchor: [0, 0, 0], collide: true });
    expect(paramsOf(rig, 'stop')).toEqual({ min: -1, max: 1, restitution: 0.5 });
    expect(notice).toMatch(/Damping of "joint"; Min and Max of "stop"/);
  });

  test('changes several at once, and resets a limit that they all share', () => {
    const pair = wire(addNode(door, { type: 'hinge' }).rig, 'load.body > hinge.b', 'stop.limit > hinge.limit');
    const { rig, notice } = changeJointType(pair, ['joint', 'hinge', 'load'], 'slider');
    expect(['joint', 'hinge', 'load'].map((id) => nodeById(rig, id).type)).toEqual(['slider', 'slider', 'body']);
    expect(paramsOf(rig, 'stop')).toEqual({ min: -1, max: 1, restitution: 0.5 });
    expect(notice.match(/"stop"/g)).toHaveLength(1);
  });

  test('says when a wire that it keeps no longer makes sense', () => {
    const { rig, notice } = changeJointType(door, ['joint'], 'weld');
    expect(paramsOf(rig, 'stop')).toBe(paramsOf(door, 'stop'));
    expect(notice).toMatch(/"stop".*no free motion/);
  });

  test('a six-DOF joint starts with the freedoms of the old one', () => {
    expect(paramsOf(changeJointType(door, ['joint'], 'sixDof').rig, 'joint').free).toEqual(['rx']);
  });

  test('leaves no problem, whichever type that moves is chosen', () => {
    for (const { type } of jointTypesFor(door, 'joint').filter((each) => each.type !== 'weld')) {
      expect(viewRig(changeJointType(door, ['joint'], type).rig).problems, type).toEqual([]);
    }
  });

  test('removes a wire that has no socket left, and says so', () => {
    const wired = connect(door, { from: 'load.position', to: 'joint.anchor' });
    const { rig, notice } = changeJointType(wired, ['joint'], 'rope');
    expect(rig.wires).toEqual(door.wires);
    expect(notice).toContain('load.position → joint.anchor');
  });
});

test.each([0.01, 1.1, 300])('a new breakage under %d kg outlasts a short pull, and gives way to a long one', (mass) => {
  const nodes = {
    bob: { type: 'body', mass, size: [0.4, 0.4, 0.4], position: [0, -0.5, 0] },
    pivot: { type: 'hinge', anchor: [0, 0, 0] },
    fuse: { type: 'breakage' },
  };
  const simulation = simulate(wire(rigOf(nodes, 'bob.body > pivot.b'), 'fuse.breakage > pivot.breakage'));
  simulation.grab('bob', [0, -0.5, 0]);
  const breaksAt = (depth) => {
    simulation.moveGrab([0, -0.5 - depth, 0]);
    advance(simulation, 1);
    return Boolean(simulation.read('pivot.broken'));
  };
  expect([0.5, 1.5].map(breaksAt)).toEqual([false, true]);
});

describe('what is tied together collides', () => {
  const tied = (type, position) => {
    const bodies = { gate: { type: 'body', position: [0, 3, 0] }, crate: { type: 'body', position } };
    const nodes = { world: { type: 'world', ground: true }, ...bodies, tie: { type } };
    return wire(rigOf(nodes), 'crate.body > tie.b', 'gate.body > tie.a');
  };

  test('a body lands on the one that it is roped to', () => {
    const sim = advance(simulate(tied('rope', [0, 0.5, 0])), 2);
    expect(sim.read('gate.position')[1]).toBeCloseTo(1.5, 1);
  });

  test.each([
    ['spring', [0, 0.5, 0], true],
    ['pulley', [2, 3, 0], true],
    ['rope', [0, 2.5, 0], undefined],
    ['rod', [0, 0.5, 0], undefined],
  ])('a %s to a body at %j', (type, position, collide) => {
    expect(paramsOf(tied(type, position), 'tie').collide).toBe(collide);
  });
});

describe('a flag wired to a number', () => {
  const winch = (speed) =>
    rigOf(
      { load: bead([0, -2, 0]), rope: { type: 'rope' }, winch: { type: 'motor', speed }, key: { type: 'key' } },
      'load.body > rope.b',
      'winch.motor > rope.motor',
    );
  const WIRE = { from: 'key.down', to: 'winch.speed' };

  test('switches the typed value on and off, and tells the player what it works', () => {
    const rig = switchedValue(winch(-0.25), WIRE);
    const sim = advance(simulate(rig), 1);
    expect(sim.read('rope.length')).toBeCloseTo(2);
    sim.setKey('Space', true);
    expect(advance(sim, 2).read('rope.length')).toBeCloseTo(1.5);
    expect(describeScene(rig).controls[0].label).toBe('winch speed');
    expect(rig.nodes).toHaveLength(winch(-0.25).nodes.length);
  });

  test('takes a Select where its key works another number already', () => {
    const first = switchedValue(setParams(winch(-0.25), ['rope'], { damping: 3 }), WIRE);
    const both = switchedValue(first, { from: 'key.down', to: 'rope.damping' });
    const sim = simulate(both);
    sim.setKey('Space', true);
    expect(['key', 'select'].map((id) => advance(sim, 0.1).read(`${id}.value`))).toEqual([-0.25, 3]);
  });

  test('names its key after the load, if it is wired to Attach', () => {
    const rig = connect(winch(0), { from: 'key.down', to: 'rope.attach' });
    expect(describeScene(rig).controls[0].label).toBe('attach load');
  });

  test.each([0, 1, undefined])('needs nothing between where the number is %s', (speed) => {
    expect(switchedValue(winch(speed), WIRE)).toBeUndefined();
  });
});

test('copies get labels of their own', () => {
  const tower = setLabel(rigOf({ tower: { type: 'body' } }), 'tower', 'Tower');
  const two = insertRig(tower, tower).rig;
  expect(insertRig(two, two).rig.nodes.map(({ label }) => label)).toEqual(['Tower', 'Tower 2', 'Tower 3', 'Tower 4']);
});

test.each([
  ['rope', false],
  ['slider', true],
])('whether a breakage on a %s offers a torque: %s', (type, offered) => {
  const nodes = { load: bead([0, 1, 0]), joint: { type }, fuse: { type: 'breakage' } };
  const { inputs } = viewRig(rigOf(nodes, 'load.body > joint.b', 'fuse.breakage > joint.breakage')).node('fuse');
  expect(inputs.find(({ name }) => name === 'torque').applies).toBe(offered);
});

test.each([
  ['gate', 'rope', 'winch gate'],
  ['door', 'hinge', 'turn door'],
  ['body', 'slider', 'move body'],
])('a key for the motor of a %s on a %s is listed as "%s"', (id, type, label) => {
  const nodes = { [id]: bead([0, -2, 0]), [type]: { type }, motor: { type: 'motor' }, key: { type: 'key' } };
  const rig = rigOf(nodes, `${id}.body > ${type}.b`, `motor.motor > ${type}.motor`, 'key.down > motor.enabled');
  expect(describeScene(rig).controls[0].label).toBe(label);
});

test('a servo’s card shows its cap, and a spring’s its extension', () => {
  const view = viewRig(rigOf({ servo: { type: 'motor', mode: 'servo' }, spring: { type: 'spring' } }));
  const shown = (sockets) => sockets.filter(({ onCard }) => onCard).map(({ name }) => name);
  expect(shown(view.node('servo').inputs)).toEqual(expect.arrayContaining(['target', 'speed', 'maxForce']));
  expect(shown(view.node('spring').outputs)).toContain('extension');
});
