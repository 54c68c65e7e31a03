<script setup lang="ts">
// Opens a file that is dropped anywhere on the window.
import { FileDown } from '@lucide/vue';
import { onUnmounted, ref } from 'vue';
import { isModelFile } from '../characters/add-model.ts';
import { isOtherFormat } from '../formats/commands.ts';
import { notify } from '../state/notices.ts';
import { openFile } from './open.ts';

/** How many nested elements the drag has entered and not left. */
const depth = ref(0);

const listening = new AbortController();
onUnmounted(() => listening.abort());

function onFileDrag(type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', handle?: (data: DataTransfer) => unknown) {
  const listener = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    handle?.(event.dataTransfer);
  };
  addEventListener(type, listener, { signal: listening.signal });
}

onFileDrag('dragenter', () => depth.value++);
onFileDrag('dragleave', () => (depth.value = Math.max(0, depth.value - 1)));
onFileDrag('dragover');
onFileDrag('drop', async (data) => {
  depth.value = 0;
  const items = [...data.items].filter((item) => item.kind === 'file');
  // The browser lets go of a drop at the first wait.
  const [files, entries] = [[...data.files], items.flatMap((each) => each.webkitGetAsEntry() ?? [])];
  if (entries.some((entry) => entry.isDirectory) || files.some((each) => isModelFile(each) || isOtherFormat(each))) {
    return (await import('../formats/receive.ts')).receiveDrop(files, entries);
  }
  const item = items.find((each) => /\.json$/i.test(each.getAsFile()?.name ?? '')) ?? items.at(0);
  const file = item?.getAsFile();
  if (!file) return;
  const handle = isSecureContext ? await item?.getAsFileSystemHandle?.().catch(() => null) : null;
  await openFile({ file, handle: handle?.kind === 'file' ? (handle as FileSystemFileHandle) : undefined });
  if (items.length > 1) notify(`One rig opens at a time, so only ${file.name} was read.`);
});
</script>

<template>
  <div v-if="depth > 0" class="drop">
    <p class="popover"><FileDown /> Drop a rig file, glTF or URDF to open it, or a model to add it</p>
  </div>
</template>

<style scoped>
.drop {
  position: fixed;
  z-index: 60;
  inset: 0;
  display: grid;
  place-items: center;
  outline: 2px dashed var(--accent);
  outline-offset: -14px;
  background: var(--scrim);
  pointer-events: none;
}
p {
  display: flex;
  gap: 10px;
  align-items: center;
  padding: 16px 22px;
  font-size: 15px;
  font-weight: 600;
}
</style>
