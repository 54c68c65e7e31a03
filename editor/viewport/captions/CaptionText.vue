<script setup lang="ts">
import type { Caption } from './captions.ts';

defineProps<{ caption: Caption }>();
</script>

<template>
  <text :x="caption.x + caption.width / 2" :y="caption.y + caption.height / 2 + 4" text-anchor="middle">{{
    caption.text
  }}</text>
</template>
