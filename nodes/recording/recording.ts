// What a player did in a run, step by step. Runs are deterministic, so a rig and a recording give the run back.
import type { JsonObject } from '../document/rig.ts';
import type { PlayerInput, Vec3 } from '../simulation/rig-simulation.ts';

/** Anything that a player does to a run. */
export type Action =
  | PlayerInput
  /** `point` is in the body's own frame, so the same spot is held wherever an edit has left the body. */
  | { readonly type: 'grab'; readonly body: string; readonly point: Vec3 }
  /** Where the held body is pulled to, in rig space. */
  | { readonly type: 'move'; readonly point: Vec3 }
  | { readonly type: 'release' }
  | { readonly type: 'trigger'; readonly address: string }
  | { readonly type: 'set'; readonly address: string; readonly value: number | boolean | string | Vec3 };

/** It is done once `step` steps have been taken, before the next one. */
export type RecordedAction = Action & { readonly step: number; readonly unknown?: JsonObject };

export interface Recording {
  /** Steps a second. A rig that runs at another rate gets each action at the same time. */
  readonly rate: number;
  /** How long the run was. */
  readonly steps: number;
  /** In the order in which they are done. */
  readonly actions: readonly RecordedAction[];
  readonly unknown?: JsonObject;
}

/** In seconds. */
export const lengthOf = ({ steps, rate }: Recording): number => steps / rate;
