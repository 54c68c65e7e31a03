// Which cards and wires get elements. Elements are what make a large graph slow, so only what can be seen and read has
// them, and the rest is painted on a canvas.
import { computed } from 'vue';
import { preference } from '../../state/preference.ts';
import { grown, overlaps } from '../scene/box.ts';
import { faces, scene } from '../scene/current.ts';
import { camera, READABLE_ZOOM, seen } from './view.ts';

/** A rig of up to this many nodes has elements for all of them, at any zoom. */
const SMALL_RIG = 60;
const MOST_WIRE_ELEMENTS = 400;
/** Sockets, shadows and a problem's text stand out from a card's box. */
const OVERHANG = 50;

export const isSmallRig = computed(() => faces.value.size <= SMALL_RIG);
export const isReadable = computed(() => camera.value.k >= READABLE_ZOOM);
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
