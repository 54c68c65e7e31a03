// Projector mode. The graph is enlarged by its own camera, and the rest by projector.css.
import { watch } from 'vue';
import { zoomTo } from '../graph/surface/view.ts';
import './projector.css';
import { projector } from './state.ts';

export const PROJECTOR_ZOOM = 1.3;

const root = document.documentElement;

watch(
  projector,
  (state) => {
    const isOn = state === 'on';
    if (isOn === root.hasAttribute('data-projector')) return;
    root.toggleAttribute('data-projector', isOn);
    root.style.setProperty('--projector-zoom', `${isOn ? PROJECTOR_ZOOM : 1}`);
    zoomTo((zoom) => (isOn ? zoom * PROJECTOR_ZOOM : zoom / PROJECTOR_ZOOM));
  },
  { immediate: true },
);
