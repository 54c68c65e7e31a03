import { setDetails } from '../../nodes/document/presentation.ts';
import type { Rig } from '../../nodes/document/rig.ts';
import { origin, rigTitle } from '../files/origin.ts';
import { moment } from '../simulation/run.ts';
import { entered, wholeRig } from '../state/document.ts';
import { followed, view } from '../viewport/camera/camera.ts';
import { cameraAtStart } from '../viewport/camera/start-view.ts';
import type { LinkNotes } from '../../nodes/link/link.ts';

/** The open rig as its author sees it now. It takes the name of its file if it has none, since no file goes along. */
export function rigAsSeen(): { rig: Rig; notes: LinkNotes } {
  const rig = origin.value.fileName ? setDetails(wholeRig.value, { name: rigTitle.value }) : wholeRig.value;
  if (entered.value.length > 0 || !moment.value) return { rig, notes: {} };
  // A camera node has carried the view away from where the run will start.
  const isCarried = followed.value === undefined && moment.value.frame.marks.some(({ kind }) => kind === 'focus');
  return {
    rig: isCarried
      ? rig
      : setDetails(rig, { camera: { ...rig.camera, ...cameraAtStart(view, moment.value, followed.value) } }),
    notes: { view: view.name === 'perspective' ? undefined : view.name, follow: followed.value },
  };
}
