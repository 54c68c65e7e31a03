// The player shows one rig and keeps nothing: it has no autosave, so it never touches the visitor's own work.
import { createApp } from 'vue';
import { parseRig } from '../../nodes/file/parse.ts';
import { listenToKeyboard } from '../commands/keyboard.ts';
import { installCommands } from '../commands/table.ts';
import { greet } from '../sharing/greet.ts';
import { readLink } from '../../nodes/link/link.ts';
import { linkOfPage } from '../sharing/page-link.ts';
import { replaceDocument, wholeRig } from '../state/document.ts';
import { showsGizmos } from '../viewport/camera/camera-commands.ts';
import { playerCommands } from './commands.ts';
import PlayerApp from './PlayerApp.vue';

/** Returns why not, if the rig cannot be opened. */
async function openRig(): Promise<string | undefined> {
  const read = await readLink(linkOfPage());
  if ('refusal' in read) return read.refusal;
  const { rig, problems } = parseRig(read.source);
  if (!rig) return problems[0].message;
  replaceDocument(rig);
  greet(read.notes);
  document.title = `${rig.name ?? 'Untitled rig'} – Rigwright`;
  return undefined;
}

export async function startPlayer(): Promise<void> {
  addEventListener('hashchange', () => location.reload());
  const refusal = await openRig();
  installCommands(playerCommands(wholeRig.value.camera));
  // A lesson is about its joints, and without their marks its bodies would hang from nothing.
  showsGizmos.value = wholeRig.value.steps !== undefined;
  listenToKeyboard();
  createApp(PlayerApp, { refusal }).mount('#app');
}
