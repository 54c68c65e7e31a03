// The samples of all that is plotted or trailed. Once loaded it follows the run for good, in sight or not.
import { computed, ref, watch } from 'vue';
import { trailKey } from '../../../nodes/document/watching.ts';
import { WORST_GAP, type Past } from '../../../nodes/readings/channels.ts';
import { Track } from '../../../nodes/readings/track.ts';
import { presentInput, stopWatching, watchRun } from '../../simulation/run.ts';
import { drawer, plots, trails } from '../state.ts';
import { attempt, studiedRig, Study } from '../study.ts';
import type { Change } from './sampler.ts';

/** In milliseconds. Scrubbing misses many stretches in a row, and one replay finds them all. */
const REPLAY_DELAY = 150;

const tracks = new Map<string, Track>();
const revision = ref(0);
let replay: { readonly control: AbortController; validUntil: number } | undefined;

/** What has become of steps that went by before their channel was sampled. */
export const past = ref<'known' | 'replaying' | 'lost'>('known');

/** Code that calls this runs again whenever there are new samples. */
export function trackOf(key: string): Track {
  void revision.value;
  return tracks.get(key) ?? new Track();
}

async function recover(missed: Past): Promise<void> {
  replay?.control.abort();
  const own = (replay = { control: new AbortController(), validUntil: Infinity });
  past.value = 'replaying';
  let isFound = false;
  await attempt('The replay for the plots', own.control, async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, REPLAY_DELAY));
    signal.throwIfAborted();
    const rig = { ...studiedRig.value, recording: await presentInput() };
    const found = await new Study(signal).run('replayPast', rig, missed);
    found?.forEach((samples, i) => tracks.get(missed.keys[i])?.add(samples.filter(([time]) => time <= own.validUntil)));
    isFound = found !== undefined;
    revision.value++;
  });
  if (replay === own) [past.value, replay] = [isFound ? 'known' : 'lost', undefined];
}

function dropAfter(time: number): void {
  for (const track of tracks.values()) track.dropAfter(time);
  if (replay) replay.validUntil = Math.min(replay.validUntil, time);
  if (time >= 0) return;
  replay?.control.abort();
  [past.value, replay] = ['known', undefined];
}

function receive(changes: readonly Change[]): void {
  for (const change of changes) {
    if ('key' in change) tracks.get(change.key)?.add(change.stretch);
    else if ('missed' in change) void recover(change.missed);
    else dropAfter(change.dropAfter);
  }
  revision.value++;
}

/** As text, so that it changes only when they do. */
const wanted = computed(() =>
  JSON.stringify([...plots.value, ...trails.value.map(trailKey), ...(drawer.value === 'compare' ? [WORST_GAP] : [])]),
);

let sampled: readonly string[] = [];

watch(
  wanted,
  (text) => {
    const keys: string[] = JSON.parse(text);
    for (const key of sampled) if (!keys.includes(key)) tracks.delete(key);
    for (const key of keys) if (!tracks.has(key)) tracks.set(key, new Track());
    sampled = keys;
    if (keys.length > 0) watchRun('plots', keys, receive);
    else stopWatching('plots');
  },
  { immediate: true },
);
