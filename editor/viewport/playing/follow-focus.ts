import { watch } from 'vue';
import { toWorldPoint } from '../../../engine/math/pose.ts';
import { distance } from '../../../engine/math/vector.ts';
import { bodyPose } from '../../../nodes/scene/moment.ts';
import { moment } from '../../simulation/run.ts';
import { openings } from '../../state/document.ts';
import { followed, view, viewChanged } from '../camera/camera.ts';
import { keepInView } from './keep-in-view.ts';
import { between } from '../../../threejs/scene/figures.ts';

/** The view is this many times as wide as what it is to hold. */
const MARGIN = 1.4;

/** Keeps the view on what a camera node follows, or else on what motors move. It moves only as the rig's time passes, so a pause leaves it free. */
export function followFocus(): void {
  keepInView();
  // How much wider the view is than the user has zoomed it.
  let widened = 1;
  watch(openings, () => (widened = 1));
  watch(moment, (now, before) => {
    const focus = now?.frame.marks.find((mark) => mark.kind === 'focus');
    // A camera that chased a dragged body would pull the pointer's target along, without end.
    if (!now || !before || !focus || followed.value !== undefined || now.frame.grab) return;
    const passed = now.frame.time - before.frame.time;
    const [from, goal] = [view.target.toArray(), toWorldPoint(bodyPose(now.frame, focus.body), focus.point)];
    const growth = Math.max(1 / widened, (MARGIN * focus.spread) / view.span);
    if (passed === 0 || (distance(from, goal) < view.pixelAt(goal) / 4 && Math.abs(growth - 1) < 1e-3)) return;
    // Time runs back at a restart, and then the view jumps.
    const share = passed < 0 ? 1 : 1 - Math.exp(-passed / focus.lag);
    view.centerOn(between(from, goal, share));
    view.widen(growth ** share);
    widened *= growth ** share;
    viewChanged();
  });
}
