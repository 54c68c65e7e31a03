<script setup lang="ts">
// The rig as students will have it at a step: what they have changed, how it runs, and what it reads.
import { Pause, Play, RotateCcw } from '@lucide/vue';
import { computed } from 'vue';
import { joinAddress, splitAddress } from '../../../nodes/document/address.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import { nodesMeant } from '../../../nodes/lessons/subjects.ts';
import ChoiceField from '../../fields/ChoiceField.vue';
import { formatCount, formatReading, inWords } from '../../fields/format.ts';
import NumberField from '../../fields/NumberField.vue';
import { nameOf } from '../../state/resolved.ts';
import { checkWords } from '../check-words.ts';
import RichText from '../RichText.vue';
import { subjectOptions } from './check-forms.ts';
import { needOf, readingsOf } from '../../inspector/reading-order.ts';
import { inputAt, type StudentChange } from './rig-at-step.ts';
import type { SideRun } from './side-run.ts';
import SidePicture from './SidePicture.vue';
import { tryNumber } from './told.ts';

const { rig, stepId, changes, run } = defineProps<{
  rig: Rig;
  stepId: string;
  changes: readonly StudentChange[];
  run: SideRun;
}>();
/** The id of the node whose readings are listed. */
const node = defineModel<string>('node');
const { moment, playing, failure } = run;

const items = computed(() =>
  changes.map((change) => {
    const input = change.control === undefined ? undefined : inputAt(rig, change.control);
    const owner = nodesMeant(rig, splitAddress(change.control ?? '').node).at(0);
    const label = input && owner && `${input.label} of ${nameOf(owner)}`;
    // The step's own reading is being written just below, which its words would push about.
    if (change.step.id === stepId && change.check.kind === 'reading')
      return { ...change, input, label, words: 'Try a value here, to see what it leads to.', isMade: true };
    return { ...change, input, label, words: `Step ${change.number}: ${checkWords(rig, change.check, 'state')}` };
  }),
);
const nodes = computed(() =>
  subjectOptions(rig, 'reading').filter(({ value }) => rig.nodes.some(({ id }) => id === value)),
);
const readings = computed(() =>
  nodesMeant(rig, node.value).flatMap((view) =>
    readingsOf(view)
      .filter(({ name }) => !needOf(view, name))
      .map(({ name, label, unit, counts }) => {
        const value = run.read(joinAddress(view.id, name));
        return { name, label, text: inWords(counts ? formatCount(value) : formatReading(value, unit)) };
      }),
  ),
);
</script>

<template>
  <div class="lesson-box" role="group" aria-label="Preview of this step">
    <p>
      <b>Preview of this step.</b>
      <span class="lesson-note">
        It runs the rig with the earlier steps done, so read your answers here. The graph and the 3D view show the rig
        as the lesson starts.</span
      >
    </p>
    <ul class="lesson-note">
      <li v-for="({ step, control, input, label, words, isMade }, index) in items" :key="index">
        <RichText :text="words" />
        <div v-if="control && input && label" class="lesson-form">
          <span>{{ label }}</span>
          <NumberField
            :label
            :value="typeof input.value === 'number' ? input.value : undefined"
            :unit="input.unit"
            :bounds="input"
            :blank="input.none"
            @change="tryNumber(step, control, $event ?? undefined)"
          />
        </div>
        <p v-if="!isMade" class="lesson-warning">
          {{ control ? 'Type the value that gets there.' : 'The check does not say how, so the preview lacks it.' }}
        </p>
      </li>
    </ul>
    <div class="run">
      <SidePicture :moment />
      <div class="readings" role="group" aria-label="Readings of the preview" tabindex="0">
        <p v-for="{ name, label, text } in readings" :key="name">
          <span>{{ label }}</span> <b>{{ text }}</b>
        </p>
      </div>
      <div class="lesson-row transport">
        <button
          type="button"
          class="button quiet icon"
          :aria-label="playing ? 'Pause the preview' : 'Run the preview'"
          @click="failure ? run.restart() : (playing = !playing)"
        >
          <component :is="playing ? Pause : Play" />
        </button>
        <button type="button" class="button quiet icon" aria-label="Start the preview again" @click="run.restart">
          <RotateCcw />
        </button>
        <span class="lesson-note">{{ (moment?.frame.time ?? 0).toFixed(1) }}&nbsp;s</span>
      </div>
      <ChoiceField class="subject" label="Readings of" :value="node" :options="nodes" @change="node = $event" />
    </div>
    <p v-if="failure" class="lesson-warning" role="alert">The preview stopped: {{ failure }}.</p>
  </div>
</template>

<style scoped>
.lesson-box {
  --tone: var(--focus);
  background: none;
  font-variant-numeric: tabular-nums;
}
b {
  color: var(--text);
  font-weight: 600;
}
ul,
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
li .lesson-form {
  grid-template-columns: minmax(0, 1fr) 104px;
}
.run {
  display: grid;
  grid-template: auto 1fr auto / 100px minmax(0, 1fr);
  gap: 2px 10px;
}
canvas {
  grid-area: 1 / 1 / 3;
}
.subject {
  grid-area: 1 / 2;
}
.transport {
  grid-area: 3 / 1;
  gap: 0;
}
.readings {
  grid-area: 2 / 2 / 4;
  contain: size;
  padding-right: 4px;
  overflow-y: auto;
  color: var(--text-soft);
  font-size: 12px;
}
.readings p {
  display: flex;
  flex-wrap: wrap;
  column-gap: 6px;
  padding-top: 3px;
}
.readings b {
  margin-left: auto;
}
</style>
