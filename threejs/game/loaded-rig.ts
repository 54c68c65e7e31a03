// The public types of `loadRig`. Whatever is here must keep working in every later release.
import type { AnimationMixer, Camera, Group, Object3D, Vector3 } from 'three';
import type { Problem } from '../../nodes/problem.ts';
import type { RigSimulation } from '../../nodes/simulation/rig-simulation.ts';
import type { RagdollOptions } from '../characters/ragdoll.ts';

/** A game's own skinned character. */
export interface RigCharacter extends RagdollOptions {
  /** Holds the mesh and its bones, in the rest pose. It is added to the rig's `object`, so its position is in rig space. */
  readonly model: Object3D;
  /** The rig updates it at every step, so do not update it yourself. */
  readonly mixer?: AnimationMixer;
}

/** For `loadRig`. */
export interface LoadOptions {
  /**
   * The game's own objects that the rig collides with, by ids that are free. Each becomes a body where it stands. One with
   * a `mass`, in kg, is loose and collides by its hull. Any other is static, and collides by its triangles.
   */
  readonly bodies?: Readonly<Record<string, { readonly object: Object3D; readonly mass?: number }>>;
  /** By the id of the ragdoll that each drives. One that is not in the rig is added to it. */
  readonly characters?: Readonly<Record<string, RigCharacter>>;
  /** The most seconds that one `update` runs, so that a slow frame does not make the next one slower. Default: 0.1. */
  readonly maxDelta?: number;
  /** Hears of each problem that is found while loading. Without it they go to `console.warn`. */
  readonly onProblem?: (problem: Problem) => void;
}

/** For a loaded rig's `bind`. */
export interface BindOptions {
  /** Keeps the object where it now is in relation to the body. Otherwise its origin and axes become the body's. */
  readonly keepOffset?: boolean;
  /** Goes on drawing the body's own shape or model. */
  readonly showBody?: boolean;
}

/** A node that listens to the player. */
export interface RigControl {
  readonly id: string;
  readonly label: string;
  /** The `type` of the `PlayerInput` that works it. */
  readonly type: 'key' | 'knob' | 'button' | 'gamepad' | 'pointer';
  /** The `KeyboardEvent.code` of each key that it listens to. */
  readonly keys: readonly string[];
  /** Of a knob. */
  readonly range?: { readonly min: number; readonly max: number; readonly step: number };
}

/** Bodies are named by their ids. `null` is the ground, or for a joint the world. */
export interface BodyPair {
  readonly a: string | null;
  readonly b: string | null;
}

/** A joint has broken, and let go of `a` and `b`. */
export interface BreakEvent extends BodyPair {
  /** The id of the joint. */
  readonly joint: string;
  /** In the world space of the three.js scene. */
  readonly point: Vector3;
  /** The load in the step that broke it, in N and N·m. */
  readonly force: number;
  readonly torque: number;
}

/** Two things have begun to press on each other. */
export interface ContactEvent extends BodyPair {
  /** In the world space of the three.js scene. */
  readonly point: Vector3;
  /** From a towards b, in the same space. */
  readonly normal: Vector3;
  /** How hard they met, in N·s. */
  readonly impulse: number;
  /** How fast they were closing along the normal, in m/s, whatever they weigh. It is 0 for what starts at rest. */
  readonly speed: number;
}

/** What a listener is given, by the name of the event. */
export interface RigEvents {
  /** A joint has broken. */
  break: BreakEvent;
  /** Two things have begun to press on each other. */
  contact: ContactEvent;
  /** They have been apart for a twentieth of a second. */
  separate: BodyPair;
  /** A step has been taken. It is the place for rules that must not depend on the frame rate. */
  step: { readonly time: number };
}

/** What `listenToKeys` needs of a window or an element. */
export interface KeySource {
  addEventListener(type: string, listener: (event: object) => void): void;
  removeEventListener(type: string, listener: (event: object) => void): void;
}

/** A running rig, and the three.js objects that show it. */
export interface LoadedRig {
  /** Add it to a scene, under any parent. Its own frame is the rig's space, so it may be moved, turned and scaled. */
  readonly object: Group;
  /** For readings, parameters, gamepads, the pointer, grabs and snapshots. `update` steps it. */
  readonly simulation: RigSimulation;
  /** Of the file, the models and the run. */
  readonly problems: readonly Problem[];
  /** The ids of all bodies, with those that are yet to be spawned. */
  readonly bodyIds: readonly string[];
  readonly controls: readonly RigControl[];

  /** Call once a frame, with the seconds since the last. It takes the fixed steps that are due, and draws between the last two. */
  update(seconds: number): void;

  /** An empty object that rides on a body, for a camera to follow or a lamp to be added to. It is hidden while the body is absent. */
  body(id: string): Object3D;
  /** Moves an object with a body, in the place of the body's own look, whatever its parent. Returns a function that undoes it. */
  bind(id: string, object: Object3D, options?: BindOptions): () => void;
  /** Puts a camera where the rig's author left theirs, or else where it sees the whole rig. Returns the point that it looks at. */
  aimCamera(camera: Camera): Vector3;

  /** Feeds the rig its keys from a window, which is the default, or an element. Returns a function that stops it. */
  listenToKeys(source?: KeySource): () => void;
  /** Presses or lets go of a key, by its `KeyboardEvent.code`. Returns whether the rig listens to it. */
  setKey(code: string, down: boolean): boolean;
  /** Turns a knob node. */
  setKnob(id: string, value: number): void;
  /** Presses or lets go of a button node. */
  setButton(id: string, down: boolean): void;

  /** Calls `listener` during `update`. Returns a function that stops it. */
  on<Name extends keyof RigEvents>(name: Name, listener: (event: RigEvents[Name]) => void): () => void;

  /** Goes back to time 0. Bindings and listeners stay. */
  restart(): void;
  /** Takes `object` out of the scene, stops all listening, and frees what the rig made. The game's own objects are not disposed. */
  dispose(): void;
}
