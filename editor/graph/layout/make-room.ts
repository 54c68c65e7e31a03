// A card that gains a row would grow into the one under it.
import { moveCards } from '../../../nodes/document/presentation.ts';
import type { Point, Rig } from '../../../nodes/document/rig.ts';
import { type Box, overlaps } from '../scene/box.ts';
import { facesOf } from '../scene/faces.ts';
import { CARD_WIDTH } from '../scene/metrics.ts';
import { buildScene } from '../scene/scene.ts';
import { pushAlong } from './push-along.ts';
import { pushAside, withChanged } from './push-aside.ts';

/** Cards that are closer than this look joined. */
const LEAST_GAP = 12;

const cardBoxes = (rig: Rig) =>
  [...facesOf(rig)].flatMap(([id, { height }]) => {
    const place = rig.layout.get(id);
    return place ? { id, x: place[0], y: place[1], width: CARD_WIDTH, height } : [];
  });

/** Among frames and notes: the card's frames grow, and others move with what they hold. */
function openUnder(rig: Rig, id: string): Rig {
  const scene = buildScene(rig, facesOf(rig));
  const card = scene.cards.get(id)!;
  const cards = new Map(
    [...scene.cards].filter(([other, { y }]) => other !== id && rig.layout.has(other) && y > card.y),
  );
  return withChanged(rig, pushAside({ ...scene, cards }, card, card, card.y));
}

/**
 * Moves down the cards under any that has grown since `before`. Cards that were already on each other stay so.
 */
export function makeRoom(before: Rig, after: Rig): Rig {
  if (before.nodes === after.nodes && before.wires === after.wires && before.cards === after.cards) return after;
  const old = new Map(cardBoxes(before).map((card) => [card.id, card]));
  const cards = cardBoxes(after);
  const grown = new Map(
    cards.flatMap((card) => {
      const was = old.get(card.id);
      return was?.x === card.x && was.y === card.y && was.height < card.height ? [[card, was] as const] : [];
    }),
  );
  if (grown.size === 0) return after;

  const shifts = pushAlong(cards, { way: 1, gap: LEAST_GAP, grown });
  const moved = [...shifts].map(([card, shift]) => ({ ...card, y: card.y + shift }));
  const meetsAnnotation = (box: Box) =>
    after.annotations.some(({ position: [x, y], size: [width, height] }) => overlaps(box, { x, y, width, height }));
  if (moved.length === 0) return after;
  if (moved.some(meetsAnnotation)) return [...grown.keys()].map(({ id }) => id).reduce(openUnder, after);
  return moveCards(
    after,
    moved.map(({ id, x, y }): [string, Point] => [id, [x, y]]),
  );
}
