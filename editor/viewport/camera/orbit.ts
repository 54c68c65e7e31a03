import { MOUSE, TOUCH } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { watch } from 'vue';
import { magnification } from '../../layout/magnification.ts';
import { rememberCamera, view, viewChanged, viewName } from './camera.ts';

export interface Orbit {
  /** Says, as a press begins, whether a tool has taken it. A second finger moves the camera either way. */
  yieldTo(taken: boolean): void;
  dispose(): void;
}

/** Dragging orbits, or pans in a flat view. The wheel, a pinch and two fingers zoom and pan. */
export function orbitOn(element: HTMLElement): Orbit {
  const controls = new OrbitControls<typeof view.camera>(view.camera, element);
  Object.assign(controls, { target: view.target, zoomToCursor: true, minDistance: 0.02, maxDistance: 1e5 });
  Object.assign(controls, { minZoom: 1e-4, maxZoom: 200 });
  controls.mouseButtons.MIDDLE = MOUSE.PAN;
  let hasMoved = false;
  controls.addEventListener('change', () => {
    hasMoved = true;
    viewChanged();
  });
  controls.addEventListener('start', () => {
    hasMoved = false;
    controls.panSpeed = controls.rotateSpeed = 1 / magnification(element);
  });
  controls.addEventListener('end', () => hasMoved && rememberCamera());
  const stop = watch(
    viewName,
    (name) => Object.assign(controls, { object: view.camera, enableRotate: name === 'perspective' }),
    { immediate: true, flush: 'sync' },
  );
  return {
    yieldTo(taken) {
      const isFlat = view.name !== 'perspective';
      controls.mouseButtons.LEFT = taken ? null : isFlat ? MOUSE.PAN : MOUSE.ROTATE;
      controls.touches.ONE = taken ? null : isFlat ? TOUCH.PAN : TOUCH.ROTATE;
    },
    dispose() {
      stop();
      controls.dispose();
    },
  };
}
