// Bodies and joints make two columns however many they are. This keeps a graph that grows card by card from becoming a tower.
import type { Point } from '../../../nodes/document/rig.ts';
import { type Box, boundsOf, distance, grown, overlaps } from '../scene/box.ts';
import { CARD_GAP, COLUMN_PITCH, GRID, snapped } from '../scene/metrics.ts';
import type { PlacedCard } from '../scene/scene.ts';

/** The width over the height of the graph's pane, in the usual windows. */
const PANE_SHAPE = 1.4;
/** A column of four joints, which is the most that such a pane shows as whole cards. */
const TALL = 1050;
/** The height that a body's joints and drives are likely to take. */
const BODY_ROOM = 280;
/** A card would sooner go this many units farther off than make a tall graph one unit taller. */
const GROWTH_COST = 8;
/** How far up or down a place in another column is looked for. */
const REACH = 800;

const heightAllowed = (width: number): number => Math.max(TALL, width / PANE_SHAPE);

/** What it costs, as a distance, that `box` makes a graph with these bounds too tall for its width. */
export function growthCost(bounds: Box, box: Box): number {
  const after = boundsOf([bounds, box])!;
  return GROWTH_COST * Math.max(0, after.height - Math.max(bounds.height, heightAllowed(after.width)));
}

/**
 * `nearest`, unless the card would make the graph too tall there. Then it is the best free place in its own column or
 * the next two on that `side`. `penalty` makes a place count as that much farther off.
 */
export function compactPlace(
  wanted: Box,
  nearest: Point,
  taken: readonly Box[],
  side: 1 | -1,
  penalty: (place: Point) => number,
): Point {
  const bounds = boundsOf(taken);
  const at = ([x, y]: Point): Box => ({ ...wanted, x, y });
  if (!bounds || growthCost(bounds, at(nearest)) === 0) return nearest;
  const plainCost = (place: Point) => distance(place, [wanted.x, wanted.y]) + growthCost(bounds, at(place));
  const places = [0, 1, 2].flatMap((column) =>
    Array.from({ length: (2 * REACH) / GRID + 1 }, (_, step): Point => [
      snapped(wanted.x) + side * column * COLUMN_PITCH,
      snapped(wanted.y) + step * GRID - REACH,
    ]),
  );
  let [best, least] = [nearest, plainCost(nearest) + penalty(nearest)];
  // The penalty is slow to work out, so the likeliest places come first and the rest are cut off.
  for (const place of places.sort((a, b) => plainCost(a) - plainCost(b))) {
    if (plainCost(place) >= least) break;
    const room = grown(at(place), CARD_GAP);
    if (taken.some((box) => overlaps(box, room))) continue;
    const cost = plainCost(place) + penalty(place);
    if (cost < least) [best, least] = [place, cost];
  }
  return best;
}

/** Where a new column of bodies starts, if that of `last` is full. It leaves a column between them for joints. */
export function nextBand(last: PlacedCard, placed: readonly PlacedCard[]): Point | undefined {
  const bounds = boundsOf(placed)!;
  const column = placed.filter(({ x }) => Math.abs(x - last.x) < last.width);
  const bodies = column.filter(({ face }) => face.tint === 'body');
  const x = Math.max(last.x + 2 * COLUMN_PITCH, bounds.x + bounds.width + COLUMN_PITCH - last.width);
  const isFull = (bodies.length + 1) * BODY_ROOM > heightAllowed(x + 2 * COLUMN_PITCH - bounds.x);
  return isFull ? [x, boundsOf(column)!.y] : undefined;
}
