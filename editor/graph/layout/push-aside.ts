// Opens a gap in a column. What is above it goes up and what is below goes down, each no farther than it must.
import { moveCards, updateAnnotation } from '../../../nodes/document/presentation.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import { type Box, boundsOf, centreOf, holdsBox, holdsPoint, overlaps } from '../scene/box.ts';
import { CARD_GAP, FRAME_PADDING, FRAME_TITLE_HEIGHT, GRID } from '../scene/metrics.ts';
import type { PlacedAnnotation, PlacedCard, Scene } from '../scene/scene.ts';
import { pushAlong, type Pusher } from './push-along.ts';

export type Item = PlacedCard | PlacedAnnotation;

const isFrame = (item: Item): boolean => 'kind' in item && item.kind === 'frame';

const holds = (frame: Box, item: Item): boolean =>
  item !== frame && ('face' in item ? holdsPoint(frame, centreOf(item)) : holdsBox(frame, item));

/** How far each of the items has to go down, or up if negative. */
const shifts = (items: readonly Item[], first: Pusher, divide: number): [Item, number][] =>
  [-1, 1].flatMap((way) => {
    const onThisSide = items.filter((item) => centreOf(item)[1] >= divide === way > 0);
    return [...pushAlong(onThisSide, { way, gap: CARD_GAP, first })];
  });

function framed({ x, y, width, height }: Box): Box {
  const top = FRAME_TITLE_HEIGHT + GRID;
  return { x: x - GRID, y: y - top, width: width + 2 * GRID, height: height + top + FRAME_PADDING };
}

/** The frames that the card lands in, from the inside out. One that it only touches counts if its neighbour is there. */
function framesAround(card: Box, neighbour: PlacedCard, { annotations }: Scene): PlacedAnnotation[] {
  const frames = annotations.filter(isFrame).reverse();
  const home =
    frames.find((frame) => holdsPoint(frame, centreOf(card))) ??
    frames.find((frame) => overlaps(frame, card) && holds(frame, neighbour));
  return home ? frames.filter((frame) => holdsBox(frame, home)) : [];
}

/**
 * The new boxes of all that gives way to `card`. Whatever has its middle above the height `divide` goes up. The frames
 * around the card grow to keep what they hold, and any other moves as one with its contents.
 */
export function pushAside(scene: Scene, card: Box, neighbour: PlacedCard, divide: number): Map<Item, Box> {
  const homes = framesAround(card, neighbour, scene);
  const changed = new Map<Item, Box>();
  let outside: Item[] = [...scene.cards.values(), ...scene.annotations.filter((item) => !homes.includes(item))];
  let pusher: Pusher = { is: card };
  for (const home of [...homes, undefined]) {
    const inside = outside.filter((item) => !home || holds(home, item));
    outside = outside.filter((item) => home && !holds(home, item));
    const frames = inside.filter(isFrame);
    const loose = inside.filter((item) => !frames.some((frame) => holds(frame, item)));
    for (const [item, shift] of shifts(loose, pusher, divide)) {
      const contents = isFrame(item) ? inside.filter((other) => holds(item, other)) : [];
      for (const each of [item, ...contents]) changed.set(each, { ...each, y: each.y + shift });
    }
    if (!home) break;
    const is = boundsOf([home, ...[card, ...changed.values()].map(framed)])!;
    if (!holdsBox(home, is)) changed.set(home, is);
    pusher = { was: home, is };
  }
  return changed;
}

export function withChanged(rig: Rig, changed: ReadonlyMap<Item, Box>): Rig {
  let after = rig;
  for (const [item, { x, y, width, height }] of changed) {
    after =
      'face' in item
        ? moveCards(after, [[item.id, [x, y]]])
        : updateAnnotation(after, item.id, { position: [x, y], size: [width, height] });
  }
  return after;
}
