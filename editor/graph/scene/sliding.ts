// Cards that give way to a new one slide to their places, so that the eye can follow them.
import { shallowRef } from 'vue';
import type { Point, Rig } from '../../../nodes/document/rig.ts';

const SLIDE_MS = 300;

/** Where the cards were, and the share of the way that they have yet to go. */
export const sliding = shallowRef<{
  readonly from: Rig['layout'];
  readonly to: Rig['layout'];
  readonly left: number;
}>();
let frame = 0;

export function slideCards(from: Rig['layout'], to: Rig['layout']): void {
  const hasMoved = [...from].some(([id, place]) => `${to.get(id) ?? place}` !== `${place}`);
  if (!hasMoved || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const start = performance.now();
  const advance = () => {
    const left = 1 - (performance.now() - start) / SLIDE_MS;
    sliding.value = left > 0 ? { from, to, left: left * left } : undefined;
    if (left > 0) frame = requestAnimationFrame(advance);
  };
  cancelAnimationFrame(frame);
  advance();
}

/** The rig with its cards where they are in the slide, if it is the one that is sliding. */
export function midSlide(rig: Rig): Rig | undefined {
  if (sliding.value?.to !== rig.layout) return undefined;
  const { from, left } = sliding.value;
  const places = [...rig.layout].map(([id, [x, y]]): [string, Point] => {
    const [oldX, oldY] = from.get(id) ?? [x, y];
    return [id, [x + (oldX - x) * left, y + (oldY - y) * left]];
  });
  return { ...rig, layout: new Map(places) };
}
