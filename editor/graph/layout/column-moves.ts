// The moves that balancing tries on cards that stand in columns.
import type { Box } from '../scene/box.ts';
import { COLUMN_PITCH, GRID, snapped } from '../scene/metrics.ts';
import type { Link, PlacedCard } from '../scene/scene.ts';
import { isDrive } from './beside-joint.ts';

/** Room for a wire to pass between two cards. */
const LEAST_GAP = 16;

export type Cards = readonly PlacedCard[];

const pitchOf = ({ height }: PlacedCard): number => Math.ceil((height + LEAST_GAP) / GRID) * GRID;

/** Moves cards up and down no more than it takes to fit every column between the same two heights. */
export function squeezed(cards: Cards, middle: number, { y: top, height: low }: Box): PlacedCard[] {
  const sorted = cards.toSorted((a, b) => 2 * (a.y - b.y) + a.height - b.height);
  // Keys may stand in a fourth.
  const columnOf = ({ x, width }: Box) => (x + width < middle - COLUMN_PITCH ? -2 : Math.sign(x - middle));
  const columns = [-2, -1, 0, 1].map((index) => sorted.filter((card) => columnOf(card) === index));
  const height = Math.max(low, ...columns.map((column) => column.reduce((sum, card) => sum + pitchOf(card), 0)));
  return columns.flatMap((column) => {
    let [floor, needed] = [top, column.reduce((sum, card) => sum + pitchOf(card), 0)];
    return column.map((card) => {
      const y = Math.min(Math.max(card.y, floor), top + height - needed);
      [floor, needed] = [y + pitchOf(card), needed - pitchOf(card)];
      return { ...card, y };
    });
  });
}

/** Takes a card to the next column, with its drives and with those whose wires would otherwise run backwards. */
export function stepped(cards: Cards, links: readonly Link[], id: string, way: number): PlacedCard[] {
  const byId = new Map(cards.map((card) => [card.id, card]));
  const going = new Set([id]);
  for (const each of going) {
    for (const { source, target } of links) {
      const [from, to] = [byId.get(source.node)!, byId.get(target.node)!];
      const [leader, follower] = way < 0 ? [to, from] : [from, to];
      if (leader.id === each && to.x - from.x <= COLUMN_PITCH) going.add(follower.id);
      if (follower.id === each && isDrive(from.face)) going.add(leader.id);
    }
  }
  return cards.map((card) => (going.has(card.id) ? { ...card, x: card.x + way * COLUMN_PITCH } : card));
}

/** The card taken past each of the others in its column. */
export function reordered(cards: Cards, id: string): Cards[] {
  const card = cards.find((each) => each.id === id)!;
  return cards
    .filter((other) => other !== card && other.x === card.x)
    .map(
      ({ y, height }) =>
        y + (y < card.y ? Math.min(0, height - card.height) - GRID : Math.max(0, height - card.height) + GRID),
    )
    .map((y) => cards.map((each) => (each === card ? { ...card, y: snapped(y) } : each)));
}
