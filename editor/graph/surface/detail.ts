// What is drawn, and how. Elements are what make a large graph slow, so only what can be seen and read has them, and the
// rest is sketched.
import { computed } from 'vue';
import { preference } from '../../state/preference.ts';
import { type Box, grown, holdsBox, overlaps } from '../scene/box.ts';
import { isSmallRig, scene } from '../scene/current.ts';
import { stretchedAhead } from './camera.ts';
import { readableZoom, seen, zoom } from './view.ts';

const MOST_WIRE_ELEMENTS = 400;
/** Sockets, shadows and a problem's text stand out from a card's box. */
const OVERHANG = 24;
/** How many pixels are drawn ahead of a pan. */
const LOOKAHEAD = 300;

export const isReadable = computed(() => zoom.value >= readableZoom.value);
export const isDetailed = computed(() => isSmallRig.value || isReadable.value);

const sheet = computed<{ box: Box; k: number }>((before) => {
  const [view, k] = [seen.value, zoom.value];
  if (before?.k !== k) return { box: view, k };
  if (holdsBox(before.box, view)) return before;
  return { box: stretchedAhead(view, before.box, LOOKAHEAD / k), k };
});

/** The part of the graph that is drawn. It reaches ahead of a pan, so that most frames only slide what is there. */
export const drawn = computed(() => sheet.value.box);

export const drawnCards = computed(() => {
  const reach = grown(drawn.value, OVERHANG);
  return [...scene.value.cards.values()].filter((card) => overlaps(card, reach));
});

export const cardsInView = computed(() => {
  const reach = grown(seen.value, OVERHANG);
  return drawnCards.value.filter((card) => overlaps(card, reach));
});

export const drawnLinks = computed(() => {
  const reach = grown(drawn.value, OVERHANG);
  return scene.value.links.filter((link) => overlaps(link.bounds, reach));
});

export const wiresHaveElements = computed(() => isDetailed.value && drawnLinks.value.length <= MOST_WIRE_ELEMENTS);

export const minimap = preference('minimap', ['on', 'off']);
