<script setup lang="ts">
import { X } from '@lucide/vue';
import { DialogClose, DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';
import { openDialog } from './open-dialog.ts';

defineProps<{ title: string; width: number; headless?: boolean }>();
const emit = defineEmits<{ closed: [] }>();
defineSlots<{ default(): unknown }>();
const open = defineModel<boolean>('open', { default: true });

function spareNotices(event: Event): void {
  if (event.target instanceof Element && event.target.closest('.notice')) event.preventDefault();
}

function finish(): void {
  openDialog.value = undefined;
  emit('closed');
}
</script>

<template>
  <DialogRoot v-model:open="open">
    <DialogPortal>
      <DialogOverlay class="dialog-scrim" />
      <DialogContent
        class="popover dialog"
        :style="{ width: `${width}px` }"
        :aria-describedby="undefined"
        @close-auto-focus="finish"
        @interact-outside="spareNotices"
      >
        <DialogTitle :class="headless ? 'visually-hidden' : 'dialog-head'">{{ title }}</DialogTitle>
        <slot />
        <!-- It comes last, so that the focus starts on the content. -->
        <DialogClose v-if="!headless" class="button quiet icon dialog-close" aria-label="Close"><X /></DialogClose>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>
