// Which cards and wires get elements. Elements are what make a large graph slow, so only what can be seen and read has
// them, and the rest is painted on a canvas.
import { computed } from 'vue';
import { preference } from '../../state/preference.ts';
import { grown, overlaps } from '../scene/box.ts';
import { isSmallRig, scene } from '../scene/current.ts';
import { camera, readableZoom, seen } from './view.ts';

const MOST_WIRE_ELEMENTS = 400;
/** Sockets, shadows and a problem's text stand out from a card's box. */
const OVERHANG = 50;

export const isReadable = computed(() => camera.value.k >= readableZoom.value);
export const isDetailed = computed(() => isSmallRig.value || isReadable.value);

export const cardsInView = computed(() => {
  const view = grown(seen.value, OVERHANG);
  return [...scene.value.cards.values()].filter((card) => overlaps(card, view));
});

export const linksInView = computed(() => {
  const view = grown(seen.value, OVERHANG);
  return scene.value.links.filter((link) => overlaps(link.bounds, view));
});

export const wiresHaveElements = computed(() => isDetailed.value && linksInView.value.length <= MOST_WIRE_ELEMENTS);

export const minimap = preference('minimap', ['on', 'off']);
