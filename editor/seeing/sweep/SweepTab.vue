<script setup lang="ts">
import { Play, Square } from '@lucide/vue';
import { watch } from 'vue';
import type { Summary } from '../../../nodes/readings/sweep.ts';
import ChoiceField from '../../fields/ChoiceField.vue';
import NumberField from '../../fields/NumberField.vue';
import { resolved } from '../../state/resolved.ts';
import ChoiceMenu from './ChoiceMenu.vue';
import { ENERGIES, parametersOf, readingsOf } from './choices.ts';
import { cancelSweep, isSweeping, startSweep } from './sweep-run.ts';
import { completeSetup, parameter, reading, setup, SUMMARY_TITLES, vary } from './sweep-setup.ts';
import SweepResults from './SweepResults.vue';

const SUMMARIES = Object.entries(SUMMARY_TITLES).map(([value, label]) => ({ value, label }));

watch([resolved, () => setup.measured], completeSetup, { immediate: true });
</script>

<template>
  <p v-if="!parameter || !reading" class="drawer-note">A sweep needs a node with a number to vary. Add one first.</p>
  <template v-else>
    <div class="drawer-form">
      <span class="label">Vary</span>
      <ChoiceMenu label="Vary" :chosen="parameter" :offers-of="parametersOf" @choose="vary" />
      <span class="label">From, to</span>
      <NumberField
        label="First value"
        :value="setup.from"
        :unit="parameter.unit"
        :bounds="parameter.input"
        @change="setup.from = $event!"
      />
      <NumberField
        label="Last value"
        :value="setup.to"
        :unit="parameter.unit"
        :bounds="parameter.input"
        @change="setup.to = $event!"
      />
      <span class="label">Runs, each</span>
      <NumberField
        label="Number of runs"
        :value="setup.count"
        :bounds="{ min: 2, max: 1000, integer: true }"
        @change="setup.count = $event!"
      />
      <NumberField
        label="Length of each run"
        :value="setup.seconds"
        unit="s"
        :bounds="{ above: 0, max: 3600 }"
        @change="setup.seconds = $event!"
      />
      <span class="label">Measure</span>
      <ChoiceMenu
        label="Measure"
        :chosen="reading"
        :offers-of="readingsOf"
        :of-whole-rig="ENERGIES"
        @choose="setup.measured = $event"
      />
      <span class="label">Result</span>
      <ChoiceField
        class="wide"
        label="Result of a run"
        :value="setup.summary"
        :options="SUMMARIES"
        @change="setup.summary = $event as Summary"
      />
      <button
        type="button"
        class="button wide"
        :class="{ primary: !isSweeping }"
        @click="isSweeping ? cancelSweep() : startSweep()"
      >
        <component :is="isSweeping ? Square : Play" /> {{ isSweeping ? 'Cancel' : 'Sweep' }}
      </button>
    </div>
    <SweepResults />
  </template>
</template>

<style scoped>
.wide {
  grid-column: 2 / -1;
}
</style>
