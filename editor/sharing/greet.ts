import { watch } from 'vue';
import { moment } from '../simulation/run.ts';
import { openings } from '../state/document.ts';
import { followed, switchView } from '../viewport/camera/camera.ts';
import { greeting } from './greeting.ts';
import type { LinkNotes } from './link/link.ts';

/** Shows the rig that was just opened as its author saw it, with its description. */
export function greet(notes: LinkNotes): void {
  greeting.value = notes;
  // The viewport sets its camera when it starts, which may be yet to come.
  const stopWaiting = watch(moment, (shown) => {
    if (!shown) return;
    stopWaiting();
    if (notes.view) switchView(notes.view);
    followed.value = notes.follow;
  });
  const end = () => {
    stopWaiting();
    greeting.value = undefined;
  };
  watch(openings, end, { once: true, flush: 'sync' });
}
