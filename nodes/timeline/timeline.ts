import { EMPTY_RIG, type Rig } from '../document/rig.ts';
import { lengthOf, type Action, type Recording } from '../recording/recording.ts';
import { NO_SUBRIGS, subrigsNeededBy } from '../subrigs/names.ts';
import { holdingAfter, isDeliberate, type Holding } from './holding.ts';
import { Playhead, type Listener } from './playhead.ts';
import { changeBetween } from './rig-change.ts';
import { NO_SCRIPT, Tape, type Script } from './tape.ts';

export interface TimelineListener extends Pick<Listener, 'leftOut'> {
  notice?(event: 'step' | 'edit' | 'seek' | 'restart' | 'branch'): void;
}

/**
 * The run of a rig that is being edited and played with, and the run before it. The past is never changed: input or
 * an edit before the end of the run starts a new course from there.
 */
export class Timeline {
  playhead: Playhead;
  /** The run that the last restart, or edit of the past, left behind. */
  before?: Tape;
  /** The document, which the run at an earlier moment may not have caught up with. */
  private rig = EMPTY_RIG;
  /** What the player holds, whatever the run is being told. */
  private hands: Holding = new Map();
  /** When the present course began. */
  private since = 0;

  /** `budget` is the most bytes that each of the two runs may keep. */
  constructor(
    private readonly listener: TimelineListener = {},
    private readonly budget?: number,
  ) {
    this.playhead = new Playhead(new Tape(EMPTY_RIG));
  }

  /** The run that there is something to say about: this one, unless it has yet to take a step of its own. */
  get latest(): Tape {
    const { tape } = this.playhead;
    return tape.end > this.since ? tape : (this.before ?? tape);
  }

  open(rig: Rig): void {
    [this.rig, this.before, this.hands] = [whatRuns(rig), undefined, new Map()];
    this.begin(NO_SCRIPT);
  }

  restart(): void {
    this.retire();
    this.begin(NO_SCRIPT);
  }

  /** Restarts with a recording as input, or else with the input of the latest run. With no input it is a fresh run. */
  replay(recording?: Recording): void {
    const script = recording ? scriptOf(recording) : this.latest.input();
    this.retire();
    this.begin(script.actions.length > 0 ? script : NO_SCRIPT);
  }

  step(): void {
    if (this.playhead.isLive) this.playhead.hold(this.hands);
    this.playhead.step();
  }

  /** While recorded input plays, only a deliberate action counts, and the player takes over with it. */
  act(action: Action): void {
    const { playhead } = this;
    if (!playhead.isLive && isDeliberate(action)) {
      playhead.branch(NO_SCRIPT);
      this.since = 0;
      this.listener.notice?.('branch');
      if (changeBetween(playhead.simulation.rigs.rig, this.rig)) playhead.edit(this.rig);
    }
    this.hands = holdingAfter(this.hands, action);
    if (!playhead.isLive) return;
    playhead.act(action);
    playhead.hold(this.hands);
  }

  /** Lets go of the body that the player holds, if there is one. */
  letGo(): void {
    if (this.hands.has('grab')) this.act({ type: 'release' });
  }

  /** The input that lies ahead is kept, and plays again on the edited rig. Returns whether a future was left behind. */
  edit(document: Rig): boolean {
    const rig = whatRuns(document);
    if (!changeBetween(this.rig, rig)) return false;
    this.rig = rig;
    const { playhead } = this;
    const leavesFuture = !playhead.isAtEnd;
    if (leavesFuture) this.retire();
    if (playhead.time === 0) this.begin(playhead.tape.input());
    else {
      if (leavesFuture) {
        playhead.branch(playhead.inputAhead);
        this.since = playhead.time;
        this.listener.notice?.('branch');
      }
      playhead.edit(rig);
    }
    return leavesFuture;
  }

  /** What the player did in the latest run. Undefined if that was nothing, or if its start has been forgotten. */
  input(): Recording | undefined {
    const { actions, until } = this.latest.input();
    if (actions.length === 0 || this.latest.start > 0) return undefined;
    const { rate } = this.playhead.simulation;
    const stepAt = (time: number) => Math.round(time * rate);
    return { rate, steps: stepAt(until), actions: actions.map(({ time, what }) => ({ ...what, step: stepAt(time) })) };
  }

  private retire(): void {
    if (this.latest.end === 0) return;
    this.before = this.latest;
    this.before.takeBackLateEdits();
  }

  private begin(script: Script): void {
    this.playhead = new Playhead(new Tape(this.rig, script, this.budget), this.listener);
    this.since = 0;
    this.listener.notice?.('restart');
    this.playhead.catchUp();
    if (this.playhead.isLive) this.playhead.hold(this.hands);
  }
}

/** Without the sub-rigs that it does not use, whose edits would only fill the tape. */
function whatRuns(rig: Rig): Rig {
  const { subrigs = NO_SUBRIGS } = rig;
  return { ...rig, subrigs: new Map(subrigsNeededBy(rig, subrigs).map((name) => [name, subrigs.get(name)!])) };
}

const scriptOf = (recording: Recording): Script => ({
  actions: recording.actions.map((what) => ({ time: what.step / recording.rate, what })),
  until: Math.max(lengthOf(recording), (recording.actions.at(-1)?.step ?? 0) / recording.rate),
});
