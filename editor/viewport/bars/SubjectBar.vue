<script setup lang="ts">
// What can be done with the pose on show, or with the selected joint.
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { isTurn } from '../../../engine/joints/definition.ts';
import { DEGREE } from '../../../nodes/catalog/quantities.ts';
import CommandButton from '../../commands/CommandButton.vue';
import { formatReading, inWords } from '../../fields/format.ts';
import { isStudying } from '../../lessons/state.ts';
import { atStart, dropPose, posed } from '../../simulation/run.ts';
import { driveAction } from '../joint-actions.ts';
import { labelOf, soleJoint } from '../subjects.ts';
import { canUseAs, demonstrated, hasPose, swingOf } from '../tools/demonstration.ts';

/** A student pauses to read a value, and is not building. */
const offersEdits = computed(() => !isStudying.value);

const position = computed(() => {
  const placed = demonstrated.value;
  if (!placed) return undefined;
  const [freedom] = placed.joint.freedoms;
  const value = swingOf(placed) ?? placed.position(freedom);
  return inWords(isTurn(freedom) ? formatReading(value / DEGREE, '°') : formatReading(value, 'm'));
});
</script>

<template>
  <div
    v-if="hasPose && (posed || (demonstrated && offersEdits))"
    class="toolbar subject"
    role="toolbar"
    aria-label="Pose"
  >
    <template v-if="demonstrated">
      <span class="name truncated">{{ labelOf(demonstrated.joint.node) }}</span>
      <span class="position" data-pose-position>{{ position }}</span>
    </template>
    <template v-if="offersEdits">
      <CommandButton v-if="canUseAs('min')" command="build.use-as-min" class="limit">Use as min</CommandButton>
      <CommandButton v-if="demonstrated" command="build.use-as-max" class="limit">Use as max</CommandButton>
      <CommandButton command="build.use-as-start">Use as start pose</CommandButton>
    </template>
    <button
      v-if="posed"
      type="button"
      class="button quiet icon"
      title="Drop the pose (Esc)"
      aria-label="Drop the pose"
      @click="dropPose"
    >
      <X />
    </button>
  </div>
  <div v-else-if="soleJoint && atStart" class="toolbar subject" role="toolbar" aria-label="Add to the joint">
    <span class="name truncated">{{ labelOf(soleJoint.joint.node) }}</span>
    <CommandButton command="build.add-motor" class="motor">{{ driveAction('motor') }}</CommandButton>
    <CommandButton command="build.add-limit" class="limit">{{ driveAction('limit') }}</CommandButton>
    <CommandButton command="build.add-breakage" class="breakage">{{ driveAction('breakage') }}</CommandButton>
  </div>
</template>

<style scoped>
.subject {
  flex-wrap: wrap;
  justify-content: center;
}

.name {
  max-width: 130px;
  padding: 0 6px 0 9px;
  color: var(--joint);
  font-weight: 600;
}

.position {
  min-width: 52px;
  padding-right: 6px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}

.motor :deep(svg) {
  color: var(--motor);
}

.limit :deep(svg) {
  color: var(--limit);
}

.breakage :deep(svg) {
  color: var(--breakage);
}
</style>
