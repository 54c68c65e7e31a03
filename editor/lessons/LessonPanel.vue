<script setup lang="ts">
import { computed } from 'vue';
import { wholeBounds } from '../graph/scene/current.ts';
import { fit } from '../graph/surface/view.ts';
import { replacements, wholeRig } from '../state/document.ts';
import { afterLayout } from './after-layout.ts';
import './lessons.css';
import { invitation, role } from './state.ts';
import { lessonKey } from './student/progress.ts';
import StudentPanel from './student/StudentPanel.vue';
import TeacherPanel from './teacher/TeacherPanel.vue';
import { resumeWriting } from './teacher/writing.ts';

resumeWriting();
invitation.value = 'closed';

const steps = computed(() => wholeRig.value.steps ?? []);
const sitting = computed(() => `${replacements.value} ${role.value} ${lessonKey(steps.value)}`);

// The graph was fitted to a wider pane. This comes before the first step points at a card.
afterLayout(() => fit(wholeBounds.value));
</script>

<template>
  <TeacherPanel v-if="role === 'writing'" />
  <StudentPanel v-else-if="steps.length > 0" :key="sitting" :steps="steps" />
</template>
