<script setup lang="ts">
// A teacher's text. What is between ** and ** is bold, and nothing else is markup.
defineProps<{ text: string }>();
</script>

<template>
  <span class="rich-text">
    <template v-for="(piece, index) in text.split(/\*\*(.+?)\*\*/)" :key="index">
      <strong v-if="index % 2">{{ piece }}</strong>
      <template v-else>{{ piece }}</template>
    </template>
  </span>
</template>

<style scoped>
.rich-text {
  white-space: pre-line;
}
strong {
  color: var(--text);
  font-weight: 620;
}
</style>
