// A wire that ran up to a card and vanished would seem to be plugged into it. It is drawn across the card instead, faintly.
import { computed } from 'vue';
import { hovered } from '../../state/selection.ts';
import { leadItem } from '../editing/selected.ts';
import { stretchesBetween, stretchesHidden } from '../scene/behind.ts';
import { overlaps } from '../scene/box.ts';
import { isSmallRig, scene } from '../scene/current.ts';
import { stretchesPath } from '../scene/curve.ts';
import type { Link } from '../scene/scene.ts';

/** Of one card in a large rig, such as a body with hundreds of joints. */
const MOST_WIRES = 24;

interface Passing {
  readonly link: Link;
  /** The path of what is in the open, and of what is behind cards. */
  readonly open: string;
  readonly behind: string;
}

/** In a large rig only the wires of the card in use are looked at, so that a pan has no more to draw. */
function linksOfInterest(): readonly Link[] {
  const { links } = scene.value;
  if (isSmallRig.value) return links.filter(({ via }) => !via);
  const inUse = new Set(hovered.value);
  if (leadItem.value?.among === 'nodes') inUse.add(leadItem.value.id);
  return links.filter(({ source, target }) => inUse.has(source.node) || inUse.has(target.node)).slice(0, MOST_WIRES);
}

/** The wires that pass behind cards, by key. */
export const passing = computed(() => {
  const cards = [...scene.value.cards.values()];
  const found = new Map<string, Passing>();
  for (const link of linksOfInterest()) {
    const own = [link.source, link.target].map(({ node }) => scene.value.cards.get(node)!);
    const others = cards.filter((card) => overlaps(card, link.bounds) && !own.includes(card));
    const behind = stretchesHidden(link, others, own);
    if (behind.length === 0) continue;
    found.set(link.key, {
      link,
      open: stretchesPath(link, stretchesBetween(behind)),
      behind: stretchesPath(link, behind),
    });
  }
  return found;
});
