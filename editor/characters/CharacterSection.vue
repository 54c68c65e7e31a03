<script setup lang="ts">
// The model that a ragdoll wears: its animations, and which bone is which.
import { computed } from 'vue';
import type { RigNode } from '../../nodes/document/rig.ts';
import { asName, inWords, SEGMENTS } from '../../nodes/ragdoll/anatomy.ts';
import CommandButton from '../commands/CommandButton.vue';
import ChoiceField from '../fields/ChoiceField.vue';
import { edit, rig } from '../state/document.ts';
import { clipsOf, playClip, refit, wear } from './wearing.ts';
import { useWornModel } from './worn-model.ts';

const { node } = defineProps<{ node: RigNode }>();

const { name, asset, model, fault } = useWornModel(() => node, 'figure');
const bones = computed(() => model.value?.match(asset.value?.bones) ?? {});
const trouble = computed(() => fault.value ?? model.value?.misfit(bones.value));

const options = (none: string, names: readonly string[] = []) => [
  { value: '', label: none },
  ...names.map((value) => ({ value, label: value })),
];
const playing = computed(() => {
  const clip = clipsOf(rig.value, node.id).find(({ params, muted }) => !muted && params.enabled !== false);
  return clip ? (clip.label ?? clip.id) : '';
});

const play = (clip: string) => edit('Play a clip', (now) => playClip(now, node.id, model.value!, clip || undefined));
const setBone = (segment: string, bone: string) =>
  edit('Match a bone', (now) => refit(now, name.value, model.value!, { ...bones.value, [segment]: bone }));
</script>

<template>
  <div class="section" role="group" aria-label="Character">
    <h2 class="caption">Character</h2>
    <div class="rows">
      <p v-if="trouble" class="trouble" role="alert">{{ trouble }}</p>
      <p v-if="!name" class="unit">Drop a skinned .glb, .gltf or .vrm here, and this ragdoll wears it.</p>
      <p v-else-if="!model && !fault" class="unit">Reading the model…</p>
      <div v-if="model && !trouble && model.clips.length > 0" class="pair">
        Plays
        <ChoiceField :value="playing" label="Plays" :options="options('Built-in clip', model.clips)" @change="play" />
      </div>
      <details v-if="model" :open="Boolean(trouble) || undefined">
        <summary>Bones of {{ name }}</summary>
        <div v-for="{ id } in SEGMENTS" :key="id" class="pair">
          {{ inWords(id) }}
          <ChoiceField
            :value="bones[asName(id)]"
            :label="`Bone of the ${inWords(id).toLowerCase()}`"
            :options="options('None', model.bones)"
            @change="setBone(asName(id), $event)"
          />
        </div>
      </details>
      <div class="buttons">
        <CommandButton command="file.add-character" look="solid">Choose a model…</CommandButton>
        <button
          v-if="name"
          type="button"
          class="button"
          @click="edit('Take off the model', (now) => wear(now, node.id))"
        >
          Take off
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped src="./section.css"></style>
