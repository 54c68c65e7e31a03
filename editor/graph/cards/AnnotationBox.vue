<script setup lang="ts">
// A named frame, or a note.
import { computed, useTemplateRef } from 'vue';
import { updateAnnotation } from '../../../nodes/document/presentation.ts';
import { edit } from '../../state/document.ts';
import { isItem, renaming, useWantedFocus } from '../editing/focus.ts';
import { leadItem, selected } from '../editing/selected.ts';
import type { PlacedAnnotation } from '../scene/scene.ts';
import { zoom } from '../surface/view.ts';
import InlineText from './InlineText.vue';
import { grownNoteType } from './note-type.ts';

const { item } = defineProps<{ item: PlacedAnnotation }>();
const box = useTemplateRef('box');
useWantedFocus('annotations', item.id, box);

const isSelected = computed(() => selected.value.annotations.has(item.id));
const isLead = computed(() => isItem(leadItem.value, 'annotations', item.id));
const isRenaming = computed(() => isItem(renaming.value, 'annotations', item.id));
const isNote = computed(() => item.kind === 'note');
const grownType = computed(() => (isNote.value && !isRenaming.value ? grownNoteType(item, zoom.value) : undefined));

function rewrite(text: string): void {
  // A note grows as it is written, and keeps that height so that new cards stay clear of it.
  const size = [item.width, box.value?.offsetHeight ?? item.height] as const;
  edit(isNote.value ? 'Edit note' : 'Rename frame', (rig) => updateAnnotation(rig, item.id, { text, size }));
}
</script>

<template>
  <div
    ref="box"
    :class="[item.kind, { selected: isSelected }]"
    :style="{
      translate: `${item.x}px ${item.y}px`,
      width: `${item.width}px`,
      [isNote ? 'minHeight' : 'height']: `${item.height}px`,
    }"
    :data-annotation="item.id"
    role="group"
    :aria-roledescription="item.kind"
    :aria-label="item.text || `Empty ${item.kind}`"
    :aria-current="isSelected || undefined"
    :tabindex="isLead ? 0 : -1"
  >
    <div class="text" :class="{ grown: grownType }" :style="{ fontSize: grownType && `${grownType}px` }">
      <InlineText
        v-if="isRenaming"
        :text="item.text"
        :label="isNote ? 'Note' : 'Name'"
        :multiline="isNote"
        @change="rewrite"
      />
      <span v-else-if="item.text" :class="{ truncated: !isNote }">{{ item.text }}</span>
      <span v-else class="empty">Double-click to write</span>
    </div>
    <div class="grip" data-resize />
  </div>
</template>

<style scoped>
.frame,
.note {
  position: absolute;
  display: flex;
  flex-direction: column;
  outline-offset: 4px;
}

/* Only its title takes the pointer, so that a box can be drawn and a node added inside it. */
.frame {
  border-radius: 12px;
  background: color-mix(in srgb, var(--signal) 7%, transparent);
  box-shadow: 0 0 0 1px color-mix(in srgb, var(--signal) 25%, transparent);
  pointer-events: none;
}

.note {
  z-index: 1;
  border-radius: 6px;
  background: color-mix(in srgb, var(--accent) 13%, var(--panel));
  box-shadow:
    0 0 0 1px color-mix(in srgb, var(--accent) 30%, transparent),
    var(--shadow);
}

.selected {
  box-shadow: 0 0 0 2px var(--selected);
}

.text {
  display: flex;
  cursor: grab;
  pointer-events: auto;
}

.frame .text {
  align-items: center;
  height: var(--frame-title-height);
  padding: 0 14px;
  border-radius: 12px 12px 0 0;
  background: color-mix(in srgb, var(--signal) 9%, transparent);
  color: var(--text-soft);
  font-size: 14px;
  font-weight: 600;
}

.note .text {
  flex: 1;
  padding: 10px 12px;
  line-height: 1.45;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.note .grown {
  align-items: center;
  padding-block: 0;
  line-height: 1.2;
}

.empty {
  color: var(--text-faint);
}

.grip {
  position: absolute;
  right: -6px;
  bottom: -6px;
  width: 26px;
  height: 26px;
  cursor: nwse-resize;
  pointer-events: auto;
}

.grip::after {
  position: absolute;
  inset: 7px 11px 11px 7px;
  border: solid var(--border-strong);
  border-width: 0 2px 2px 0;
  border-radius: 0 0 5px;
  content: '';
}

.grip:hover::after {
  border-color: var(--text);
}
</style>
