import { watch } from 'vue';
import { isNarrow } from '../layout/media.ts';
import { moment } from '../simulation/run.ts';
import { openings, wholeRig } from '../state/document.ts';
import { followed, switchView } from '../viewport/camera/camera.ts';
import { greeting } from './greeting.ts';
import type { LinkNotes } from '../../nodes/link/link.ts';

/** Shows the rig that was just opened as its author saw it, with its description. */
export function greet(notes: LinkNotes): void {
  // Under a lesson, a narrow window has too little of the picture left to cover any of it.
  const isCrowded = isNarrow.value && wholeRig.value.steps !== undefined;
  if (!isCrowded || notes.modelsLeftOut) greeting.value = notes;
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
