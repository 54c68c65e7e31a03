// In a worker: the rig under a classroom solver, kept level with the run.
import type { Rig } from '../../../nodes/document/rig.ts';
import { sampleOf, WORST_GAP, type Sample } from '../../../nodes/readings/channels.ts';
import { Follower } from '../../../nodes/readings/follower.ts';
import { INSTANT } from '../../../nodes/recording/playback.ts';
import type { Recording } from '../../../nodes/recording/recording.ts';
import { blendBack } from '../../../nodes/scene/blend.ts';
import type { Frame } from '../../../nodes/scene/frame.ts';
import type { Scene } from '../../../nodes/scene/scene.ts';

/** In milliseconds. A twin that is far behind shows how far it has got this often. */
const BUDGET = 80;

interface TwinReport {
  /** When it has changed. */
  readonly scene?: Scene;
  readonly frame: Frame;
  /** Of each joint. */
  readonly gaps: Float32Array;
  /** Earlier samples of the widest gap are void after this time. Then come the new ones. */
  readonly dropAfter: number;
  readonly stretch: Sample[];
  readonly isLevel: boolean;
}

export class Twin {
  private follower?: Follower;
  private sentScene?: Scene;
  /** Of the last step before the picture's time. */
  private earlier?: Frame;

  /** `now` is a clock in milliseconds. */
  constructor(private readonly now: () => number) {}

  /** `rig` is given when it has changed. The twin then starts again, and catches up. */
  follow(rig: Rig | undefined, recording: Recording | undefined, time: number): TwinReport {
    const began = this.now();
    if (rig) [this.follower, this.earlier] = [new Follower(rig), undefined];
    const follower = this.follower!;
    const { simulation } = follower;
    const parting = follower.listenTo(recording);
    const stretch = rig ? [sampleOf(simulation, WORST_GAP)] : [];
    const isAboutToPass = () => simulation.time < time - INSTANT && simulation.time + 1 / simulation.rate > time;

    let isLevel = true;
    if (isAboutToPass()) this.earlier = simulation.frame();
    for (const stepped of follower.goTo(time + 0.499 / simulation.rate)) {
      stretch.push(sampleOf(stepped, WORST_GAP));
      if (isAboutToPass()) this.earlier = simulation.frame();
      isLevel = simulation.time > time - INSTANT;
      if (!isLevel && this.now() - began > BUDGET) break;
    }

    const [scene, frame] = [simulation.scene(), simulation.frame()];
    const lead = (simulation.time - time) * simulation.rate;
    const { earlier } = this;
    if (earlier && lead > 0 && Math.abs(simulation.time - earlier.time - 1 / simulation.rate) < INSTANT) {
      blendBack(frame, earlier, lead);
    }
    const isNews = scene !== this.sentScene;
    this.sentScene = scene;
    const gaps = Float32Array.from(simulation.world.joints, ({ gap }) => gap);
    return { scene: isNews ? scene : undefined, frame, gaps, dropAfter: rig ? -1 : parting, stretch, isLevel };
  }
}
