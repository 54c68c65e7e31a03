import type { Box } from '../scene/box.ts';
import { MESSAGE_ROOM } from '../scene/metrics.ts';

/** Room for any message. */
export const AMPLE = 1000;
/** Steps to the side, up to where a message would no longer look like its card's. */
const SHIFTS = [0, 40, -40, 80, -80];

/** How far to the side a card's message hangs, to get past a corner of another, and the room that it has there. */
export function messageSpot(own: Box, cards: readonly Box[]): { shift: number; room: number } {
  const foot = own.y + own.height;
  return SHIFTS.map((shift) => ({
    shift,
    room: cards
      .filter(({ x, y, width, height }) => y + height > foot && Math.abs(x - own.x - shift) < width)
      .reduce((room, { y }) => Math.min(room, y - foot), AMPLE),
  })).reduce((best, spot) => (best.room < MESSAGE_ROOM && spot.room >= MESSAGE_ROOM ? spot : best));
}
