import type { Rig } from '../document/rig.ts';
import { INSTANT, Playback } from '../recording/playback.ts';
import type { Recording } from '../recording/recording.ts';
import type { RigSnapshot } from '../simulation/rig-simulation.ts';
import { Simulation } from '../simulation/simulation.ts';
import { sameValue } from '../values/same-value.ts';

const MOST_SNAPSHOTS = 32;

/** When the first action is done that is not the same in both. */
function divergence(a: Recording | undefined, b: Recording | undefined): number {
  const timeOf = (of: Recording | undefined, index: number) =>
    of?.actions[index] ? of.actions[index].step / of.rate : Infinity;
  let index = 0;
  while (a?.actions[index] && sameValue(a.actions[index], b?.actions[index]) && a.rate === b?.rate) index++;
  return Math.min(timeOf(a, index), timeOf(b, index));
}

/** Keeps a simulation at the time of another run and on its input, wherever that run jumps and however it branches. */
export class Follower {
  readonly simulation: Simulation;
  private recording?: Recording;
  private snapshots: RigSnapshot[];
  /** In seconds, between snapshots. It doubles whenever they are too many. */
  private spacing = 0.5;

  constructor(rig: Rig) {
    this.simulation = new Simulation(rig);
    this.snapshots = [this.simulation.snapshot()];
  }

  /** Returns the time after which what it did before is void, which is `Infinity` if there is none. */
  listenTo(recording: Recording | undefined): number {
    const parting = divergence(this.recording, recording);
    this.recording = recording;
    this.snapshots = this.snapshots.filter(({ time }) => time < parting + INSTANT);
    if (this.simulation.time > parting + INSTANT) this.simulation.restore(this.snapshots.at(-1)!);
    return parting;
  }

  /** Goes to the step nearest to `time`, and yields after each that it takes. The caller may stop it at any. */
  *goTo(time: number): Generator<Simulation> {
    const { simulation, recording } = this;
    const halfStep = () => 0.5 / simulation.rate;
    const start = this.snapshots.findLast((snapshot) => snapshot.time <= time + halfStep())!;
    if (simulation.time > time + halfStep() || start.time > simulation.time) simulation.restore(start);
    const actions = recording?.actions.filter(({ step }) => step / recording.rate > simulation.time - INSTANT) ?? [];
    const playback = new Playback(simulation, recording && { ...recording, actions });
    while (simulation.time < time - halfStep()) {
      playback.step();
      this.remember();
      yield simulation;
    }
  }

  private remember(): void {
    if (this.simulation.time < this.snapshots.at(-1)!.time + this.spacing) return;
    this.snapshots.push(this.simulation.snapshot());
    if (this.snapshots.length <= MOST_SNAPSHOTS) return;
    this.snapshots = this.snapshots.filter((_, index) => index % 2 === 0);
    this.spacing *= 2;
  }
}
