import type { Point } from '../../../nodes/document/rig.ts';
import { type Box, distance } from '../scene/box.ts';
import { CARD_GAP, COLUMN_PITCH, GRID, snapped } from '../scene/metrics.ts';

/** A step sideways lengthens the flow from left to right, so it counts for this many steps up or down. */
const SIDEWAYS_COST = 1.25;
/** Farther than this, nearness matters more than which way the card would sooner go. */
const FAR = 300;

/** The nearest height to `wanted.y` at which the box fits without leaving its column. */
function freeHeight(wanted: Box, taken: readonly Box[], upwards: boolean): number {
  const blocked = taken
    .filter((box) => box.x < wanted.x + wanted.width + CARD_GAP && wanted.x < box.x + box.width + CARD_GAP)
    .map((box) => ({
      above: Math.floor((box.y - CARD_GAP - wanted.height) / GRID) * GRID,
      below: Math.ceil((box.y + box.height + CARD_GAP) / GRID) * GRID,
    }));
  let [up, down] = [wanted.y, wanted.y];
  for (const { above, below } of blocked.sort((a, b) => a.above - b.above)) {
    if (above < down && down < below) down = below;
  }
  for (const { above, below } of blocked.sort((a, b) => b.below - a.below)) {
    if (above < up && up < below) up = above;
  }
  const [rise, fall] = [wanted.y - up, down - wanted.y];
  return rise < fall * (Math.max(rise, fall) > FAR ? 1 : upwards ? 2 : 0.5) ? up : down;
}

/** `x`, a whole column to the side of it, and between those two the columns that line up with what is there. */
function columnsBeside(x: number, taken: readonly Box[], side: -1 | 1): number[] {
  const isBetween = (left: number) => side * (left - x) > 0 && side * (left - x) < COLUMN_PITCH;
  const lefts = taken.map((box) => snapped(box.x));
  const there = lefts.filter(isBetween);
  const lined = there.length > 0 ? there : lefts.map((left) => left + side * COLUMN_PITCH).filter(isBetween);
  return [...new Set([x, x + side * COLUMN_PITCH, ...lined])];
}

/**
 * The top left corner nearest to `wanted`'s at which it is clear of all that is taken. It moves up or down by
 * preference, and into a column on the `side` given (-1 is left) when its own is crowded. It would
 * sooner go down than up, unless told `upwards`. `penalty` makes a place count as that much farther off.
 */
export function freePlace(
  wanted: Box,
  taken: readonly Box[],
  side: -1 | 1 = 1,
  upwards = false,
  penalty: (place: Point) => number = () => 0,
): Point {
  const [x, y] = [snapped(wanted.x), snapped(wanted.y)];
  const places = columnsBeside(x, taken, side).map((left): Point => [
    left,
    freeHeight({ ...wanted, x: left, y }, taken, upwards),
  ]);
  const cost = ([left, top]: Point) => distance([0, y], [(left - x) * SIDEWAYS_COST, top]) + penalty([left, top]);
  return places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
}
