// The samples of all that is plotted or trailed. Once loaded it follows the run for good, in sight or not.
import { computed, ref, shallowReactive, watch } from 'vue';
import { trailKey } from '../../../nodes/document/watching.ts';
import { WORST_GAP, type Past } from '../../../nodes/readings/channels.ts';
import { Track } from '../../../nodes/readings/track.ts';
import { presentInput, watchRun } from '../../simulation/run.ts';
import { drawer, plots, trails } from '../state.ts';
import { attempt, studiedRig, Study } from '../study.ts';
import type { Change } from './sampler.ts';

/** In milliseconds. Scrubbing misses many stretches in a row, and one replay finds them all. */
const REPLAY_DELAY = 150;

let tracks = new Map<string, Track>();
const revision = ref(0);
let replay: { readonly control: AbortController; validUntil: number } | undefined;

/** The channels that lack some of their past. Unless it is being replayed, it could not be found. */
export const incomplete = shallowReactive(new Set<string>());
export const isReplaying = ref(false);

/** Resolves once every sample so far has arrived, and any replay is over. */
export async function tracksSettled(): Promise<void> {
  await presentInput();
  while (isReplaying.value) await new Promise((resolve) => watch(isReplaying, resolve, { once: true }));
}

/** Code that calls this runs again whenever there are new samples. */
export function trackOf(key: string): Track {
  void revision.value;
  return tracks.get(key) ?? new Track();
}

async function recover(missed: Past): Promise<void> {
  replay?.control.abort();
  const own = (replay = { control: new AbortController(), validUntil: Infinity });
  isReplaying.value = true;
  await attempt('The replay for the plots', own.control, async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, REPLAY_DELAY));
    signal.throwIfAborted();
    const rig = { ...studiedRig.value, recording: await presentInput() };
    const found = await new Study(signal).run('replayPast', rig, missed);
    found?.forEach((samples, i) => tracks.get(missed.keys[i])?.add(samples.filter(([time]) => time <= own.validUntil)));
    if (found) incomplete.clear();
    revision.value++;
  });
  if (replay === own) [isReplaying.value, replay] = [false, undefined];
}

function dropAfter(time: number): void {
  for (const track of tracks.values()) track.dropAfter(time);
  if (replay) replay.validUntil = Math.min(replay.validUntil, time);
  if (time >= 0) return;
  replay?.control.abort();
  [isReplaying.value, replay] = [false, undefined];
  incomplete.clear();
}

function receive(changes: readonly Change[]): void {
  for (const change of changes) {
    if ('key' in change) tracks.get(change.key)?.add(change.stretch);
    else if ('keys' in change) tracks = new Map(change.keys.map((key) => [key, tracks.get(key) ?? new Track()]));
    else if ('dropAfter' in change) dropAfter(change.dropAfter);
    else {
      for (const key of change.lacking) incomplete.add(key);
      void recover(change.missed);
    }
  }
  revision.value++;
}

/** As text, so that it changes only when they do. */
const wanted = computed(() =>
  JSON.stringify([...plots.value, ...trails.value.map(trailKey), ...(drawer.value === 'compare' ? [WORST_GAP] : [])]),
);

watch(wanted, (keys) => watchRun('plots', JSON.parse(keys), receive), { immediate: true });
