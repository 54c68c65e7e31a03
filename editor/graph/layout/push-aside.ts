// Opens a gap in a column. What is above it goes up and what is below goes down, each no farther than it must.
import { type Box, boundsOf, centreOf, holdsBox, holdsPoint, overlaps } from '../scene/box.ts';
import { CARD_GAP, FRAME_PADDING, FRAME_TITLE_HEIGHT, GRID } from '../scene/metrics.ts';
import type { PlacedAnnotation, PlacedCard, Scene } from '../scene/scene.ts';

export type Item = PlacedCard | PlacedAnnotation;

/** Something that has arrived, moved or grown. */
interface Pusher {
  readonly was?: Box;
  readonly is: Box;
}

const isFrame = (item: Item): boolean => 'kind' in item && item.kind === 'frame';

const holds = (frame: Box, item: Item): boolean =>
  item !== frame && ('face' in item ? holdsPoint(frame, centreOf(item)) : holdsBox(frame, item));

/** The gap from `pusher` to `box`, going down (1) or up (-1). */
const gapTo = (box: Box, pusher: Box, way: number): number =>
  way > 0 ? box.y - pusher.y - pusher.height : pusher.y - box.y - box.height;

function shiftFor(box: Box, { was, is }: Pusher, way: number): number {
  if (box.x >= is.x + is.width || is.x >= box.x + box.width) return 0;
  const wasInLine = was && box.x < was.x + was.width && was.x < box.x + box.width;
  // What was close already may stay as close, and what was on it already stays there.
  const gap = wasInLine ? Math.min(CARD_GAP, gapTo(box, was, way)) : CARD_GAP;
  return gap < 0 ? 0 : Math.ceil((gap - gapTo(box, is, way)) / GRID) * GRID;
}

/** How far each of the items has to go down, or up if negative. */
function shifts(items: readonly Item[], first: Pusher, divide: number): Map<Item, number> {
  const found = new Map<Item, number>();
  for (const way of [-1, 1]) {
    const pushers = [first];
    const onThisSide = items.filter((item) => centreOf(item)[1] >= divide === way > 0);
    for (const item of onThisSide.sort((a, b) => way * (a.y - b.y))) {
      const shift = way * pushers.reduce((most, pusher) => Math.max(most, shiftFor(item, pusher, way)), 0);
      if (shift === 0) continue;
      found.set(item, shift);
      pushers.push({ was: item, is: { ...item, y: item.y + shift } });
    }
  }
  return found;
}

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
