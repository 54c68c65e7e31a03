<script setup lang="ts">
import { computed } from 'vue';
import InputField from '../fields/InputField.vue';
import { tellOfJointLeftBehind } from '../fields/left-behind.ts';
import { setParam, type NewValue } from '../fields/set-param.ts';
import { canBeWired } from '../graph/wiring/can-be-wired.ts';
import { rig } from '../state/document.ts';
import InspectorRow from './InspectorRow.vue';
import { editSubject, isAtFault, sharedSections, subject, type SharedInput } from './subject.ts';

const sections = computed(() => sharedSections(subject.value));

function set(title: string, name: string, newValue: NewValue, nudge?: boolean): void {
  const before = rig.value;
  editSubject(title, (open, ids) => setParam(open, ids, name, newValue), nudge ? name : undefined);
  tellOfJointLeftBehind(
    before,
    subject.value.map(({ id }) => id),
    name,
  );
}

const change = ([{ name, label }]: SharedInput, newValue: NewValue, nudge?: boolean) =>
  set(`Set ${label.toLowerCase()}`, name, newValue, nudge);
const reset = ([{ name, label }]: SharedInput) => set(`Reset ${label.toLowerCase()}`, name, () => null);
</script>

<template>
  <div v-for="[heading, rows] in sections" :key="heading" class="section" role="group" :aria-label="heading">
    <h2 class="caption">{{ heading === 'Settings' ? subject[0].type?.family : heading }}</h2>
    <InspectorRow
      v-for="inputs in rows"
      :key="inputs[0].name"
      :socket="inputs[0]"
      side="inputs"
      :has-socket="inputs[0].timing !== 'fixed' && canBeWired(inputs[0])"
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
