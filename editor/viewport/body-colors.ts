// The colours of the bodies, which the picture and the cards share.
import { computed } from 'vue';
import { BodyColors } from '../../threejs/scene/bodies/colors.ts';
import { PALETTES } from '../../threejs/scene/palette.ts';
import { theme } from '../theme/theme.ts';
import { scene } from './subjects.ts';

export const bodyColors = new BodyColors();

/** In CSS, by the body's id. */
export const swatches = computed(
  () => new Map(scene.value?.bodies.map((body) => [body.node, bodyColors.of(body, PALETTES[theme.value]).getStyle()])),
);
