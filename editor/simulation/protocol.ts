// The page asks and the worker answers, one request at a time. So neither can flood the other, however slow it is.
import type { Vec3 } from '../../engine/math/vector.ts';
import type { Rig, RigNode, Wire } from '../../nodes/document/rig.ts';
import type { Problem } from '../../nodes/problem.ts';
import type { Recording } from '../../nodes/recording/recording.ts';
import type { Frame } from '../../nodes/scene/frame.ts';
import type { Scene, SceneBody, SceneJoint } from '../../nodes/scene/scene.ts';
import type { PlayerInput } from '../../nodes/simulation/rig-simulation.ts';
import type { Milestone } from '../../nodes/timeline/milestones.ts';
import type { Reading } from '../state/live.ts';
import type { ListPatch } from './list-patch.ts';

export type Order =
  | { readonly do: 'open' | 'restart' | 'step' | 'step-back' | 'release' | 'drop-pose' }
  /** If the edit of this request sends bodies back to their start, a pose goes on showing where they were. */
  | { readonly do: 'keep-pose' }
  /** Goes to the last step at or before `time`. It may take several requests, and later orders wait for it. */
  | { readonly do: 'seek'; readonly time: number }
  /** Restarts with a recording as input. With none, the last run's input plays again beside its ghost. */
  | { readonly do: 'replay'; readonly recording?: Recording }
  | { readonly do: 'ghost'; readonly shown: boolean }
  | { readonly do: 'input'; readonly input: PlayerInput }
  | { readonly do: 'trigger'; readonly address: string }
  | { readonly do: 'grab'; readonly body: string; readonly point: Vec3 }
  /** Grabs a body of the posing copy. The limits of the joint `freed` are lifted, so that new ones can be shown. */
  | { readonly do: 'pose'; readonly body: string; readonly point: Vec3; readonly freed?: string }
  | { readonly do: 'pull'; readonly point: Vec3 };

export interface Request {
  /** When the rig has changed. It is applied before the orders. */
  readonly edit?: {
    readonly nodes: ListPatch<RigNode>;
    readonly wires: ListPatch<Wire>;
    readonly subrigs: { readonly names: readonly string[]; readonly definitions: ListPatch<Rig> };
  };
  readonly orders: readonly Order[];
  /** How much of the rig's time is to pass. Without it the run is paused. */
  readonly seconds?: number;
  /** How many milliseconds the steps may take. What does not fit is dropped, so a heavy rig runs slow. */
  readonly budget: number;
  /** The nodes whose readings are wanted in this answer. */
  readonly read?: readonly string[];
  readonly questions?: readonly { readonly name: string; readonly query: unknown }[];
  /** The watchers whose settings have changed. One with none is stopped. */
  readonly watch?: readonly { readonly name: string; readonly settings: unknown }[];
}

/** What on-demand code gave, or why it could not. */
export type Outcome = { readonly value: unknown } | { readonly failure: string };

export interface TimelineState {
  /** In seconds: the earliest time that can be reached, how far the run has got, and how far its input goes. */
  readonly start: number;
  readonly end: number;
  readonly length: number;
  readonly isSeeking: boolean;
  /** No recorded input lies ahead. */
  readonly isLive: boolean;
  readonly canReplay: boolean;
  readonly hasRunBefore: boolean;
  readonly showsGhost: boolean;
}

export interface Report {
  readonly timeline: TimelineState & {
    /** When they have changed. */
    readonly milestones?: ListPatch<Milestone>;
    /** Why some recorded input had no place in the rig. */
    readonly leftOut?: string;
  };
  /** The run before, at the time of the frame. Its bodies are given when they have changed. */
  readonly ghost?: { readonly bodies?: ListPatch<SceneBody>; readonly poses: Frame['poses'] };
  readonly scene?: Omit<Scene, 'bodies' | 'joints'> & {
    readonly bodies: ListPatch<SceneBody>;
    readonly joints: ListPatch<SceneJoint>;
  };
  /** Between the last two steps, while the rig plays. */
  readonly frame: Frame;
  readonly readings?: ReadonlyMap<string, Reading>;
  /** When they have changed: those that only a run can find. */
  readonly problems?: readonly Problem[];
  /** How much of the rig's time passed, in how many steps, and what those took. */
  readonly seconds: number;
  readonly steps: number;
  readonly milliseconds: number;
  /** `moving` until the posed bodies have caught up with the pointer. */
  readonly pose?: 'moving' | 'still';
  /** In the order of the questions. */
  readonly answers?: readonly Outcome[];
  /** By the name of the watcher. */
  readonly watched?: ReadonlyMap<string, Outcome>;
}

export type Answer = Report | { readonly failure: string };
