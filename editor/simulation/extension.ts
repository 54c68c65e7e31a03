// What on-demand code in the simulation's worker is given, and what it gives back. All that crosses must be cloneable.
import type { Rig } from '../../nodes/document/rig.ts';
import type { Recording } from '../../nodes/recording/recording.ts';
import type { Simulation } from '../../nodes/simulation/simulation.ts';
import type { QUESTIONS, WATCHERS } from './on-demand.ts';

/** The run at the timeline's cursor. Look, but do not touch: experiment on `simulation.fork(rig)`. */
export interface Present {
  readonly simulation: Simulation;
  /** The rig as it was at this moment of the run. */
  readonly rig: Rig;
  /** What the player has done in the run, if anything. */
  input(): Recording | undefined;
}

export interface Question {
  answer(present: Present, query: never): unknown;
}

export type RunEvent =
  /** The run begins anew, at time 0. */
  | 'restart'
  /** The rig has changed. The world, and the order of its bodies and joints, may be new. */
  | 'edit'
  /** The run has jumped to another time. The world may be new. What was seen at any time still holds. */
  | 'seek'
  /** The run takes another course from here: what was seen after this time is void. */
  | 'branch';

export interface Watcher<Settings, Data> {
  /** Called first, and whenever the page's settings change. */
  configure(settings: Settings, present: Present): void;
  /** After every step. After a seek, steps that were seen before come again, with the same bits. */
  step?(present: Present): void;
  notice?(event: RunEvent, present: Present): void;
  /** Once for each frame that the page gets. With `undefined` the page is told nothing. */
  report(present: Present): Data | undefined;
}

export interface WatcherModule {
  watcher(): Watcher<never, unknown>;
}

type Loaded<Load> = Load extends () => Promise<infer Module> ? Module : never;

export type QuestionName = keyof typeof QUESTIONS;
type Answerer<Name extends QuestionName> = Extract<Loaded<(typeof QUESTIONS)[Name]>, Question>['answer'];
export type QueryOf<Name extends QuestionName> = Parameters<Answerer<Name>>[1];
export type AnswerTo<Name extends QuestionName> = ReturnType<Answerer<Name>>;

export type WatcherName = keyof typeof WATCHERS;
type Made<Name extends WatcherName> = ReturnType<Extract<Loaded<(typeof WATCHERS)[Name]>, WatcherModule>['watcher']>;
export type SettingsOf<Name extends WatcherName> = Parameters<Made<Name>['configure']>[0];
export type DataOf<Name extends WatcherName> = NonNullable<ReturnType<Made<Name>['report']>>;
