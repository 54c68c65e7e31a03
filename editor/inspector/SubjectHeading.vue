<script setup lang="ts">
// Says what is being inspected, and lets it be renamed, muted or made another kind of joint.
import { ChevronDown } from '@lucide/vue';
import { computed } from 'vue';
import { setLabel } from '../../nodes/document/edits.ts';
import CommandButton from '../commands/CommandButton.vue';
import MenuButton from '../commands/MenuButton.vue';
import TextField from '../fields/TextField.vue';
import { edit } from '../state/document.ts';
import { selectedNodes } from '../state/resolved.ts';
import { changeTypeMenu } from './change-type.ts';
import { familyColor } from './family-color.ts';

const first = computed(() => selectedNodes.value[0]);
const typeTitle = computed(() =>
  selectedNodes.value.every((node) => node.title === first.value.title) ? first.value.title : 'Mixed',
);
const types = computed(() => changeTypeMenu().entries);

function rename(label: string): void {
  const { id } = first.value;
  edit('Rename', (rig) => setLabel(rig, id, label));
}
</script>

<template>
  <div v-if="first" class="heading" :style="{ '--family': familyColor(selectedNodes) }">
    <TextField
      v-if="selectedNodes.length === 1"
      :key="first.id"
      :value="first.node.label ?? ''"
      :blank="first.id"
      label="Label"
      @change="rename"
    />
    <strong v-else>{{ selectedNodes.length }} nodes</strong>
    <MenuButton v-if="types.length > 1" :entries="types" class="type" title="Change the type of joint">
      <span class="chip">{{ typeTitle }} <ChevronDown /></span>
    </MenuButton>
    <span v-else class="chip"
      ><span class="truncated">{{ typeTitle }}</span></span
    >
    <CommandButton command="node.mute" />
  </div>
  <div v-else class="heading">
    <strong>Rig</strong><span class="truncated hint">Select a node to see its values</span>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  flex: 1;
  gap: 6px;
  align-items: center;
  min-width: 0;
}
strong {
  padding: 0 7px;
  font-weight: 600;
  white-space: nowrap;
}
.hint {
  color: var(--text-faint);
}
.text-field {
  width: auto;
  max-width: 240px;
  font-weight: 600;
  field-sizing: content;
}
.text-field:not(:focus) {
  background: none;
}
.text-field:not(:focus)::placeholder {
  color: var(--text);
}
.heading :deep(.type) {
  height: auto;
  padding: 0;
  border-radius: 11px;
}
.chip {
  display: flex;
  flex: none;
  gap: 2px;
  align-items: center;
  max-width: 180px;
  height: 22px;
  padding: 0 9px;
  border-radius: 11px;
  background: color-mix(in srgb, var(--family) 12%, transparent);
  color: var(--family);
  font-size: 12px;
  font-weight: 550;
}
.chip svg {
  width: 13px;
  margin-right: -3px;
}
</style>
