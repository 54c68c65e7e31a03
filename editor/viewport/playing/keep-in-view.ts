// When nothing else directs the camera, it goes along with a vehicle, and makes room for a machine that outgrows the view.
import { computed, watch } from 'vue';
import { add, length, scale, ZERO, type Vec3 } from '../../../engine/math/vector.ts';
import { machinesIn, vehicleIn } from '../../../nodes/scene/driven.ts';
import { bodyPose } from '../../../nodes/scene/moment.ts';
import { moment } from '../../simulation/run.ts';
import { openings } from '../../state/document.ts';
import { followed, view, viewChanged } from '../camera/camera.ts';
import { extentOf, growthFor, headroomFor } from '../camera/machine.ts';
import { goAlong } from '../camera/train.ts';

/** The view widens no more than so many times. */
const WIDEST = 3;

/** A restart takes back whatever this has done to the view. */
export function keepInView(): void {
  const scene = computed(() => moment.value?.scene);
  const vehicle = computed(() => scene.value && vehicleIn(scene.value));
  const machines = computed(() => (scene.value ? machinesIn(scene.value) : []));
  let [pulled, widened] = [ZERO, 1];
  const forget = () => void ([pulled, widened] = [ZERO, 1]);
  watch(openings, forget);

  function move(by: Vec3, growth: number): void {
    if (length(by) === 0 && growth === 1) return;
    [pulled, widened] = [add(pulled, by), widened * growth];
    view.centerOn(add(view.target.toArray(), by));
    view.widen(growth);
    viewChanged();
  }

  watch(moment, (now, before) => {
    if (!now || !before || now.frame.time === before.frame.time || now.frame.grab) return;
    if (followed.value !== undefined || now.frame.marks.some(({ kind }) => kind === 'focus')) return forget();
    // A restart that plays on may never show the first moment, so any step back in time counts as one.
    const wentBack = now.frame.time < before.frame.time;
    if (wentBack) {
      move(scale(pulled, -1), 1 / widened);
      forget();
    }
    const body = vehicle.value;
    if (body === undefined) {
      if (machines.value.length === 0) return;
      const extent = extentOf(machines.value, now);
      const room = headroomFor(view, extent, WIDEST / widened);
      if (room) move(room.pull, room.growth);
      return move(ZERO, Math.min(WIDEST / widened, growthFor(view, extent)));
    }
    if (!wentBack && now.scene.bodies.length !== before.scene.bodies.length) return;
    const { position } = wentBack ? now.scene.bodies[body].start : bodyPose(before.frame, body);
    const along = goAlong(view, body, now, position);
    if (along) move(along.pull, Math.min(WIDEST / widened, along.growth));
  });
}
