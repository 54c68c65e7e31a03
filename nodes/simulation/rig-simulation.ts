// The public types of a run. Whatever is here must keep working in every later release.
import type { Problem } from '../problem.ts';

/** A point or a direction. Y is up, and axes are right-handed. */
export type Vec3 = readonly [x: number, y: number, z: number];

/** The value of an output: a number, a flag or a vector. */
export type Reading = number | boolean | Vec3;

/** Where a body is, in rig space. */
export interface BodyState {
  readonly id: string;
  readonly mass: number;
  /** Of the body's origin. */
  readonly position: Vec3;
  readonly quaternion: readonly [x: number, y: number, z: number, w: number];
}

/** One thing that a player does. It is plain data, so a list of them with their steps is a recording. */
export type PlayerInput =
  /** `code` is a `KeyboardEvent.code`. */
  | { readonly type: 'key'; readonly code: string; readonly down: boolean }
  /** `node` is the id of a button or a knob. */
  | { readonly type: 'button'; readonly node: string; readonly down: boolean }
  | { readonly type: 'knob'; readonly node: string; readonly value: number }
  /** `control` is `leftX`, `leftY`, `rightX` or `rightY`, from -1 to 1, or a button such as `a`, from 0 to 1. Pads count from 1. */
  | { readonly type: 'gamepad'; readonly control: string; readonly value: number; readonly pad?: number }
  /** The line from the eye through the pointer, in rig space. */
  | { readonly type: 'pointer'; readonly origin: Vec3; readonly direction: Vec3; readonly down: boolean };

declare const OPAQUE: unique symbol;

/** The whole state of a simulation. It survives `structuredClone`, and is good within one release. */
export interface RigSnapshot {
  readonly time: number;
  readonly [OPAQUE]?: never;
}

/** A running rig. Values are in the units of the file: metres, kilograms, seconds, newtons and degrees. */
export interface RigSimulation {
  /** What is wrong with the rig, errors first. A node with an error is left out, with what depends on it. */
  readonly problems: readonly Problem[];
  /** In seconds. */
  readonly time: number;
  /** Steps a second. */
  readonly rate: number;
  /** Advances by 1 / `rate` seconds. */
  step(): void;
  /** An output, such as `pivot.position`. Throws when there is no such reading. `read<number>` says which kind you expect. */
  read<Kind extends Reading = Reading>(address: string): Kind;
  /** Changes a live parameter, such as `stop.max`, from the next step on. Throws when it cannot take the value. */
  set(address: string, value: number | boolean | string | Vec3 | null): void;
  /** Gives the next step something that the player does. A press lasts at least one step. Throws on nonsense. */
  send(input: PlayerInput): void;
  /** Short for sending a key. */
  setKey(code: string, down: boolean): void;
  /** Those that are present, in the order of their ids. */
  bodies(): BodyState[];
  /** Takes hold of a dynamic body at a point in rig space, with a soft spring. */
  grab(body: string, point: Vec3): void;
  /** Moves the point that the held body is pulled to. */
  moveGrab(point: Vec3): void;
  /** Lets go of the held body, which keeps its velocity. */
  releaseGrab(): void;
  /** Goes back to time 0, and forgets what `set` gave. Keys stay as they are held. */
  restart(): void;
  /** Saves all state, that of logic nodes too. */
  snapshot(): RigSnapshot;
  /** Goes back to a snapshot, and on from there with the same bits as before. */
  restore(snapshot: RigSnapshot): void;
}
