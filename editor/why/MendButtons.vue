<script setup lang="ts">
import { Wrench } from '@lucide/vue';
import { applyMend, type Mend } from '../../nodes/diagnosis/mend.ts';
import { edit, undo } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { mendsApplied } from './state.ts';
import { typeset } from './typeset.ts';

defineProps<{
  mends: readonly Mend[];
  disabled: boolean;
  /** Nothing need be wrong, so none is urged. */
  optional?: boolean;
}>();
const emit = defineEmits<{ mended: [mend: Mend] }>();

function mendWith(mend: Mend): void {
  if (mend.edits.length > 0) {
    edit(mend.label, (current) => applyMend(current, mend));
    mendsApplied.value++;
    notify(`Applied “${typeset(mend.label)}”.`, { action: { title: 'Undo', run: undo } });
  }
  emit('mended', mend);
}
</script>

<template>
  <button
    v-for="(mend, i) in mends"
    :key="mend.label"
    type="button"
    class="button"
    :class="{ primary: i === 0 && !optional }"
    data-mend
    :disabled="disabled"
    @click="mendWith(mend)"
  >
    <Wrench /> {{ typeset(mend.label) }}
  </button>
</template>

<style scoped>
.button {
  max-width: 100%;
  height: auto;
  min-height: var(--control-height);
  text-align: left;
  white-space: normal;
}
</style>
