// A card that gains a row would grow into the one under it.
import { moveCards } from '../../../nodes/document/presentation.ts';
import type { Point, Rig } from '../../../nodes/document/rig.ts';
import { type Box, overlaps } from '../scene/box.ts';
import { facesOf } from '../scene/faces.ts';
import { CARD_WIDTH, GRID } from '../scene/metrics.ts';

/** Cards that are closer than this look joined. */
const LEAST_GAP = 12;

function cardBoxes(rig: Rig): Map<string, Box> {
  const boxes = new Map<string, Box>();
  for (const [id, { height }] of facesOf(rig)) {
    const place = rig.layout.get(id);
    if (place) boxes.set(id, { x: place[0], y: place[1], width: CARD_WIDTH, height });
  }
  return boxes;
}

/**
 * Moves down the cards under any that has grown since `before`. Cards that were already on each other stay so, and
 * nothing moves if a card would have to move within a frame, or onto a frame or a note.
 */
export function makeRoom(before: Rig, after: Rig): Rig {
  if (before.nodes === after.nodes && before.wires === after.wires && before.cards === after.cards) return after;
  const [old, now] = [cardBoxes(before), cardBoxes(after)];
  const hasGrown = (id: string, { x, y, height }: Box) => {
    const was = old.get(id);
    return was?.x === x && was.y === y && was.height < height;
  };
  if (![...now].some(([id, box]) => hasGrown(id, box))) return after;

  const pushers: { was: Box; is: Box }[] = [];
  const moved = new Map<string, Box>();
  for (const [id, box] of [...now].sort(([, a], [, b]) => a.y - b.y)) {
    const y = pushers
      .filter(({ was }) => Math.abs(was.x - box.x) < CARD_WIDTH && was.y + was.height <= box.y)
      .map(({ is }) => is.y + is.height + LEAST_GAP)
      .reduce((top, clear) => (clear > top ? Math.ceil(clear / GRID) * GRID : top), box.y);
    if (y > box.y) moved.set(id, { ...box, y });
    if (hasGrown(id, box)) pushers.push({ was: old.get(id)!, is: { ...box, y } });
    else if (y > box.y) pushers.push({ was: box, is: { ...box, y } });
  }
  const meetsAnnotation = (box: Box) =>
    after.annotations.some(({ position: [x, y], size: [width, height] }) => overlaps(box, { x, y, width, height }));
  if (moved.size === 0 || [...moved.values()].some(meetsAnnotation)) return after;
  return moveCards(
    after,
    [...moved].map(([id, { x, y }]): [string, Point] => [id, [x, y]]),
  );
}
