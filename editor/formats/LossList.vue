<script setup lang="ts">
import { Check, TriangleAlert } from '@lucide/vue';

defineProps<{ heading: string; losses: readonly string[] }>();
</script>

<template>
  <section class="losses" tabindex="0" :aria-label="heading">
    <template v-if="losses.length > 0">
      <h3 class="caption">{{ heading }}</h3>
      <ul>
        <li v-for="loss in losses" :key="loss"><TriangleAlert class="lost" />{{ loss }}</li>
      </ul>
    </template>
    <p v-else><Check />Nothing is lost.</p>
  </section>
</template>

<style scoped>
.losses {
  min-height: 60px;
  padding: 8px 20px 12px;
  overflow-y: auto;
  outline-offset: -2px;
}
li,
p {
  display: flex;
  gap: 10px;
  padding: 6px 0;
  line-height: 18px;
  overflow-wrap: anywhere;
}
svg {
  flex: none;
  margin-top: 1px;
}
.lost {
  color: var(--warning);
}
</style>
