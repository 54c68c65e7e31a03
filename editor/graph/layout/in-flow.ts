// Keeps a new wire running from left to right, where it would otherwise loop back round its own cards.
import { ownerOf } from '../../../nodes/document/address.ts';
import { moveCards } from '../../../nodes/document/presentation.ts';
import type { Point, Rig } from '../../../nodes/document/rig.ts';
import { grown, overlaps } from '../scene/box.ts';
import type { Face, Side } from '../scene/face.ts';
import { facesOf } from '../scene/faces.ts';
import { CARD_WIDTH, COLUMN_GAP, COLUMN_PITCH } from '../scene/metrics.ts';
import { buildScene, obstacles, type PlacedCard } from '../scene/scene.ts';
import { isDrive } from './beside-joint.ts';
import { freePlace } from './free-space.ts';

/** Where a card goes that is on the end of a wire from the `side` socket at `held`, if the wire was dropped at `point`. */
export function onwardOf(held: Point, side: Side, [x, y]: Point): Point {
  return [side === 'out' ? Math.max(x, held[0] + COLUMN_GAP) : Math.min(x, held[0] - COLUMN_GAP), y];
}

const mayFeed = (from: Face, to: Face): boolean =>
  to.tint === 'joint' ? from.tint === 'body' || isDrive(from) : isDrive(to) && from.view.family === 'signal';

/** The left edge for a new card. If it is too near one that it may be wired to, it steps aside to leave the wire room. */
export function leftInFlow({ face, ...box }: PlacedCard, cards: Iterable<PlacedCard>): number {
  const reach = grown(box, COLUMN_GAP);
  let { x } = box;
  for (const other of cards) {
    if (!overlaps(other, reach)) continue;
    if (box.x < other.x && mayFeed(face, other.face)) x = Math.min(x, other.x - COLUMN_PITCH);
    if (box.x > other.x && mayFeed(other.face, face)) x = Math.max(x, other.x + COLUMN_PITCH);
  }
  return x;
}

/** Puts a card left of the one that it feeds, with their wire level. It may take the place of the card `leaving`. */
function leftOfTarget(rig: Rig, id: string, leaving?: string): Rig {
  const scene = buildScene(rig, facesOf(rig));
  const link = scene.links.find(({ source }) => source.node === id);
  const card = scene.cards.get(id);
  if (!link || !card) return rig;
  const wanted = { ...card, x: link.end[0] - COLUMN_GAP - CARD_WIDTH, y: link.end[1] - link.source.y };
  const others = obstacles(scene).filter((box) => box !== card && box !== scene.cards.get(leaving ?? id));
  return moveCards(rig, [[id, freePlace(wanted, others, -1)]]);
}

/** Places the node `id`, which has been put into a wire from `source`. That steps back for it, unless it has other wires. */
export function placeBetween(rig: Rig, source: string, id: string): Rig {
  // An end that is new too is placed by whoever adds it.
  if (rig.nodes.some((node) => node.id !== id && !rig.layout.has(node.id))) return rig;
  const isOwn = (end: string) => ownerOf(end) === source;
  const isFree = rig.wires.filter(({ from, to }) => isOwn(from) || isOwn(to)).length === 1;
  const placed = leftOfTarget(rig, id);
  const isInFlow = rig.layout.get(source)![0] + CARD_WIDTH < (placed.layout.get(id)?.[0] ?? Infinity);
  return isInFlow || !isFree ? placed : leftOfTarget(leftOfTarget(rig, id, source), source);
}
