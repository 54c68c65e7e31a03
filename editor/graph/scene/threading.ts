// Leads wires through the gaps in a column of cards that they would otherwise run across.
import type { Point } from '../../../nodes/document/rig.ts';
import { stretchesBehind } from './behind.ts';
import { type Box, boundsOf, overlaps } from './box.ts';
import { curveBounds, legsOf } from './curve.ts';
import type { Link, Scene } from './scene.ts';

/** From a lane to a card, and to the next lane. */
const SPACING = 7;
/** How far above or below both of its ends a wire may go. */
const DETOUR = 160;
/** The least room in which a wire can turn towards a lane. */
const BEND = 30;

interface Lane {
  readonly x: number;
  readonly y: number;
  /** Wires from one socket may share a lane. */
  readonly source: string;
}

/** From left to right. Cards with no room for a bend between them are one column. */
function columnsOf(cards: readonly Box[]): Box[][] {
  const columns: Box[][] = [];
  let right = -Infinity;
  for (const card of cards.toSorted((a, b) => a.x - b.x)) {
    if (card.x >= right + BEND) columns.push([]);
    columns[columns.length - 1].push(card);
    right = card.x + card.width;
  }
  return columns;
}

/** The free height that is nearest to halfway between two others. */
function freeLevel(from: number, to: number, isFree: (y: number) => boolean): number | undefined {
  const middle = Math.round((from + to) / 2);
  for (let off = 0; off <= Math.abs(to - from) / 2 + DETOUR; off++) {
    if (isFree(middle - off)) return middle - off;
    if (isFree(middle + off)) return middle + off;
  }
  return undefined;
}

/** The wire with a way that is clear of `cards`, if it has one. Its lanes are then added to `taken`. */
function threaded(link: Link, cards: readonly Box[], taken: Lane[]): Link {
  const { start, end, bounds } = link;
  const source = link.source.address;
  const reach = { ...bounds, y: bounds.y - DETOUR, height: bounds.height + 2 * DETOUR };
  const between = cards.filter((card) => card.x >= start[0] + BEND && card.x + card.width <= end[0] - BEND);
  // A lone card is better moved than gone round.
  if (between.length < 2 || stretchesBehind(link, between).length === 0) return link;
  const via: Point[] = [];
  const lanes: Lane[] = [];
  for (const column of columnsOf(between.filter((card) => overlaps(card, reach)))) {
    const { x, width } = boundsOf(column)!;
    const others = taken.filter((lane) => lane.source !== source && Math.abs(lane.x - x) < width);
    const isFree = (level: number) =>
      column.every(({ y, height }) => level <= y - SPACING || level >= y + height + SPACING) &&
      others.every(({ y }) => Math.abs(y - level) >= SPACING);
    const y = freeLevel((via.at(-1) ?? start)[1], end[1], isFree);
    if (y === undefined) return link;
    via.push([x, y], [x + width, y]);
    lanes.push({ x, y, source });
  }
  const legs = legsOf({ start, end, via });
  if (legs.some((leg) => stretchesBehind(leg, cards).length > 0)) return link;
  taken.push(...lanes);
  return { ...link, via, bounds: boundsOf(legs.map(curveBounds))! };
}

export function withWiresThreaded(scene: Scene): Scene {
  const cards = [...scene.cards.values()];
  const taken: Lane[] = [];
  const passed = ({ source, target }: Link) => cards.filter(({ id }) => id !== source.node && id !== target.node);
  return { ...scene, links: scene.links.map((link) => threaded(link, passed(link), taken)) };
}
