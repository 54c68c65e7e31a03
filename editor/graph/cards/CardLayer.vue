<script setup lang="ts">
// Draws each card into the element that rete positions for it.
import { computed } from 'vue';
import { useReadings } from '../../state/live.ts';
import { faces } from '../scene/current.ts';
import type { Row } from '../scene/face.ts';
import NodeCard from './NodeCard.vue';

const { holders } = defineProps<{ holders: ReadonlyMap<string, HTMLElement> }>();

const cards = computed(() =>
  [...holders].flatMap(([id, holder]) => {
    const face = faces.value.get(id);
    return face ? { id, holder, face } : [];
  }),
);

const isLive = ({ input, output }: Row) => output?.reading || (input?.kind === 'breakage' && input.wired);

useReadings(() => cards.value.filter(({ face }) => face.rows.some(isLive)).map(({ id }) => id));
</script>

<template>
  <Teleport v-for="{ id, holder, face } in cards" :key="id" :to="holder">
    <NodeCard :id="id" :face="face" :holder="holder" />
  </Teleport>
</template>
