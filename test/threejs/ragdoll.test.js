import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { AnimationMixer, Group, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { parseRig, simulate } from '../../nodes/index.ts';
import { bindRagdoll, fitRagdoll } from '../../threejs/index.ts';
import { rigOf } from '../nodes/rigs.js';
import { makeCharacter, NAMINGS, whereIs } from './test-character.js';

/** The segment that starts at each bone. */
const JOINTS = {
  head: 'neck',
  armLeft: 'left-shoulder',
  forearmRight: 'right-elbow',
  handLeft: 'left-wrist',
  thighRight: 'right-hip',
  shinLeft: 'left-knee',
  footRight: 'right-ankle',
};

function bound(naming, params = {}, options = undefined) {
  const character = makeCharacter(naming);
  const { model, bones, clip } = character;
  model.position.set(2, 0, -1);
  model.rotation.y = 0.7;
  const level = rigOf({ world: { type: 'world', ground: true }, hero: { type: 'ragdoll', ...params } });
  const sim = simulate(fitRagdoll(level, 'hero', model, options));
  const binding = bindRagdoll(sim, 'hero', model, options);
  const mixer = new AnimationMixer(model);
  mixer.clipAction(clip).play();
  function play(steps, afterStep) {
    for (let i = 0; i < steps; i++) {
      mixer.update(1 / 60);
      binding.readBones();
      sim.step();
      binding.writeBones();
      afterStep?.();
    }
  }
  function misfit() {
    const distances = Object.entries(JOINTS).map(([bone, id]) => {
      const { b, localFrameB } = sim.subjectOf(`hero/${id}`);
      const [x, y, z, w] = b.quaternion;
      return new Vector3(...localFrameB.position)
        .applyQuaternion({ x, y, z, w })
        .add(new Vector3(...b.position))
        .distanceTo(whereIs(bones[bone]));
    });
    return Math.max(...distances);
  }
  return { ...character, sim, play, misfit, places: () => Object.values(bones).map(whereIs) };
}

const farthest = (these, those) => Math.max(...these.map((place, i) => place.distanceTo(those[i])));

describe.each(Object.keys(NAMINGS))('a character with the names of %s', (tool) => {
  test('drives the bodies while animated, and is driven by them when limp', () => {
    const { sim, play, misfit, bones } = bound(NAMINGS[tool]);
    play(40, () => expect(misfit()).toBeLessThan(0.02));
    expect(sim.read('hero.speed')).toBeCloseTo(1.5, 0);
    sim.set('hero.goLimp', true);
    play(100, () => expect(misfit()).toBeLessThan(0.02));
    expect(whereIs(bones.head).y).toBeLessThan(0.5);
    expect(sim.problems).toEqual([]);
  });
});

test('shapes are fitted to the skin', () => {
  const { sim } = bound();
  const shapeOf = (id) => sim.scene().bodies.find(({ node }) => node === `hero/${id}`).parts[0].shape;
  expect(shapeOf('left-thigh').radius).toBeCloseTo(0.075, 3);
  expect(shapeOf('right-forearm').radius).toBeCloseTo(0.04, 3);
  expect(shapeOf('left-foot').size.map((edge) => Math.round(100 * edge))).toEqual([10, 8, 26]);
});

test('no bone jumps as it goes limp or recovers, and it ends in its animation', () => {
  const [hero, twin] = [bound(undefined, { blendTime: 1 }), bound()];
  for (const each of [hero, twin]) each.play(20);
  hero.sim.set('hero.goLimp', true);
  for (const each of [hero, twin]) each.play(1);
  expect(farthest(hero.places(), twin.places())).toBeLessThan(0.01);

  for (const each of [hero, twin]) each.play(159);
  const lying = hero.places();
  hero.sim.set('hero.recover', true);
  for (const each of [hero, twin]) each.play(1);
  expect(farthest(hero.places(), lying)).toBeLessThan(0.01);
  for (const each of [hero, twin]) each.play(62);
  expect(farthest(hero.places(), twin.places())).toBeLessThan(1e-6);
});

test('a limp arm leaves the other bones to the animation', () => {
  const [hero, twin] = [bound(undefined, { limpParts: ['leftUpperArm'] }), bound()];
  for (const each of [hero, twin]) each.play(5);
  hero.sim.set('hero.goLimp', true);
  for (const each of [hero, twin]) each.play(40);
  const apart = (bone) => whereIs(hero.bones[bone]).distanceTo(whereIs(twin.bones[bone]));
  expect(apart('handLeft')).toBeGreaterThan(0.1);
  expect(Math.max(apart('handRight'), apart('footLeft'), apart('head'))).toBeLessThan(1e-9);
});

test('what is missing is listed, and can be named', () => {
  const odd = (row, side) => (row === 8 || row === 5 ? `Bone${row}${side}` : NAMINGS.unreal(row, side));
  expect(() => fitRagdoll(rigOf({}), 'hero', new Group())).toThrow('no skeleton');
  expect(() => bound(odd)).toThrow('No bone was found for: head, left forearm, right forearm.');
  const bones = { head: 'Bone5', leftForearm: 'Bone8Left', rightForearm: 'Bone8Left' };
  expect(() => bound(odd, {}, { bones })).toThrow('each needs its own: left forearm, right forearm.');
  const { play, misfit } = bound(odd, {}, { bones: { ...bones, rightForearm: 'Bone8Right' } });
  play(10);
  expect(misfit()).toBeLessThan(0.02);
});

test('a character with no hands or feet has 11 segments', () => {
  const bones = { leftHand: '', rightHand: '', leftFoot: '', rightFoot: '' };
  const { sim, play } = bound(undefined, {}, { bones });
  play(5);
  expect(sim.bodies()).toHaveLength(11);
  expect(sim.problems).toEqual([]);
});

test('the example in the manual runs', () => {
  const page = readFileSync(new URL('../../docs/ragdolls.md', import.meta.url), 'utf8');
  const code = /```js\n(.*?)```/s.exec(page)[1].replace(/^import .*$/gm, '');
  const { model, clip, bones } = makeCharacter();
  const levelText =
    '{ "format": "rigwright", "version": 1, "nodes": [{ "id": "world", "type": "world", "params": { "ground": true } }] }';
  const scope = { AnimationMixer, parseRig, simulate, bindRagdoll, fitRagdoll, model, clip, levelText };
  const { step, onHit } = runInNewContext(`${code}; ({ step, onHit })`, scope);
  for (let i = 0; i < 150; i++) {
    if (i === 30) onHit();
    step();
  }
  expect(whereIs(bones.head).y).toBeLessThan(0.5);
});
