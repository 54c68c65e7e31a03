import type { Problem } from '../problem.ts';

export type Vector = readonly [x: number, y: number, z: number];
export type Reading = number | boolean | Vector;

export interface BodyState {
  readonly id: string;
  readonly mass: number;
  /** Of the body's origin. */
  readonly position: Vector;
  readonly quaternion: readonly [x: number, y: number, z: number, w: number];
}

declare const OPAQUE: unique symbol;

/** The whole state of a simulation. It survives `structuredClone`, and is good within one release. */
export interface Snapshot {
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
  /** An output, such as `pivot.position`. Throws when there is no such reading. */
  read(address: string): Reading;
  /** Changes a live parameter, such as `stop.max`, from the next step on. Throws when it cannot take the value. */
  set(address: string, value: number | boolean | string | Vector | null): void;
  /** `code` is a `KeyboardEvent.code`. A press lasts at least one step. */
  setKey(code: string, down: boolean): void;
  /** In the order of their ids. */
  bodies(): BodyState[];
  /** Takes hold of a dynamic body at a point in rig space, with a soft spring. */
  grab(body: string, point: Vector): void;
  /** Moves the point that the held body is pulled to. */
  moveGrab(point: Vector): void;
  releaseGrab(): void;
  /** Goes back to time 0, and forgets what `set` gave. Keys stay as they are held. */
  restart(): void;
  snapshot(): Snapshot;
  /** Goes back to a snapshot, and on from there with the same bits as before. */
  restore(snapshot: Snapshot): void;
}
