<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';

defineProps<{ mayGoOn: boolean; isLast: boolean }>();
</script>

<template>
  <button type="button" class="button onward" :class="mayGoOn ? 'primary' : 'quiet'">
    {{ !mayGoOn ? 'Skip' : isLast ? 'Finish' : 'Next' }} <ArrowRight />
  </button>
</template>

<style scoped>
.onward {
  margin-left: auto;
}
</style>
