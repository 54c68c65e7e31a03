<script setup lang="ts">
// A node's name. Pointing at it lights the node up in the graph and the viewport, and a click goes there.
import { onUnmounted } from 'vue';
import { hover, reveal } from '../state/selection.ts';
import { labelOf } from '../viewport/subjects.ts';

const { id, also = [] } = defineProps<{ id: string; also?: readonly string[] }>();
const light = () => hover([id, ...also]);
onUnmounted(() => hover([]));
</script>

<template>
  <button
    type="button"
    @click="reveal(id)"
    @pointerenter="light"
    @focus="light"
    @pointerleave="hover([])"
    @blur="hover([])"
  >
    {{ labelOf(id) }}
  </button>
</template>

<style scoped>
button {
  min-height: 24px;
  color: var(--text);
  font-weight: 550;
  text-decoration: underline var(--border-strong);
  text-underline-offset: 3px;
}

button:hover {
  text-decoration-color: var(--accent);
}
</style>
