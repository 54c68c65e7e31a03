import type { Rig } from '../document/rig.ts';
import { perform } from '../recording/perform.ts';
import { INSTANT } from '../recording/playback.ts';
import type { Action } from '../recording/recording.ts';
import type { SceneJoint } from '../scene/scene.ts';
import { Simulation, type SavedState } from '../simulation/simulation.ts';
import { actionsBetween, holdingAfter, isDeliberate, type Holding } from './holding.ts';
import { PeakLoads } from './peak-loads.ts';
import { applyChange, changeBetween, shelve, unshelve, type RigChange } from './rig-change.ts';
import type { Checkpoint, Script, Tape } from './tape.ts';

export interface Listener {
  notice?(event: 'step' | 'edit' | 'seek'): void;
  /** An action of the script had no place in the rig. */
  leftOut?(action: Action, cause: string): void;
}

/** In metres, or in parts of a quaternion. A body that has only settled moves by less when it starts again. */
const LEAST_JUMP = 0.01;

const posesIn = (simulation: Simulation): Map<string, number[]> =>
  new Map(simulation.bodies().map(({ id, position, quaternion }) => [id, [...position, ...quaternion]]));

/**
 * A simulation at some moment of a tape. Before the tape's end it does again what the tape says was done, and so gives
 * the same bits. At the end it records.
 */
export class Playhead {
  simulation: Simulation;
  readonly peaks = new PeakLoads();
  private joints: readonly SceneJoint[] = [];
  private holding: Holding = new Map();
  /** How many of the tape's events have happened. */
  private done = 0;
  /** The state before the tape's last event, while that is an edit which the next one may replace. */
  private beforeEdit?: SavedState;

  /** It stands at the start of the tape. Call `catchUp` for what happens in that instant. */
  constructor(
    public tape: Tape,
    private readonly listener: Listener = {},
  ) {
    this.simulation = new Simulation(unshelve(tape.rig));
    this.follow();
    if (tape.start > 0) this.restore(tape.checkpointAt(0));
  }

  get time(): number {
    return this.simulation.time;
  }

  /** Nothing that has been recorded lies ahead. */
  get isAtEnd(): boolean {
    return this.time > this.tape.end - INSTANT;
  }

  /** No script lies ahead either: the run is the player's. */
  get isLive(): boolean {
    return this.time > this.tape.length - INSTANT;
  }

  /** The input that lies ahead. */
  get inputAhead(): Script {
    return this.tape.input(this.done);
  }

  step(): void {
    const { simulation, tape, isAtEnd } = this;
    this.beforeEdit = undefined;
    simulation.step();
    this.peaks.note(simulation.world);
    if (isAtEnd) {
      tape.end = this.time;
      tape.milestones.look(simulation.world, this.joints);
      if (this.holding.size > 0) tape.milestones.markInput(this.time);
    }
    if (tape.wantsCheckpoint(this.time)) tape.keep(this.checkpoint());
    this.listener.notice?.('step');
    this.catchUp();
  }

  /** Does all that the tape and its script have for this instant. */
  catchUp(): void {
    const { tape, time } = this;
    while (this.done < tape.events.length && tape.events[this.done].time < time + INSTANT)
      this.apply(tape.events[this.done++].what);
    if (!this.isAtEnd) return;
    for (let action = tape.nextDue(time); action; action = tape.nextDue(time)) {
      const cause = this.act(action);
      if (cause !== undefined) this.listener.leftOut?.(action, cause);
    }
  }

  /** Heads for the last step at or before `target`, by at least one step. Returns whether it has arrived. */
  seek(target: number, hasTime: () => boolean): boolean {
    const checkpoint = this.tape.checkpointAt(target);
    if (this.time > Math.max(target, checkpoint.time) + INSTANT || this.time < checkpoint.time - INSTANT) {
      this.restore(checkpoint);
      this.listener.notice?.('seek');
      this.catchUp();
    }
    const isShort = () => this.time + 1 / this.simulation.rate < target + INSTANT;
    while (isShort()) {
      this.step();
      if (!hasTime()) break;
    }
    return !isShort();
  }

  /** Leaves the tape as it is, and goes on from here on a new one. */
  branch(script: Script): void {
    this.tape = this.tape.branch(this.time, this.done, script);
    this.tape.milestones.look(this.simulation.world, this.joints, false);
  }

  /** Does and records an action, at the end of the tape. Returns why the rig has no place for it, if it has none. */
  act(action: Action): string | undefined {
    this.beforeEdit = undefined;
    if (isDeliberate(action)) this.tape.milestones.markInput(this.time);
    return this.record(action);
  }

  /** Takes hold and lets go until the run holds what the player does. */
  hold(wanted: Holding): void {
    if (wanted.size + this.holding.size === 0) return;
    for (const action of actionsBetween(this.holding, wanted)) this.act(action);
  }

  /** Follows and records an edit, at the end of the tape. */
  edit(rig: Rig): void {
    const { simulation, tape, time } = this;
    const node = changeBetween(simulation.rigs.rig, rig)?.nodes.items.at(0)?.id;
    // A drag in a paused run makes hundreds of edits in one instant. From the second on, each replaces the last.
    const last = tape.events.at(-1);
    if (this.beforeEdit && last) {
      simulation.restore(this.beforeEdit);
      tape.takeBackLast();
      this.done--;
      this.follow();
    } else if (last?.what.type === 'edit' && last.time === time) this.beforeEdit = simulation.snapshot();

    const change = changeBetween(simulation.rigs.rig, rig);
    tape.milestones.markEdit(time, node);
    if (change) return this.recordEdit(change);
    this.beforeEdit = undefined;
    this.listener.notice?.('edit');
  }

  /** Bodies that jump back while the clock stays would look like a fault, so the edit's mark owns up to it. */
  private recordEdit(change: RigChange): void {
    const { simulation, tape, time } = this;
    if (time === 0) return void this.record(change);
    const { world } = simulation;
    const before = posesIn(simulation);
    this.record(change);
    if (simulation.world === world) return;
    const hasJumped = [...posesIn(simulation)].some(([id, pose]) =>
      before.get(id)?.some((value, i) => Math.abs(value - pose[i]) > LEAST_JUMP),
    );
    if (hasJumped) tape.milestones.markRestart();
  }

  private record(what: Action | RigChange): string | undefined {
    const { tape } = this;
    tape.record(this.time, what);
    this.done++;
    const cause = this.apply(what);
    if (tape.hasTooManyEvents) {
      this.done -= tape.forgetStart(this.checkpoint());
      this.beforeEdit = undefined;
    }
    return cause;
  }

  private apply(what: Action | RigChange): string | undefined {
    if (what.type !== 'edit') {
      this.holding = holdingAfter(this.holding, what);
      return perform(this.simulation, what);
    }
    this.simulation.update(applyChange(this.simulation.rigs.rig, what));
    this.follow();
    this.listener.notice?.('edit');
    return undefined;
  }

  private follow(): void {
    const scene = this.simulation.scene();
    this.joints = scene.joints;
    this.peaks.follow(scene);
  }

  private checkpoint(): Checkpoint {
    const saved = this.simulation.snapshot();
    const simulation = { ...saved, built: shelve(saved.built), rig: shelve(saved.rig) };
    return {
      time: this.time,
      events: this.done,
      state: { simulation, peaks: this.peaks.snapshot(), holding: this.holding },
    };
  }

  private restore({ events, state }: Checkpoint): void {
    const inUse = Object.values(this.simulation.rigs);
    if (state) {
      const built = unshelve(state.simulation.built, inUse);
      const saved: SavedState = { ...state.simulation, built, rig: unshelve(state.simulation.rig, [built, ...inUse]) };
      this.simulation.restore(saved);
    } else this.simulation = new Simulation(unshelve(this.tape.rig, inUse));
    this.follow();
    this.peaks.restore(state?.peaks);
    this.holding = state?.holding ?? new Map();
    this.done = events;
    this.beforeEdit = undefined;
  }
}
