import { Camera, CodeXml, FileCode, Share2 } from '@lucide/vue';
import { ref } from 'vue';
import type { Command } from '../commands/command.ts';
import { openDialog } from '../dialogs/open-dialog.ts';

export const shareTab = ref<'link' | 'file' | 'embed' | 'picture'>('link');

const showTab = (tab: typeof shareTab.value) => () => {
  shareTab.value = tab;
  openDialog.value = 'share';
};

export const shareCommands: readonly Command[] = [
  { id: 'share.link', title: 'Share…', icon: Share2, keys: ['Alt+S'], run: showTab('link') },
  { id: 'share.file', title: 'Share as an HTML file…', icon: FileCode, run: showTab('file') },
  { id: 'share.embed', title: 'Embed in a page…', icon: CodeXml, run: showTab('embed') },
  { id: 'share.picture', title: 'Picture of the viewport…', icon: Camera, run: showTab('picture') },
].map((command) => ({ group: 'File', section: 'share', ...command }));
