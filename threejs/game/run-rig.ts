// Puts together the parts of a loaded rig.
import { Group } from 'three';
import { analyze } from '../../nodes/analysis/analyze.ts';
import { labelAdvice } from '../../nodes/analysis/suggest-node.ts';
import type { Rig } from '../../nodes/document/rig.ts';
import type { Problem } from '../../nodes/problem.ts';
import { Simulation } from '../../nodes/simulation/simulation.ts';
import { findKeyCode } from '../../nodes/values/key-codes.ts';
import { quote } from '../../nodes/values/names.ts';
import type { Outfit } from '../models/outfits.ts';
import { segmentsOf } from '../models/worn-models.ts';
import { Character } from '../characters/character.ts';
import { withRagdoll } from '../characters/ragdoll.ts';
import { aimCamera } from './aim-camera.ts';
import { controlOf, listenToKeys } from './controls.ts';
import { Events } from './events.ts';
import { FixedSteps } from './fixed-steps.ts';
import { Followers } from './followers.ts';
import type { KeySource, LoadedRig, LoadOptions } from './loaded-rig.ts';
import { withOwnBodies } from './own-bodies.ts';
import { Picture } from './picture.ts';
import { checkObject, checkOptions, noSuch } from './refusals.ts';
import { SteppedCharacter } from '../characters/stepped-character.ts';

export function runRig(rig: Rig, outfits: Outfit[], ofLoading: Problem[], options: LoadOptions): LoadedRig {
  const { bodies = {}, characters: given = {}, maxDelta = 0.1 } = options;
  if (!(maxDelta > 0)) throw new Error(`maxDelta is ${quote(maxDelta)}, but it must be a number of seconds above 0.`);
  rig = withOwnBodies(rig, bodies);
  const object = Object.assign(new Group(), { name: rig.name ?? 'rig' });
  for (const [id, character] of Object.entries(given)) {
    checkObject(`The model of the character "${id}"`, character?.model);
    checkOptions('A character', character, ['model', 'mixer', 'bones']);
    object.add(character.model);
    rig = withRagdoll(rig, id, new Character(character.model, character.bones));
  }

  const simulation = new Simulation(rig);
  const steps = new FixedSteps(simulation);
  let moment = steps.moment();
  const [bodyIds, jointIds] = [moment.scene.bodies, moment.scene.joints].map((all) => all.map(({ node }) => node));
  const controls = moment.scene.controls.map(controlOf);
  const keys = new Set(controls.flatMap((control) => control.keys));
  const characters = Object.entries(given).map(([id, each]) => new SteppedCharacter(simulation, id, each, object));
  const skinned = Object.keys(given).flatMap(segmentsOf);
  const picture = new Picture(outfits.filter(({ id }) => !Object.hasOwn(given, id)));
  const followers = new Followers(object, bodyIds);
  const events = new Events(simulation, object, { bodies: bodyIds, joints: jointIds });
  const keyListeners = new Set<() => void>();
  let isDisposed = false;

  function step(): void {
    for (const character of characters) character.beforeStep();
    events.beforeStep();
    simulation.step();
    for (const character of characters) character.afterStep();
    events.afterStep();
  }

  function show(): void {
    if (isDisposed) return;
    moment = steps.moment();
    picture.show(moment, new Set([...skinned, ...followers.covered]));
    followers.follow(moment);
    for (const character of characters) character.show(steps.lag);
  }

  function checkAlive(): void {
    if (isDisposed) throw new Error('This rig has been disposed. Call loadRig for a new one.');
  }

  function known(nouns: [string, string], id: string, ids: readonly string[]): string {
    if (ids.includes(id)) return id;
    const { nodes } = analyze(rig);
    const candidates = ids.flatMap((each) => nodes.get(each) ?? []);
    throw noSuch('The rig', nouns, id, ids, labelAdvice(String(id), candidates));
  }

  const bodyId = (id: string): string => known(['body', 'bodies'], id, bodyIds);

  function controlId(type: 'knob' | 'button', id: string): string {
    const ids = controls.flatMap((control) => (control.type === type ? control.id : []));
    return known([type, `${type}s`], id, ids);
  }

  function setKey(name: string, down: boolean): boolean {
    const code = findKeyCode(String(name)) ?? name;
    if (keys.has(code)) simulation.setKey(code, down);
    return keys.has(code);
  }

  for (const [id, body] of Object.entries(bodies))
    followers.bind(bodyId(id), body.object, { keepOffset: true }, moment);
  object.add(picture);
  show();

  return {
    object,
    simulation,
    bodyIds,
    controls,
    get problems() {
      return [...simulation.problems, ...ofLoading];
    },
    update(seconds) {
      checkAlive();
      if (!Number.isFinite(seconds))
        throw new Error(`update takes the seconds since the last frame, but was given ${quote(seconds)}.`);
      // A frame's timestamp can be earlier than the clock that was read before it.
      steps.advance(Math.min(Math.max(seconds, 0), maxDelta), step);
      show();
    },
    body: (id) => followers.rider(bodyId(id), moment),
    bind(id, mesh, how = {}) {
      checkAlive();
      return followers.bind(bodyId(id), mesh, how, moment);
    },
    aimCamera(camera) {
      checkObject('The camera', camera);
      return aimCamera(camera, rig.camera, moment, object);
    },
    listenToKeys(source = globalThis as unknown as KeySource) {
      checkAlive();
      const stop = listenToKeys(source, setKey);
      keyListeners.add(stop);
      return stop;
    },
    setKey,
    setKnob: (id, value) => simulation.send({ type: 'knob', node: controlId('knob', id), value }),
    setButton: (id, down) => simulation.send({ type: 'button', node: controlId('button', id), down }),
    on: (name, listener) => events.on(name, listener),
    restart() {
      simulation.restart();
      steps.reset();
      events.forget();
      show();
    },
    dispose() {
      isDisposed = true;
      steps.reset();
      for (const stop of keyListeners) stop();
      for (const part of [events, followers, picture]) part.release();
      object.removeFromParent().clear();
    },
  };
}
