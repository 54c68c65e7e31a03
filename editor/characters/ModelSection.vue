<script setup lang="ts">
// The model that a body wears: its size, and whether the body collides by it.
import { computed } from 'vue';
import { collidesByHull, modelSize, resizeModel } from '../../nodes/building/wear-model.ts';
import type { RigNode } from '../../nodes/document/rig.ts';
import CommandButton from '../commands/CommandButton.vue';
import NumberField from '../fields/NumberField.vue';
import { rig } from '../state/document.ts';
import { refitSelected } from './body-model.ts';
import { useWornModel } from './worn-model.ts';

const { node } = defineProps<{ node: RigNode }>();

const { name, model, fault } = useWornModel(() => node, 'body');
const outline = computed(() => model.value?.outline);
const size = computed(() => outline.value && Number(modelSize(rig.value, node.id, outline.value).toPrecision(4)));
const isFitted = computed(() => outline.value && collidesByHull(rig.value, node.id, outline.value));

function resize(wanted: number | null, nudge?: boolean): void {
  if (wanted === null) return;
  const join = nudge ? `${node.id}.modelSize` : undefined;
  refitSelected('Size the model', (now, id, corners) => resizeModel(now, id, corners, wanted), join);
}
</script>

<template>
  <div class="section" role="group" aria-label="Model">
    <h2 class="caption">Model</h2>
    <div class="rows">
      <p v-if="fault" class="trouble" role="alert">{{ fault }}</p>
      <p v-else-if="!name" class="unit">Drop a .glb or .gltf here, and it is drawn in the place of the shape.</p>
      <p v-else-if="!outline" class="unit">Reading the model…</p>
      <template v-else>
        <div class="pair">
          Longest side
          <NumberField
            :value="size"
            label="Longest side"
            unit="m"
            :bounds="{ min: 0.001, max: 1e4 }"
            @change="resize"
          />
        </div>
        <p class="unit" role="status">
          {{
            isFitted
              ? `It collides by the hull of “${name}”.`
              : `It wears “${name}”, but collides by the outlined shape.`
          }}
        </p>
      </template>
      <div class="buttons">
        <template v-if="outline">
          <CommandButton command="model.hull" look="solid">Collide by hull</CommandButton>
          <CommandButton command="model.fit" look="solid">Fit to shape</CommandButton>
        </template>
        <CommandButton command="file.add-model" look="solid">{{ name ? 'Replace…' : 'Choose a model…' }}</CommandButton>
        <CommandButton v-if="name" command="model.take-off" look="solid">Take off</CommandButton>
      </div>
    </div>
  </div>
</template>

<style scoped src="./section.css"></style>
