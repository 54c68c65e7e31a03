<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import type { ClassroomSolver } from '../../../nodes/readings/classroom.ts';
import { paintTwin } from './paint-twin.ts';
import { SOLVERS } from './twins.ts';

const { solver } = defineProps<{ solver: ClassroomSolver }>();
const canvas = useTemplateRef('canvas');

onMounted(() => paintTwin(canvas.value!, solver));
</script>

<template>
  <canvas ref="canvas" role="img" :aria-label="`The rig under ${SOLVERS[solver].label}`" />
</template>
