// A world's whole state as plain data that can be cloned. What is left out (mechanisms, factorisations, the broad
// phase's tree) follows from what is in, so a restored world goes on with the same bits.
import type { Assembly } from './assembly.ts';
import type { Body } from '../bodies/body.ts';
import type { BodySettings } from '../bodies/definition.ts';
import * as Store from '../bodies/store.ts';
import type { CollisionSnapshot } from '../collision/collisions.ts';
import { AXIS_STRIDE, START } from '../joints/measuring/axes.ts';
import type { JointSettings } from '../joints/definition.ts';
import type { Joint } from '../joints/joint.ts';
import type { WorldSettings } from './settings.ts';

interface JointState {
  readonly settings: JointSettings;
  readonly slots: readonly [number, number];
  readonly attached: boolean;
  readonly broken: boolean;
  readonly frames: readonly number[];
  readonly starts: readonly number[];
  readonly own: readonly number[];
  readonly laws: readonly (readonly number[])[];
  readonly load: readonly number[];
}

/** Good for a world that was built the same way, in the same release. */
export interface WorldSnapshot {
  /** @internal */
  readonly settings: WorldSettings;
  /** @internal */
  readonly epoch: number;
  /** @internal */
  readonly steps: number;
  /** @internal */
  readonly store: Float64Array;
  /** @internal */
  readonly bodies: readonly BodySettings[];
  /** @internal */
  readonly frozen: readonly number[];
  /** @internal The grab comes last. */
  readonly joints: readonly JointState[];
  /** @internal */
  readonly broken: readonly number[];
  /** @internal */
  readonly cables: readonly Float64Array[];
  /** @internal */
  readonly collisions: CollisionSnapshot;
}

export function takeSnapshot(world: Assembly): WorldSnapshot {
  return {
    settings: world.settings,
    epoch: world.epoch,
    steps: world.steps,
    store: world.store.save(),
    bodies: world.bodies.map(({ settings }) => settings),
    frozen: world.frozen.map(({ index }) => index),
    joints: [...world.joints, world.grab].map(stateOf),
    broken: world.broken.map(({ index }) => index),
    cables: world.cables.map(({ state }) => state.slice()),
    collisions: world.collisions.snapshot(),
  };
}

export function restoreSnapshot(world: Assembly, snapshot: WorldSnapshot): void {
  const joints = [...world.joints, world.grab];
  if (snapshot.bodies.length !== world.bodies.length || snapshot.joints.length !== joints.length) {
    throw new RangeError('This snapshot is of a world with other bodies or joints.');
  }
  world.settings = snapshot.settings;
  world.epoch = snapshot.epoch;
  world.steps = snapshot.steps;
  world.broken.splice(0, Infinity, ...snapshot.broken.map((index) => joints[index]));
  world.frozen.length = 0;
  world.bodies.forEach((body, i) => {
    body.settings = snapshot.bodies[i];
    body.frozen = false;
    world.linkage.outdate(body, false);
  });
  for (const index of snapshot.frozen) {
    world.bodies[index].frozen = true;
    world.frozen.push(world.bodies[index]);
  }
  // Linking wakes bodies and makes laws forget, so the numbers go in after it.
  joints.forEach((joint, i) => {
    const state = snapshot.joints[i];
    joint.settings = state.settings;
    restoreHold(world, joint, state, world.bodyIn(state.slots[0]), world.bodyIn(state.slots[1]));
  });
  world.store.restore(snapshot.store);
  joints.forEach((joint, i) => restoreMemory(joint, snapshot.joints[i]));
  world.cables.forEach(({ state }, i) => state.set(snapshot.cables[i]));
  world.sleep.recall();
  world.collisions.restore(snapshot.collisions);
}

/** Gives bodies and joints of a newly built world the state of their likes in an old one. They keep their own settings. */
export function carryOver(
  world: Assembly,
  old: Assembly,
  bodies: ReadonlyMap<Body, Body>,
  joints: ReadonlyMap<Joint, Joint>,
): void {
  world.epoch = old.time;
  world.steps = 0;
  const { data } = world.store;
  for (const [from, to] of bodies) {
    const copy = (field: number, size: number): void =>
      data.set(old.store.data.subarray(from.at + field, from.at + field + size), to.at + field);
    copy(Store.POSITION, Store.INVERSE_MASS);
    copy(Store.JOURNEY, 8);
    to.applySettings();
    to.wake();
    world.collisions.moved(to.slot);
  }
  const carried: [Joint, JointState][] = [];
  for (const [from, to] of [...joints, [old.grab, world.grab]]) {
    const [a, b] = [from.a, from.b].map((body) => body && bodies.get(body));
    if (a === undefined || b === undefined) continue;
    const state = stateOf(from);
    restoreHold(world, to, state, a, b);
    carried.push([to, state]);
  }
  for (const [joint, state] of carried) restoreMemory(joint, state);
}

function stateOf(joint: Joint): JointState {
  return {
    settings: joint.settings,
    slots: [joint.a?.slot ?? 0, joint.b?.slot ?? 0],
    attached: joint.attached,
    broken: joint.broken,
    frames: [...joint.frames],
    starts: Array.from({ length: joint.axes.length / AXIS_STRIDE }, (_, i) => joint.axes[i * AXIS_STRIDE + START]),
    own: joint.saveOwn(),
    laws: joint.laws.list.map((law) => law.save()),
    load: joint.load.save(),
  };
}

function restoreHold(world: Assembly, joint: Joint, state: JointState, a: Body | null, b: Body | null): void {
  joint.attached = state.attached;
  joint.broken = state.broken;
  joint.frames.set(state.frames);
  joint.setBodies(a, b);
  joint.restoreOwn(state.own);
  joint.refreshLaws();
  world.relink(joint);
}

function restoreMemory(joint: Joint, state: JointState): void {
  const { axes } = joint;
  for (let i = 0; i * AXIS_STRIDE < axes.length; i++) axes[i * AXIS_STRIDE + START] = state.starts.at(i) ?? 0;
  if (state.laws.length === joint.laws.list.length) joint.laws.list.forEach((law, i) => law.restore(state.laws[i]));
  joint.load.restore(state.load);
}
