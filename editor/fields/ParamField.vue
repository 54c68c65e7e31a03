<script setup lang="ts">
// One line that edits a parameter of a node in the open rig.
import { computed } from 'vue';
import { edit, rig } from '../state/document.ts';
import { resolved } from '../state/resolved.ts';
import InputField from './InputField.vue';
import { tellOfJointLeftBehind } from './left-behind.ts';
import { setParam, type NewValue } from './set-param.ts';

const { node, name } = defineProps<{ node: string; name: string }>();

const view = computed(() => resolved.value.node(node));
const input = computed(() => view.value?.inputs.find((each) => each.name === name));

function change(newValue: NewValue, nudge?: boolean): void {
  const label = `Set ${input.value?.label.toLowerCase()}`;
  const before = rig.value;
  edit(label, (open) => setParam(open, [node], name, newValue), nudge ? `${node}.${name}` : undefined);
  tellOfJointLeftBehind(before, [node], name);
}
</script>

<template>
  <InputField v-if="view && input" :nodes="[view]" :name="name" compact @change="change" />
</template>
