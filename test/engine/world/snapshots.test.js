import { expect, test } from 'vitest';
import { IDENTITY } from '../../../engine/math/quaternion.ts';
import { X_AXIS } from '../../../engine/math/vector.ts';
import { Lab, limit } from '../kit.js';
import { near } from '../near.js';
import { build, randomRig } from '../random-rigs.js';
import { workshop } from '../scenes.js';

function newWorkshop(solver) {
  const lab = new Lab({ ground: true, sleep: true, solver });
  workshop(lab);
  return lab;
}

/** What a user does to the workshop, by the step before which it is done. */
const MEDDLING = {
  20: (lab) => lab.grab(lab.bodies[3], lab.bodies[3].position),
  25: (lab) => lab.moveGrab([4, 5, 1]),
  40: (lab) => lab.joints[4].configure({ enabled: false }),
  50: (lab) => lab.joints[4].configure({ enabled: true, limits: [limit('rx', -0.1, 0.1)] }),
  60: (lab) => lab.releaseGrab(),
  70: (lab) => lab.bodies[1].configure({ motion: 'kinematic' }),
  75: (lab) => lab.bodies[1].configure({ motion: 'dynamic' }),
  90: (lab) => lab.joints[3].attach({ a: lab.bodies[0] }),
  100: (lab) => lab.configure({ gravity: [1, -8, 0], rate: 50 }),
  110: (lab) => lab.bodies[8].moveTo({ position: [-3, 0.25, 0], quaternion: IDENTITY }),
  120: (lab) => lab.joints[2].configure({ ratio: 0.2 }),
  130: (lab) => lab.bodies[4].applyForce([NaN, 0, 0]),
};

/** Takes a snapshot before each step, and goes on from each for a few, in the same world and in a fresh one. */
function checkSnapshots(make, steps, meddling = {}) {
  const lab = make();
  const history = Array.from({ length: steps }, (_, step) => {
    meddling[step]?.(lab);
    const snapshot = structuredClone(lab.snapshot());
    const before = lab.readings;
    lab.step();
    return { snapshot, before, after: lab.readings };
  });
  for (let from = steps - 1; from >= 0; from--) {
    const again = from % 5 === 1 ? make() : lab;
    again.restore(history[from].snapshot);
    expect(again.readings.join(), `restored to step ${from}`).toBe(history[from].before.join());
    for (let step = from; step < Math.min(steps, from + 3); step++) {
      if (step > from) meddling[step]?.(again);
      again.step();
      expect(again.readings.join(), `step ${step} from ${from}`).toBe(history[step].after.join());
    }
  }
}

test.each(['exact', 'soft', 'baumgarte'])('under %s, a snapshot of any moment goes on with the same bits', (solver) => {
  checkSnapshots(() => newWorkshop(solver), 140, MEDDLING);
});

test.each([3, 6, 7, 8])('so does one of random rig %i', (seed) => {
  checkSnapshots(() => build(randomRig(seed)), 40);
});

test('the workshop has a break, contacts and sleepers for those snapshots to catch', () => {
  const lab = newWorkshop();
  lab.run(1.2);
  expect([lab.joints[3].broken, lab.bodies[5].asleep, lab.contacts().length > 2]).toEqual([true, true, true]);
});

test('reading a world, and casting into it, changes nothing', () => {
  const [watched, alone] = [newWorkshop(), newWorkshop()];
  watched.run(2, () => [
    watched.readings,
    watched.contacts(),
    watched.snapshot(),
    watched.castRay([-9, 0.3, 0], X_AXIS, 99),
  ]);
  alone.run(2);
  expect(watched.readings).toEqual(alone.readings);
});

test('a snapshot of another rig is refused', () => {
  expect(() => new Lab().restore(newWorkshop().snapshot())).toThrow(/other bodies/);
});

test('a world that is built anew with one more body carries on where the old one was', () => {
  const old = newWorkshop();
  old.run(1.1);
  old.grab(old.bodies[3], old.bodies[3].position);
  const lab = new Lab(old.settings);
  lab.sphere(0.1, { position: [20, 0.1, 0] });
  workshop(lab);
  const pair = (olds, news) => new Map(olds.map((item, i) => [item, news[i]]));
  lab.continueFrom(old, pair(old.bodies, lab.bodies.slice(1)), pair(old.joints, lab.joints));
  expect(lab.grabbed.body).toBe(lab.bodies[4]);
  for (const world of [old, lab]) world.run(0.3);
  near(lab.time, old.time, 1e-12);
  old.bodies.forEach((body, i) => near(lab.bodies[i + 1].position, body.position, 1e-3, `body ${i}`));
  old.joints.forEach((joint, i) =>
    near([lab.joints[i].position(), +lab.joints[i].broken], [joint.position(), +joint.broken], 1e-3),
  );
});
