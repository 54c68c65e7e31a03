// All that is kept of one run: what was done to it, and snapshots from which any moment can be reached by stepping.
import type { Rig } from '../document/rig.ts';
import { INSTANT } from '../recording/playback.ts';
import type { Action } from '../recording/recording.ts';
import type { SavedState } from '../simulation/simulation.ts';
import type { Holding } from './holding.ts';
import { Milestones } from './milestones.ts';
import { shelve, type RigChange } from './rig-change.ts';
import { sizeOf } from './size-of.ts';

/** Two tapes are kept, of this run and of the one before, and together they stay well within 200 MB. */
const TAPE_BYTES = 85e6;
/** The part of it that input and edits may take. Beyond that the start of the run is forgotten. */
const EVENT_SHARE = 0.25;
const MOST_CHECKPOINTS = 600;
/** In seconds: the least time between checkpoints, and how far from the cursor they may lie twice as far apart. */
const SPACING = 0.5;
const NEAR = 30;

export interface Timed<What = Action> {
  readonly time: number;
  readonly what: What;
}

export interface Checkpoint {
  readonly time: number;
  /** How many of the tape's events had happened. */
  readonly events: number;
  /** Its rigs are shelved. The start of a run needs none, as it is built from the rig. */
  readonly state?: { readonly simulation: SavedState; readonly peaks: Float64Array; readonly holding: Holding };
}

/** Input that has yet to be played, and when the run that it is taken from ended. */
export interface Script {
  readonly actions: readonly Timed[];
  readonly until: number;
}

export const NO_SCRIPT: Script = { actions: [], until: 0 };

const weigh = (event: Timed<Action | RigChange>): number =>
  event.what.type === 'edit' ? sizeOf({ time: event.time }) + event.what.bytes : sizeOf(event);

export class Tape {
  /** The rig at time 0, shelved. */
  readonly rig: Rig;
  events: Timed<Action | RigChange>[] = [];
  milestones = new Milestones();
  /** How far the run has got. */
  end = 0;
  /** How many actions of the script have become events. */
  private played = 0;
  private checkpoints: Checkpoint[] = [{ time: 0, events: 0 }];
  /** What each checkpoint takes beyond what it shares with the one before. */
  private sizes = [0];
  private eventBytes = 0;

  constructor(
    rig: Rig,
    private script = NO_SCRIPT,
    private readonly budget = TAPE_BYTES,
  ) {
    this.rig = shelve(rig);
  }

  /** The earliest time that can be reached. */
  get start(): number {
    return this.checkpoints[0].time;
  }

  /** Where the tape or its script ends, whichever is later. */
  get length(): number {
    return Math.max(this.end, this.script.until);
  }

  get bytes(): number {
    return this.sizes.reduce((sum, size) => sum + size, this.eventBytes);
  }

  /** The player's part, from the event `first` on, with the rest of the script. */
  input(first = 0): Script {
    const done = this.events.slice(first).filter((event): event is Timed => event.what.type !== 'edit');
    return { actions: [...done, ...this.script.actions.slice(this.played)], until: this.length };
  }

  /** Takes the next action of the script, if its time has come. */
  nextDue(time: number): Action | undefined {
    const action = this.script.actions.at(this.played);
    if (!action || action.time > time + INSTANT) return undefined;
    if (++this.played === this.script.actions.length) [this.script, this.played] = [{ ...this.script, actions: [] }, 0];
    return action.what;
  }

  record(time: number, what: Action | RigChange): void {
    this.events.push({ time, what });
    this.eventBytes += weigh({ time, what });
  }

  takeBackLast(): void {
    this.eventBytes -= weigh(this.events.pop()!);
  }

  /** Edits since the last step had no part in the run, and must have none when its ghost runs on past the end. */
  takeBackLateEdits(): void {
    const kept = this.checkpoints.at(-1)!.events;
    const isLate = ({ time, what }: Timed<Action | RigChange>, index: number) =>
      index >= kept && what.type === 'edit' && time > this.end - INSTANT;
    for (const event of this.events.filter(isLate)) this.eventBytes -= weigh(event);
    this.events = this.events.filter((event, index) => !isLate(event, index));
  }

  /** The last one at or before `time`. */
  checkpointAt(time: number): Checkpoint {
    return this.checkpoints[this.indexAt(time)];
  }

  /** Large checkpoints are taken seldom, since most would only be thinned out again. */
  wantsCheckpoint(time: number): boolean {
    const index = this.indexAt(time);
    const spacing = Math.max(SPACING, (NEAR * this.sizes[index]) / this.budget);
    const next = this.checkpoints.at(index + 1)?.time ?? Infinity;
    return time - this.checkpoints[index].time > spacing - INSTANT && next - time > spacing / 2;
  }

  keep(checkpoint: Checkpoint): void {
    const index = this.indexAt(checkpoint.time) + 1;
    this.checkpoints.splice(index, 0, checkpoint);
    this.sizes.splice(index, 0, 0);
    this.measure(index);
    this.measure(index + 1);
    while (this.checkpoints.length > 1 && (this.bytes > this.budget || this.checkpoints.length > MOST_CHECKPOINTS))
      this.remove(this.leastMissed(checkpoint.time));
  }

  get hasTooManyEvents(): boolean {
    return this.eventBytes > EVENT_SHARE * this.budget;
  }

  /** Forgets the start of the run until its events fit. `present` is of its end. Returns how many events went. */
  forgetStart(present: Checkpoint): number {
    this.checkpoints.push(present);
    this.sizes.push(0);
    this.measure(this.sizes.length - 1);
    let gone = 0;
    // A tenth more than is needed goes, so that this is seldom done.
    while (this.checkpoints.length > 1 && this.eventBytes > 0.9 * EVENT_SHARE * this.budget) {
      this.remove(0);
      for (; gone < this.checkpoints[0].events; gone++) this.eventBytes -= weigh(this.events[gone]);
    }
    this.events = this.events.slice(gone);
    this.checkpoints = this.checkpoints.map((each) => ({ ...each, events: each.events - gone }));
    return gone;
  }

  /** A tape that is this one up to `time` and its first `events` events, and goes on with `script`. */
  branch(time: number, events: number, script: Script): Tape {
    const tape = new Tape(this.rig, script, this.budget);
    const kept = this.indexAt(time) + 1;
    tape.events = this.events.slice(0, events);
    tape.eventBytes = tape.events.reduce((sum, event) => sum + weigh(event), 0);
    tape.checkpoints = this.checkpoints.slice(0, kept);
    tape.sizes = this.sizes.slice(0, kept);
    tape.milestones = this.milestones.upTo(time);
    tape.end = time;
    return tape;
  }

  private indexAt(time: number): number {
    return Math.max(
      0,
      this.checkpoints.findLastIndex((each) => each.time < time + INSTANT),
    );
  }

  /** The one that leaves the smallest gap, where a gap counts for less the farther it is from the cursor. */
  private leastMissed(cursor: number): number {
    const { checkpoints } = this;
    let [least, found] = [Infinity, 1];
    for (let i = 1; i < checkpoints.length; i++) {
      const gap = (checkpoints.at(i + 1)?.time ?? Infinity) - checkpoints[i - 1].time;
      const loss = gap / (NEAR + Math.abs(checkpoints[i].time - cursor));
      if (loss < least) [least, found] = [loss, i];
    }
    return found;
  }

  private remove(index: number): void {
    this.checkpoints.splice(index, 1);
    this.sizes.splice(index, 1);
    this.measure(index);
  }

  private measure(index: number): void {
    if (index >= this.checkpoints.length) return;
    const earlier = index > 0 ? this.checkpoints[index - 1].state : undefined;
    // The first snapshot has the nodes and the wires of the start, unless they have been edited.
    const shared = earlier ?? { simulation: { rig: this.rig, built: this.rig } };
    this.sizes[index] = sizeOf(this.checkpoints[index].state, shared);
  }
}
