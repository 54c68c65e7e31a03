<script setup lang="ts">
import { typeset } from './typeset.ts';

defineProps<{ text: string }>();
</script>

<template>
  <span class="rich-text">
    <template v-for="(piece, index) in typeset(text)" :key="index">
      <sup v-if="piece.isPower" :class="{ bold: piece.isBold }">{{ piece.text }}</sup>
      <sub v-else-if="piece.isIndex" :class="{ bold: piece.isBold }">{{ piece.text }}</sub>
      <strong v-else-if="piece.isBold" class="bold">{{ piece.text }}</strong>
      <template v-else>{{ piece.text }}</template>
    </template>
  </span>
</template>

<style scoped>
.rich-text {
  white-space: pre-line;
}
.bold {
  color: var(--text);
  font-weight: 620;
}
sup,
sub {
  font-size: 0.75em;
  line-height: 0;
}
</style>
