<script setup lang="ts">
// A shared rig's description, which the view makes room for once the rig is first on show.
import { onMounted, useTemplateRef, watchPostEffect } from 'vue';
import RigIntroduction from '../../sharing/RigIntroduction.vue';
import { moment } from '../../simulation/run.ts';
import { openings } from '../../state/document.ts';
import { view, viewChanged } from '../camera/camera.ts';
import { clearOfCard } from '../camera/clear-of-card.ts';

const card = useTemplateRef('card');
let clearedFor: number | undefined;

onMounted(() =>
  watchPostEffect(() => {
    if (clearedFor === openings.value || !moment.value) return;
    clearedFor = openings.value;
    const element: unknown = card.value?.$el;
    if (!(element instanceof HTMLElement)) return;
    const { x, y, width, height } = element.getBoundingClientRect();
    const picture = element.closest('.picture')!.getBoundingClientRect();
    clearOfCard(view, moment.value, { x: x - picture.x, y: y - picture.y, width, height });
    viewChanged();
  }),
);
</script>

<template>
  <RigIntroduction ref="card" />
</template>
