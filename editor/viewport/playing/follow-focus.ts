import { watch } from 'vue';
import { toWorldPoint } from '../../../engine/math/pose.ts';
import { distance } from '../../../engine/math/vector.ts';
import { bodyPose } from '../../../nodes/scene/moment.ts';
import { moment } from '../../simulation/run.ts';
import { followed, view, viewChanged } from '../camera/camera.ts';
import { between } from '../scene/drawing/figures.ts';

/** Keeps the view on what a camera node follows. It moves only as the rig's time passes, so a pause leaves it free. */
export function followFocus(): void {
  watch(moment, (now, before) => {
    const focus = now?.frame.marks.find((mark) => mark.kind === 'focus');
    // A camera that chased a dragged body would pull the pointer's target along, without end.
    if (!now || !before || !focus || followed.value !== undefined || now.frame.grab) return;
    const passed = now.frame.time - before.frame.time;
    const [from, goal] = [view.target.toArray(), toWorldPoint(bodyPose(now.frame, focus.body), focus.point)];
    if (passed === 0 || distance(from, goal) < view.pixelAt(goal) / 4) return;
    // Time runs back at a restart, and then the view jumps.
    view.centerOn(between(from, goal, passed < 0 ? 1 : 1 - Math.exp(-passed / focus.lag)));
    viewChanged();
  });
}
