// In the simulation's worker: samples some channels at every step.
import { pastOf, sampleOf, type Past, type Sample } from '../../../nodes/readings/channels.ts';
import type { Present, Watcher } from '../../simulation/extension.ts';

/** To be applied in order. */
export type Change =
  /** The channels that are sampled from now on. */
  | { readonly keys: readonly string[] }
  /** Of successive steps. */
  | { readonly key: string; readonly stretch: Sample[] }
  | { readonly dropAfter: number }
  /** The channels in `lacking` did not see all the steps before this moment. */
  | { readonly missed: Past; readonly lacking: readonly string[] };

const BEFORE_THE_START = -1;

export function watcher(): Watcher<readonly string[], Change[]> {
  /** For each channel, the latest time that it was sampled at. */
  let reached = new Map<string, number>();
  let changes: Change[] = [];
  const open = new Map<string, Sample[]>();

  function add(key: string, sample: Sample): void {
    if (!open.has(key)) changes.push({ key, stretch: open.set(key, []).get(key)! });
    open.get(key)!.push(sample);
  }

  function sample({ simulation }: Present): void {
    const { time, rate } = simulation;
    const lacking: string[] = [];
    for (const [key, until] of reached) {
      if (time <= until) continue;
      if (until < 0 ? time > 0 : time - until > 1.5 / rate) {
        lacking.push(key);
        // An empty sample keeps a line from being drawn across what is not known.
        if (until >= 0) add(key, [until + 1 / rate]);
      }
      add(key, sampleOf(simulation, key));
      reached.set(key, time);
    }
    if (lacking.length > 0) changes.push({ missed: pastOf(simulation, [...reached.keys()]), lacking });
  }

  function dropAfter(time: number): void {
    open.clear();
    changes.push({ dropAfter: time });
    for (const [key, until] of reached) reached.set(key, Math.min(until, time));
  }

  return {
    configure(keys, present) {
      changes.push({ keys });
      reached = new Map(keys.map((key) => [key, reached.get(key) ?? BEFORE_THE_START]));
      sample(present);
    },
    step: sample,
    notice(event, present) {
      const { time } = present.simulation;
      if (event === 'restart' || (event === 'edit' && time === 0)) dropAfter(BEFORE_THE_START);
      else if (event === 'branch') dropAfter(time);
      sample(present);
    },
    report() {
      const news = changes;
      changes = [];
      open.clear();
      return news.length > 0 ? news : undefined;
    },
  };
}
