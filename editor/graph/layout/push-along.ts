// Passes a push from box to box along a column. Each goes no farther than it must.
import type { Box } from '../scene/box.ts';
import { GRID } from '../scene/metrics.ts';

/** Something that has arrived, moved or grown. */
export interface Pusher {
  readonly was?: Box;
  readonly is: Box;
}

interface Push<Item> {
  /** Down (1) or up (-1). */
  readonly way: number;
  /** The room to leave between boxes. */
  readonly gap: number;
  /** What pushes from outside the items. */
  readonly first?: Pusher;
  /** The former boxes of the items that have grown, and so push even if they stay. */
  readonly grown?: ReadonlyMap<Item, Box>;
}

const gapTo = (box: Box, pusher: Box, way: number): number =>
  way > 0 ? box.y - pusher.y - pusher.height : pusher.y - box.y - box.height;

const isInLine = (a: Box, b: Box): boolean => a.x < b.x + b.width && b.x < a.x + a.width;

function shiftFor(box: Box, { was, is }: Pusher, way: number, gap: number): number {
  if (!isInLine(box, is)) return 0;
  // What was close already may stay as close, and what was on it already stays there.
  const kept = was && isInLine(box, was) ? Math.min(gap, gapTo(box, was, way)) : gap;
  return kept < 0 ? 0 : Math.ceil((kept - gapTo(box, is, way)) / GRID) * GRID;
}

/** How far each item that gives way has to go down, or up if negative. */
export function pushAlong<Item extends Box>(
  items: readonly Item[],
  { way, gap, first, grown }: Push<Item>,
): Map<Item, number> {
  const shifts = new Map<Item, number>();
  const pushers = first ? [first] : [];
  for (const item of items.toSorted((a, b) => way * (a.y - b.y))) {
    const shift = way * pushers.reduce((most, pusher) => Math.max(most, shiftFor(item, pusher, way, gap)), 0);
    if (shift !== 0) shifts.set(item, shift);
    if (shift !== 0 || grown?.has(item))
      pushers.push({ was: grown?.get(item) ?? item, is: { ...item, y: item.y + shift } });
  }
  return shifts;
}
