<script setup lang="ts">
import { Check, Copy } from '@lucide/vue';
import { ref, watch } from 'vue';

/** Without `content` it is disabled. While that is `stale`, a click waits for what replaces it. */
const { content, stale } = defineProps<{ content: string | Blob | undefined; stale?: boolean }>();
const emit = defineEmits<{ refused: [] }>();
defineSlots<{ default(): unknown }>();

const isCopied = ref(false);
watch(
  () => [content, stale],
  () => (isCopied.value = false),
);

async function copy(): Promise<void> {
  if (stale) await new Promise((resolve) => watch(() => stale, resolve, { once: true }));
  if (!content) return;
  try {
    if (typeof content === 'string') await navigator.clipboard.writeText(content);
    else await navigator.clipboard.write([new ClipboardItem({ [content.type]: content })]);
    isCopied.value = true;
  } catch {
    emit('refused');
  }
}
</script>

<template>
  <button type="button" class="button copy" :disabled="!content" aria-live="polite" @click="copy">
    <template v-if="isCopied"><Check />Copied</template>
    <template v-else><Copy /><slot /></template>
  </button>
</template>

<style scoped>
.copy {
  min-width: 108px;
}
</style>
