<script setup lang="ts">
import { computed } from 'vue';
import InputField from '../fields/InputField.vue';
import { setParam, type NewValue } from '../fields/set-param.ts';
import InspectorRow from './InspectorRow.vue';
import { editSubject, isAtFault, sharedSections, subject, type SharedInput } from './subject.ts';

const sections = computed(() => sharedSections(subject.value));

function change([{ name, label }]: SharedInput, newValue: NewValue, nudge?: boolean): void {
  editSubject(`Set ${label.toLowerCase()}`, (rig, ids) => setParam(rig, ids, name, newValue), nudge ? name : undefined);
}

function reset([{ name, label }]: SharedInput): void {
  editSubject(`Reset ${label.toLowerCase()}`, (rig, ids) => setParam(rig, ids, name, () => null));
}
</script>

<template>
  <div v-for="[heading, rows] in sections" :key="heading" class="section" role="group" :aria-label="heading">
    <h2 class="caption">{{ heading === 'Settings' ? subject[0].type?.family : heading }}</h2>
    <InspectorRow
      v-for="inputs in rows"
      :key="inputs[0].name"
      :socket="inputs[0]"
      side="inputs"
      :has-socket="inputs[0].timing !== 'fixed'"
      :is-set="inputs.some((input) => input.isSet)"
      :at-fault="isAtFault(subject, inputs[0].name)"
      :tall="inputs[0].kind === 'vectors' || inputs[0].kind === 'choices'"
      @reset="reset(inputs)"
    >
      <InputField
        :nodes="subject"
        :name="inputs[0].name"
        @change="(newValue, nudge) => change(inputs, newValue, nudge)"
      />
    </InspectorRow>
  </div>
</template>
