// Completes every lesson. Answers are measured in the run wherever they can be, so that each key is held to the engine,
// and what a step says afterwards is asserted along the way.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countFreedoms } from '../../../nodes/diagnosis/freedoms.ts';
import { parseRig } from '../../../nodes/index.ts';
import { closeTo, GRAVITY } from '../../nodes/rigs.js';
import { Student } from './student.js';

const FOLDER = new URL('../../../examples/lessons/', import.meta.url);
const NAMES = readdirSync(FOLDER).map((file) => file.replace('.rig.json', ''));

const near = (value, wanted, tolerance) => expect(value).toSatisfy(closeTo(wanted, tolerance));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const freedoms = (s, body) => countFreedoms(s.simulation).find(({ bodies }) => bodies.includes(body));
const nudge = (s) => s.drag('tile', [0.2, 0.2, 0], 0.3);

function periodOf(s, address) {
  const values = s.trace(address, 3);
  const peaks = [...values.keys()].filter((i) => values[i] > values[i - 1] && values[i] >= values[i + 1]);
  return (peaks[1] - peaks[0]) / s.simulation.rate;
}

const SOLUTIONS = {
  '01-first-rig': [
    (s) => s.drag('arm', [0, 1, 0]),
    (s) => s.add('hinge'),
    (s) => {
      s.wire('post.body', 'hinge.a').wire('arm.body', 'hinge.b');
      expect(Math.min(...s.trace('hinge.position', 2))).toBeLessThan(-150);
    },
    (s) => s.give('hinge', 'limit').wait(1.5),
    (s) => near(s.give('hinge', 'motor').wait(2).read('hinge.position'), 45, 0.1),
    (s) => s.answer(s.read('hinge.force')),
    (s) => {
      expect(s.give('hinge', 'breakage').wait(2).set('breakage.force', 80).wait(2).read('hinge.broken')).toBe(false);
      s.drag('arm', [1, 0.5, 0]);
    },
    (s) => {
      expect(s.set('breakage.force', 1000).wait(2).met).toEqual([true, false]);
      near(s.restart().wait(2).read('hinge.position'), 45, 0.1);
    },
  ],
  '02-freedoms': [
    (s) => nudge(s).answer(freedoms(s, 'tile').freedoms),
    (s) => nudge(s.retype('joint', 'hinge')).answer(3 - freedoms(s, 'tile').freedoms),
    (s) => {
      nudge(s.retype('joint', 'slider').set('joint.axis', [1, 0, 0])).answer('One slide and the turn');
      near(s.read('tile.position'), [0.5, 1.5, 0], 0.02);
    },
    (s) => nudge(s.retype('joint', 'free').set('world.planar', false)).answer(freedoms(s, 'tile').freedoms),
    (s) => nudge(s.retype('joint', 'ball')).answer(freedoms(s, 'tile').freedoms),
    (s) => nudge(s.retype('joint', 'hinge')).answer(6 - freedoms(s, 'tile').freedoms),
    (s) => s.retype('joint', 'cylindrical').open('freedoms').answer(freedoms(s, 'tile').freedoms),
  ],
  '03-point-constraint': [
    (s) => s.drag('bar', [0.3, 0, 0]).answer(s.matrix('pin').error.length),
    (s) => s.wait(6).answer(s.matrix('pin').impulse[1]),
    (s) => {
      near(s.set('world.rate', 120).wait(1).matrix('pin').impulse[1], GRAVITY / 60, 1e-3);
      s.answer('The impulse');
    },
    (s) => s.answer(s.matrix('pin').effectiveMass[1][1]).answer(s.matrix('pin').effectiveMass[0][0]),
    (s) => s.set('pin.anchor', [0, 1.4, 0]).answer(s.matrix('pin').effectiveMass[0][0]),
    (s) =>
      s
        .set('pin.anchor', [0, 2, 0])
        .retype('pin', 'hinge')
        .answer(6 - freedoms(s, 'bar').freedoms),
    (s) => {
      expect(s.set('world.solver', 'baumgarte').wait(1).met).toEqual([true, false]);
      s.drag('bar', [0.6, 0.5, 0], 1, [0, -0.5, 0]);
    },
  ],
  '04-rod-rope-spring': [
    (s) => s.answer(s.read('link.force')).drag('bob', [0.1, 0.3, 0]),
    (s) => s.retype('link', 'rope').drag('bob', [0, 0.5, 0]).answer(s.read('link.force')),
    (s) =>
      s
        .retype('link', 'spring')
        .set('link.stiffness', 100)
        .wait(6)
        .answer(s.read('link.position') - 1),
    (s) => s.set('link.frequency', 1.25).plot('link.position').restart().answer(periodOf(s, 'link.position')),
    (s) =>
      s
        .set('bob.mass', 8)
        .restart()
        .answer(`${periodOf(s, 'link.position').toFixed(1)} s`),
    (s) => {
      const distances = s.set('link.dampingRatio', 1).restart().trace('link.position', 3);
      near([Math.max(...distances), distances.at(-1)], [1.159, 1.159], 1e-3);
    },
    (s) => s.retype('link', 'rod').drag('bob', [0, -1, 0]).answer('The mouse joint'),
  ],
  '05-limits': [
    (s) => s.answer(s.read('rail.force')),
    (s) => s.drag('block', [0, 0.6, 0]).answer('Nothing'),
    (s) => s.set('stop.max', 0.3).drag('block', [0, 1.6, 0], 1.5),
    (s) =>
      s
        .set('stop.restitution', 0.5)
        .restart()
        .wait(0.5)
        .answer(1 + Math.max(...s.trace('rail.position', 1))),
    (s) =>
      s
        .set('stop.stiffness', 500)
        .set('stop.damping', 40)
        .wait(3)
        .answer(-1 - s.read('rail.position')),
    (s) => {
      expect(s.set('block.mass', 20).wait(6).met).toEqual([true, true, false]);
      s.set('stop.stiffness', 0).wait(3);
    },
  ],
  '06-motors': [
    (s) => s.set('motor.speed', 45).wait(2.5),
    (s) => s.plot('axle.effort').answer(Math.max(...s.trace('axle.effort', 8))),
    (s) => near(s.set('motor.maxForce', 20).restart().wait(15).read('axle.position'), 24, 0.5),
    (s) => s.open('why').set('motor.maxForce', 60).wait(3),
    (s) => s.set('motor.mode', 'servo').set('motor.target', 90).set('motor.maxForce', 200).restart().wait(3.5),
    (s) => {
      near(
        mean(s.set('motor.mode', 'spring').set('motor.speed', 0).set('motor.stiffness', 200).trace('axle.position', 4)),
        90 - 14,
        1,
      );
      s.answer('Below its target');
    },
    (s) => s.set('motor.damping', 51).restart().wait(3),
    (s) => s.set('motor.stiffness', 1000).wait(2),
  ],
  '07-loads-and-breakage': [
    (s) => s.answer(s.read('mount.force')),
    (s) => s.answer(s.read('mount.torque')),
    (s) => near(s.give('mount', 'breakage').set('breakage.torque', 150).wait(1).read('mount.load'), 0.62, 0.005),
    (s) => {
      expect(s.answer(11.4).set('block.mass', 11.4).wait(1).read('mount.broken')).toBe(false);
      s.set('block.mass', 11.5).wait(1);
    },
    (s) => s.set('block.mass', 5).restart().wait(1).press('drop').wait(1),
    (s) => s.remove('block').remove('glue').wire('lump.part', 'shelf.parts').set('shelf.mass', 15).wait(1),
    (s) => s.answer('A weld').answer('A compound'),
  ],
  '08-loops-gears-pulleys': [
    (s) => s.drag('coupler', [0.3, 0.3, 0]).answer(freedoms(s, 'coupler').freedoms + freedoms(s, 'rocker').freedoms),
    (s) => s.unmute('wrist').drag('crank', [0.2, 0, 0]).answer(freedoms(s, 'crank').freedoms),
    (s) => s.set('world.planar', false).open('freedoms').answer(freedoms(s, 'crank').redundant),
    (s) => s.unmute('gear').wait(1).answer(s.read('wheel-axle.speed')),
    (s) => s.set('gear.ratio', -0.25).wait(1).answer(s.read('pinion-axle.effort')),
    (s) =>
      s
        .set('right.mass', 3)
        .wait(0.5)
        .answer(s.read('right.speed') / 0.5),
    (s) => s.set('pulley.ratio', 2).set('right.mass', 4).restart().wait(1.5),
  ],
  '09-why-chains-are-hard': [
    (s) => {
      expect(s.drag('crate', [0, -1, 0]).read('bridge/pin-8.gap')).toBeLessThan(1e-4);
      s.answer('Hardly at all');
    },
    (s) => s.set('world.solver', 'baumgarte').wait(4),
    (s) => s.set('world.iterations', 16).wait(4),
    (s) => s.set('world.iterations', 4).set('world.substeps', 4).wait(4).answer('Substeps'),
    (s) => s.set('world.warmStart', true).wait(4),
    (s) => s.set('crate.mass', 400).wait(4),
    (s) => {
      expect(s.set('world.solver', 'exact').restart().open('compare').wait(2).read('bridge/pin-8.gap')).toBeLessThan(
        1e-4,
      );
      s.answer('Exact');
    },
  ],
  '10-ragdoll': [
    (s) => s.retype('elbow', 'hinge').drag('forearm', [0.2, 0.2, 0]),
    (s) => s.give('elbow', 'limit').set('limit.min', 0).set('limit.max', 145),
    (s) => s.give('shoulder', 'limit', 'coneLimit').set('cone-limit.swing', 80).drag('forearm', [0.7, 1.2, 0], 1.5),
    (s) => s.add('ragdoll').set('ragdoll.clip', 'walk').set('ragdoll.steer', 90).wait(3),
    (s) => s.wire('fall.down', 'ragdoll.goLimp').wait(1).press('fall').wait(0.5).answer('The momentum of its walk'),
    (s) => s.set('ragdoll.recoverAfter', 2).press('fall').wait(6),
    (s) => s.set('ragdoll.mode', 'powered').answer('Motors in the joints'),
  ],
};

test.each(NAMES)('%s: every check fails before its step is done, and passes after', (name) => {
  const { rig } = parseRig(readFileSync(new URL(`${name}.rig.json`, FOLDER)));
  expect(rig.steps.length).toSatisfy((count) => count >= 4 && count <= 8);
  expect(SOLUTIONS[name]).toHaveLength(rig.steps.length);
  const student = new Student(rig);
  rig.steps.forEach((step, index) => {
    expect([step.title, step.text, step.hint, step.outcome, step.checks[0]]).not.toContain(undefined);
    student.begin(step);
    expect(student.wait(2).met, `before "${step.title}"`).not.toContain(true);
    SOLUTIONS[name][index](student);
    expect(student.met, `after "${step.title}"`).not.toContain(false);
    expect(student.simulation.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  });
  expect(student.simulation.problems).toEqual([]);
});
