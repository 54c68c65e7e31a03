// Keeps what matters in view as the rig, the selection and the pane change.
import { onScopeDispose, watch } from 'vue';
import { openings, revision, rig } from '../../state/document.ts';
import { activePane } from '../../state/panes.ts';
import { onReveal, selection } from '../../state/selection.ts';
import { renaming } from '../editing/focus.ts';
import { giveUpPress } from '../gestures/follow-press.ts';
import { closePicker } from '../picker/picker.ts';
import { isBare, restingScene, wholeBounds } from '../scene/current.ts';
import { fitting } from './camera.ts';
import { useFollowAdditions } from './follow-additions.ts';
import { camera, goTo, include, jumpTo, paneSize } from './view.ts';

/** A new rig opens with room for three columns, so that the view need not move as they fill. Its world goes in the corner. */
const NEW_RIG = { left: 110, top: 130, width: 920, leastZoom: 0.75 };
/** Under a selected card, for the first lines of its warning. */
const MESSAGE_START = 70;

export function useFollowDocument(pane: HTMLElement): void {
  /** The view that the rig opened with. Until the user moves it or edits the rig, it follows the size of the pane. */
  let opening = camera.value;
  let opened = revision.value;
  function fitWhole(): void {
    const bounds = wholeBounds.value;
    const k = Math.max(NEW_RIG.leastZoom, Math.min(1, paneSize.value[0] / NEW_RIG.width));
    const cornered = { x: k * (NEW_RIG.left - (bounds?.x ?? 0)), y: k * (NEW_RIG.top - (bounds?.y ?? 0)), k };
    opening = bounds && !isBare.value ? fitting(bounds, paneSize.value) : cornered;
    opened = revision.value;
    jumpTo(opening);
  }

  const resizes = new ResizeObserver(() => {
    // A hidden pane keeps its view for when it comes back.
    if (pane.clientWidth === 0 || pane.clientHeight === 0) return;
    paneSize.value = [pane.clientWidth, pane.clientHeight];
    if (camera.value === opening && revision.value === opened) fitWhole();
  });
  resizes.observe(pane);
  onScopeDispose(() => resizes.disconnect());

  // A wire in the hand, or a list on offer, may be about nodes that an undo has just taken away.
  watch([() => rig.value.nodes, () => rig.value.wires], () => {
    giveUpPress();
    closePicker();
  });

  watch(openings, () => {
    renaming.value = undefined;
    fitWhole();
  });

  useFollowAdditions();

  watch(selection, (ids) => {
    if (activePane.value === 'graph' || ids.size !== 1) return;
    const card = restingScene.value.cards.get([...ids][0]);
    if (card) include({ ...card, height: card.height + MESSAGE_START });
  });
  onReveal((id) => goTo(restingScene.value.cards.get(id)));
}
