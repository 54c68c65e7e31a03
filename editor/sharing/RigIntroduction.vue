<script setup lang="ts">
// What a shared rig says of itself, over the viewport.
import { PackageX, X } from '@lucide/vue';
import { computed } from 'vue';
import { wholeRig } from '../state/document.ts';
import { greeting } from './greeting.ts';

const emit = defineEmits<{ close: [] }>();

const leftOut = computed(() => {
  const count = greeting.value?.modelsLeftOut;
  if (!count) return undefined;
  return `This link leaves out ${count === 1 ? 'a model' : `${count} models`}, so plain shapes stand in. The rig moves the same.`;
});
</script>

<template>
  <section v-if="wholeRig.description || leftOut" class="toolbar introduction" aria-label="About this rig">
    <div class="words" tabindex="0">
      <h2 v-if="wholeRig.name">{{ wholeRig.name }}</h2>
      <p v-if="wholeRig.description">{{ wholeRig.description }}</p>
      <p v-if="leftOut" class="left-out"><PackageX />{{ leftOut }}</p>
    </div>
    <button type="button" class="button quiet icon" aria-label="Hide the description" @click="emit('close')">
      <X />
    </button>
  </section>
</template>

<style scoped>
.introduction {
  align-items: flex-start;
  align-self: flex-start;
  max-width: min(420px, 100%);
  pointer-events: auto;
}
.words {
  display: grid;
  gap: 4px;
  max-height: 24vh;
  padding: 5px 2px 7px 9px;
  overflow-y: auto;
  overflow-wrap: anywhere;
  user-select: text;
}
h2 {
  font-size: 14px;
  font-weight: 650;
}
p {
  color: var(--text-soft);
  white-space: pre-line;
}
.left-out {
  display: flex;
  gap: 6px;
  color: var(--warning);
}
</style>
