// ELK gives a card with no wires, such as the world, a row or a column to itself. This tucks it in among the others.
import type { ElkNode } from 'elkjs/lib/elk-api.js';
import { type Box, boundsOf, boxBetween, centreOf, distance, grown, overlaps } from '../scene/box.ts';
import { CARD_GAP, COLUMN_PITCH } from '../scene/metrics.ts';

/** More than this make a block of their own, which ELK packs well. */
const MOST_TUCKED = 3;

const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: ElkNode): Box => ({ x, y, width, height });

function looseCards({ children = [], edges = [] }: ElkNode): ElkNode[] {
  if (edges.length === 0 || children.some((child) => child.children?.length)) return [];
  const wired = new Set(edges.flatMap(({ sources, targets }) => [...sources, ...targets]));
  const loose = children.filter(({ ports }) => ports?.every(({ id }) => !wired.has(id)));
  return loose.length > MOST_TUCKED ? [] : loose;
}

/** The free place next to a card at which the graph fits its pane best, then is smallest, then is closest knit. */
function bestPlace(card: Box, cards: readonly Box[], wires: readonly Box[], aspectRatio: number): Box {
  const bounds = boundsOf(cards)!;
  const taken = [...cards, ...wires];
  const cost = (place: Box) => {
    const { width, height } = boundsOf([bounds, place])!;
    const extent = Math.max(width / aspectRatio, height);
    return 100 * extent + 10 * (width + height) + distance(centreOf(place), centreOf(bounds));
  };
  return cards
    .flatMap(({ x, y, height }) => [
      { ...card, x, y: y - CARD_GAP - card.height },
      { ...card, x, y: y + height + CARD_GAP },
      { ...card, x: x - COLUMN_PITCH, y },
    ])
    .filter((place) => !taken.some((box) => overlaps(grown(place, CARD_GAP - 1), box)))
    .reduce((best, place) => (cost(place) < cost(best) ? place : best));
}

export async function layOutTuckingLoose(
  graph: ElkNode,
  aspectRatio: number,
  layOut: (graph: ElkNode) => Promise<ElkNode>,
): Promise<ElkNode> {
  const loose = looseCards(graph);
  if (loose.length === 0) return layOut(graph);
  const laidOut = await layOut({ ...graph, children: graph.children?.filter((child) => !loose.includes(child)) });
  const wires = (laidOut.edges ?? [])
    .flatMap(({ sections = [] }) => sections)
    .map(({ startPoint: from, endPoint: to }) => boxBetween([from.x, from.y], [to.x, to.y]));
  const children = [...(laidOut.children ?? [])];
  for (const card of loose)
    children.push({ ...card, ...bestPlace(boxOf(card), children.map(boxOf), wires, aspectRatio) });
  const { x: left, y: top, width, height } = boundsOf(children.map(boxOf))!;
  const shifted = children.map(({ x = 0, y = 0, ...child }) => ({ ...child, x: x - left, y: y - top }));
  return { ...laidOut, width, height, children: shifted };
}
