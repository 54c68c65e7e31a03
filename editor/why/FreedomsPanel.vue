<script setup lang="ts">
import { RefreshCw } from '@lucide/vue';
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue';
import { analyze } from '../../nodes/analysis/analyze.ts';
import type { MechanismCount } from '../../nodes/diagnosis/freedoms.ts';
import { ownerOf } from '../../nodes/document/address.ts';
import { ask, cursor, moment, pause, playing } from '../simulation/run.ts';
import { rig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { selection } from '../state/selection.ts';
import { consult } from './consult.ts';
import { playFilm } from './film.ts';
import { useLatestAnswer } from './latest-answer.ts';
import MechanismFreedoms from './MechanismFreedoms.vue';
import { freedomsSeen, shownFreedom } from './state.ts';

const PAGE = 10;
const LULL = 200;

const [recounts, listed] = [ref(0), ref(PAGE)];
const graph = computed(() => analyze(rig.value));
const { answer, fault, isBusy } = useLatestAnswer([graph, recounts], LULL, async (signal) => {
  const taken = await ask('moment', undefined);
  return { taken, scene: moment.value!.scene, counts: await consult(signal, 'count', taken) };
});

/** Those of the selection come first, and loose bodies last. */
const counts = computed(() => {
  const rank = ({ bodies, joints }: MechanismCount) =>
    2 * Number([...bodies, ...joints].some((id) => selection.value.has(ownerOf(id)))) + Number(joints.length > 0);
  return answer.value?.counts.toSorted((a, b) => rank(b) - rank(a)) ?? [];
});
watch(answer, () => {
  const total = (name: 'freedoms' | 'redundant') => counts.value.reduce((sum, count) => sum + count[name], 0);
  if (answer.value) freedomsSeen.value = { freedoms: total('freedoms'), redundant: total('redundant') };
});

const shown = shallowRef<{ count: MechanismCount; motion: number; ending: AbortController }>();

function stop(): void {
  shown.value?.ending.abort();
  shown.value = shownFreedom.value = undefined;
}

async function show(count: MechanismCount, motion: number, name: string): Promise<void> {
  const isShown = shown.value?.count === count && shown.value.motion === motion;
  stop();
  if (isShown || !answer.value) return;
  const { taken, scene } = answer.value;
  const ending = new AbortController();
  shown.value = { count, motion, ending };
  pause();
  // The run's last frames are still on their way. An answer comes after them, so they cannot be taken for a scrub.
  await ask('moment', undefined);
  const { frames, start } = await consult(ending.signal, 'film', taken, count.bodies[0], motion);
  if (frames.length < 2) {
    stop();
    notify(`“${name}” has no room: a stop holds it, or it is free only in this very pose.`);
    return;
  }
  shownFreedom.value = name;
  ending.signal.addEventListener('abort', playFilm(scene, frames, start));
}

watch([graph, recounts], stop);
watch(playing, (now) => now && stop());
watch(cursor, () => shownFreedom.value !== undefined && stop());
onUnmounted(stop);
</script>

<template>
  <div class="freedoms" :aria-busy="isBusy" @keydown.esc="stop">
    <div class="heading">
      <h2 class="caption">Freedoms</h2>
      <span class="when">{{
        isBusy ? 'Counting…' : answer && `In the pose at ${answer.taken.moment.time.toFixed(2)} s`
      }}</span>
      <button type="button" class="button quiet" @click="recounts++"><RefreshCw /> Count again</button>
    </div>
    <p v-if="fault">They could not be counted: {{ fault }}</p>
    <p v-else-if="answer && counts.length === 0">Nothing can move: the rig has no dynamic body.</p>
    <MechanismFreedoms
      v-for="count in counts.slice(0, listed)"
      :key="count.bodies[0]"
      :count="count"
      :shown="shown?.count === count ? shown.motion : undefined"
      @show="(motion, name) => show(count, motion, name)"
    />
    <button v-if="counts.length > listed" type="button" class="button" @click="listed *= 4">
      Show more of the {{ counts.length }}
    </button>
    <p v-if="counts.length > 0">Joints and taut ropes count. Limits, motors, springs and contacts do not.</p>
  </div>
</template>

<style scoped>
.freedoms {
  margin-top: -4px;
  padding: 0 0 8px 9px;
}

.heading {
  display: flex;
  gap: 12px;
  align-items: center;
}

.when {
  margin-left: auto;
}

.when,
.freedoms > p {
  color: var(--text-faint);
  font-size: 12px;
}
</style>
