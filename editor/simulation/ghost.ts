import { INSTANT } from '../../nodes/recording/playback.ts';
import type { Frame } from '../../nodes/scene/frame.ts';
import { Playhead } from '../../nodes/timeline/playhead.ts';
import type { Tape } from '../../nodes/timeline/tape.ts';
import { blendBack } from '../../nodes/scene/blend.ts';

/** The run before, played again in step with the picture. Past its end it runs on, with nobody at the controls. */
export class Ghost {
  readonly playhead: Playhead;
  /** Its frame a step ago, while the picture lies between the two. */
  private earlier?: Frame;

  constructor(tape: Tape) {
    this.playhead = new Playhead(tape, { notice: (event) => event === 'step' || (this.earlier = undefined) });
    this.playhead.catchUp();
  }

  /** Heads for the first step at or after `time`. Returns whether it has arrived. */
  reach(time: number, hasTime: () => boolean): boolean {
    const { playhead } = this;
    if (time < playhead.time + INSTANT && time > (this.earlier?.time ?? playhead.time) - INSTANT) return true;
    this.earlier = undefined;
    if (playhead.isLive) playhead.hold(new Map());
    if (!playhead.seek(time, hasTime)) return false;
    if (playhead.time < time - INSTANT) {
      this.earlier = playhead.simulation.frame();
      playhead.step();
    }
    return true;
  }

  posesAt(time: number): Frame['poses'] {
    const [frame, { earlier }] = [this.playhead.simulation.frame(), this];
    if (earlier) blendBack(frame, earlier, Math.max(0, (frame.time - time) / (frame.time - earlier.time)));
    return frame.poses;
  }
}
