<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert, X } from '@lucide/vue';
import { onMounted, onUnmounted } from 'vue';
import { dismissNotice, type Notice } from '../state/notices.ts';

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };
const MS_TO_NOTICE = 3500;
const MS_PER_CHARACTER = 55;

const { notice } = defineProps<{ notice: Notice }>();
const dismiss = () => dismissNotice(notice.id);

let timer: number | undefined;
const hold = () => clearTimeout(timer);
function countDown(): void {
  hold();
  if (notice.kind === 'error') return;
  timer = window.setTimeout(dismiss, MS_TO_NOTICE + MS_PER_CHARACTER * notice.message.length);
}
onMounted(countDown);
onUnmounted(hold);

function act(): void {
  dismiss();
  notice.action?.run();
}
</script>

<template>
  <div
    class="popover notice"
    :class="notice.kind"
    :role="notice.kind === 'error' ? 'alert' : 'status'"
    @pointermove="hold"
    @focusin="hold"
    @pointerleave="countDown"
    @focusout="countDown"
  >
    <component :is="ICONS[notice.kind]" class="sign" />
    <p>{{ notice.message }}</p>
    <button v-if="notice.action" type="button" class="button" @click="act">{{ notice.action.title }}</button>
    <button type="button" class="button quiet icon" aria-label="Dismiss" @click="dismiss"><X /></button>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 6px 6px 6px 12px;
  pointer-events: auto;
  animation: rise 0.16s ease-out;
}
p {
  max-height: 30vh;
  padding: 4px 2px;
  overflow: hidden;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
.sign {
  color: var(--focus);
}
.warning .sign {
  color: var(--warning);
}
.error .sign {
  color: var(--error);
}
@keyframes rise {
  from {
    translate: 0 10px;
  }
}
</style>
