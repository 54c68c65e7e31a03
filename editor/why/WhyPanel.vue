<script setup lang="ts">
import { CircleCheck, Info, Play, RefreshCw, TriangleAlert } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { analyze } from '../../nodes/analysis/analyze.ts';
import type { Cause } from '../../nodes/diagnosis/finding.ts';
import type { Mend } from '../../nodes/diagnosis/mend.ts';
import { ask, play, playing, presentInput, replay, restarts } from '../simulation/run.ts';
import { rig } from '../state/document.ts';
import { consult } from './consult.ts';
import { useLatestAnswer } from './latest-answer.ts';
import LoadCurve from './LoadCurve.vue';
import MendButtons from './MendButtons.vue';
import { useMishaps } from './mishaps.ts';
import NodeLink from './NodeLink.vue';
import { asked, whySeen } from './state.ts';
import { typeset } from './typeset.ts';

const GOOD: readonly Cause[] = ['moving', 'whole'];
const PLAIN: readonly Cause[] = ['paused', 'balance', 'waiting', 'idle', 'stop'];
/** In milliseconds: long enough for a mend to have taken effect. */
const LULL = 300;

const again = useTemplateRef('again');
const graph = computed(() => analyze(rig.value));
// Playing asks again, and pausing does not: people let go of the keys and pause in order to read the answer.
// But "it is moving" has nothing to read, and may long have ceased to be true.
const rounds = ref(0);
watch(playing, (isPlaying) => (isPlaying || whySeen.value?.causes.includes('moving')) && rounds.value++);
const { mishaps, stops } = useMishaps();
const { answer, fault, isBusy } = useLatestAnswer([asked, graph, rounds, restarts], LULL, async (signal) => {
  const { node, question } = asked.value!;
  const taken = await ask('moment', question === 'broke' ? node : undefined);
  const known = { mishaps: mishaps.value, stops: stops.value };
  const findings = await (question === 'broke'
    ? consult(signal, 'broke', taken, node, await presentInput())
    : consult(signal, 'still', taken, node, !playing.value));
  return { node, question, findings, time: taken.moment.time, ...known };
});
watch(answer, (now) => {
  if (now) whySeen.value = { node: now.node, question: now.question, causes: now.findings.map(({ cause }) => cause) };
});
// An answer that finds no fault must not stand beside what has happened since.
watch([answer, mishaps, stops], ([shown]) => {
  if (!shown || isBusy.value || !playing.value) return;
  const causes = shown.findings.map(({ cause }) => cause);
  const hasStopped = causes.includes('moving') && stops.value.some((stop) => !shown.stops.includes(stop));
  const wentWrong = mishaps.value > shown.mishaps && causes.every((cause) => toneOf(cause) !== 'fault');
  if (hasStopped || wentWrong) rounds.value++;
});

const toneOf = (cause: Cause) => (GOOD.includes(cause) ? 'good' : PLAIN.includes(cause) ? 'plain' : 'fault');
const SIGNS = { good: CircleCheck, plain: Info, fault: TriangleAlert };

async function tryOut(mend: Mend): Promise<void> {
  again.value?.focus();
  await nextTick();
  if (asked.value?.question === 'broke' || mend.restarts) replay();
  else play();
}
</script>

<template>
  <div class="why" :aria-busy="isBusy">
    <div class="heading">
      <h2 class="caption">{{ asked?.question === 'broke' ? 'Why did it break?' : 'Why isn’t it moving?' }}</h2>
      <span class="when">{{ isBusy ? 'Trying it on a copy…' : answer && `Asked at ${answer.time.toFixed(2)} s` }}</span>
      <button ref="again" type="button" class="button quiet" @click="asked = asked && { ...asked }">
        <RefreshCw /> Ask again
      </button>
    </div>
    <div aria-live="polite" :class="{ stale: isBusy }">
      <p v-if="fault">No answer was found: {{ fault }}</p>
      <article
        v-for="each in answer?.findings"
        :key="each.headline"
        :class="toneOf(each.cause)"
        :data-cause="each.cause"
      >
        <component :is="SIGNS[toneOf(each.cause)]" class="sign" />
        <div class="words">
          <h3>{{ typeset(each.headline) }}</h3>
          <p v-if="each.lead">{{ typeset(each.lead) }}</p>
          <div v-if="each.mends.length > 0 || each.cause === 'paused'" class="actions">
            <MendButtons :mends="each.mends" :disabled="isBusy" :optional="each.cause === 'stop'" @mended="tryOut" />
            <button v-if="each.cause === 'paused'" type="button" class="button primary" @click="play">
              <Play /> Play it
            </button>
          </div>
          <p v-for="detail in each.details" :key="detail">{{ typeset(detail) }}</p>
          <p v-if="each.nodes.length > 0" class="actions">
            Go to <NodeLink v-for="id in new Set(each.nodes.slice(0, 4))" :id="id" :key="id" />
          </p>
        </div>
        <LoadCurve
          v-if="each.curve && each.curve.points.length > 2"
          :curve="each.curve"
          :cap="each.figures.cap"
          :need="each.figures.atStart ?? each.figures.need"
          :from-start="'atStart' in each.figures"
        />
      </article>
    </div>
  </div>
</template>

<style scoped>
.why {
  container-type: inline-size;
  margin-top: -4px;
  padding-left: 9px;
}

.heading,
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 12px;
  align-items: center;
}

.when {
  margin-left: auto;
  color: var(--text-faint);
  font-size: 12px;
}

.stale {
  filter: saturate(0);
}

article {
  display: flex;
  gap: 10px;
  padding: 4px 0 10px;
}

article + article {
  padding-top: 10px;
  border-top: 1px solid var(--border);
}

.sign {
  margin-top: 2px;
  color: var(--text-faint);
}

.good .sign {
  color: var(--success);
}

.fault .sign {
  color: var(--warning);
}

.words {
  display: grid;
  flex: 1;
  gap: 6px;
  align-content: start;
  min-width: 0;
  overflow-wrap: anywhere;
}

h3 {
  margin: 0;
  font-size: 14px;
  font-weight: 600;
}

p {
  margin: 0;
  color: var(--text-soft);
}

@container (width < 520px) {
  article > svg:not(.sign) {
    display: none;
  }
}
</style>
