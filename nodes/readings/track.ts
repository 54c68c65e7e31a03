import { INSTANT } from '../recording/playback.ts';
import type { Sample } from './channels.ts';

/** About half an hour at 60 steps a second. */
const MOST_SAMPLES = 120_000;

/** The samples of one channel, in the order of their times. */
export class Track {
  samples: Sample[] = [];

  /** The index of the first sample at `time` or later. */
  indexAt(time: number): number {
    let [low, high] = [0, this.samples.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.samples[middle][0] < time - INSTANT) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The last sample that is no later than `time`. */
  at(time: number): Sample | undefined {
    return this.samples[this.indexAt(time + 2 * INSTANT) - 1];
  }

  between(from: number, to: number): Sample[] {
    return this.samples.slice(this.indexAt(from), this.indexAt(to + 2 * INSTANT));
  }

  /** Takes the samples of successive steps, in place of any that it has of that stretch of time. */
  add(stretch: readonly Sample[]): void {
    if (stretch.length === 0) return;
    const later = this.samples.splice(this.indexAt(stretch.at(-1)![0] + 2 * INSTANT));
    this.samples.length = this.indexAt(stretch[0][0]);
    for (const part of [stretch, later]) for (const sample of part) this.samples.push(sample);
    if (this.samples.length > MOST_SAMPLES) this.samples = this.samples.slice(-0.9 * MOST_SAMPLES);
  }

  dropAfter(time: number): void {
    this.samples.length = this.indexAt(time + 2 * INSTANT);
  }
}
