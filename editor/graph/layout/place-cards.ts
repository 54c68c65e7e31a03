// Finds places for cards that have none, so that nobody who adds a node has to.
import { moveCards } from '../../../nodes/document/presentation.ts';
import type { Point, Rig } from '../../../nodes/document/rig.ts';
import { type Box, boundsOf, overlaps } from '../scene/box.ts';
import { facesOf } from '../scene/faces.ts';
import { CARD_GAP, CARD_WIDTH, COLUMN_GAP, snapped } from '../scene/metrics.ts';
import { buildScene, type Link, type PlacedCard, type Scene } from '../scene/scene.ts';
import { layOutInColumns } from './columns.ts';
import { freePlace } from './free-space.ts';

/** More cards than this are laid out as a block of their own, and not fitted in among the others. */
const MOST_FITTED_IN = 12;
const PITCH = CARD_WIDTH + COLUMN_GAP;

type Places = Map<string, Point>;

function placeAsBlock(missing: readonly PlacedCard[], scene: Scene, taken: readonly Box[]): Places {
  const sources = new Map(missing.map((card): [string, string[]] => [card.id, []]));
  for (const { source, target } of scene.links.toSorted((a, b) => a.target.y - b.target.y)) {
    if (sources.has(source.node)) sources.get(target.node)?.push(source.node);
  }
  // A feedback loop is cut after the first of its blocks, and it reads best when that is the joint.
  const jointsFirst = missing.toSorted((a, b) => Number(b.face.tint === 'joint') - Number(a.face.tint === 'joint'));
  const places = layOutInColumns(jointsFirst.map(({ id, height }) => ({ id, height, sources: sources.get(id) ?? [] })));
  const above = boundsOf(taken);
  const [left, top] = above ? [snapped(above.x), snapped(above.y + above.height + 2 * CARD_GAP)] : [0, 0];
  return new Map([...places].map(([id, [x, y]]) => [id, [left + x, top + y]]));
}

/** Where the card's wires would be short and level: right of what feeds it, or left of what it feeds. */
function besideNeighbours(id: string, links: readonly Link[], placed: ReadonlyMap<string, Box>) {
  const wishes = (own: 'source' | 'target', other: 'source' | 'target') =>
    links.flatMap((link) => {
      const neighbour = link[own].node === id && placed.get(link[other].node);
      return neighbour ? { x: neighbour.x, y: neighbour.y + link[other].y - link[own].y } : [];
    });
  const feeding = wishes('target', 'source');
  const side: 1 | -1 = feeding.length > 0 ? 1 : -1;
  const all = feeding.length > 0 ? feeding : wishes('source', 'target');
  if (all.length === 0) return undefined;
  const beside = side * (Math.max(...all.map((wish) => side * wish.x)) + PITCH);
  // It joins a column that is nearly there already.
  const x = [...placed.values()].find((box) => Math.abs(box.x - beside) < COLUMN_GAP - CARD_GAP)?.x ?? beside;
  return { x, y: all.reduce((sum, wish) => sum + wish.y, 0) / all.length, side };
}

/** A card in the way feeds a lower socket of the same node, so under it the two wires would cross. */
function belongsAbove(card: PlacedCard, links: readonly Link[], placed: ReadonlyMap<string, Box>): boolean {
  const sockets = links.filter(({ source }) => source.node === card.id).map(({ target }) => target);
  return links.some(({ source, target }) => {
    const other = placed.get(source.node);
    return other && overlaps(card, other) && sockets.some(({ node, y }) => node === target.node && y < target.y);
  });
}

/** A card with no wires goes under the last of its family, or else under the leftmost card. */
function underRelative(card: PlacedCard, placed: readonly PlacedCard[]) {
  const leftmost = placed.reduce((a, b) => (b.x < a.x ? b : a));
  const { x, y, height } = placed.findLast((other) => other.face.tint === card.face.tint) ?? leftmost;
  return { x, y: y + height + CARD_GAP, side: -1 as const };
}

function fitIn(missing: readonly PlacedCard[], scene: Scene, rig: Rig): Places {
  const placed = new Map([...scene.cards].filter(([id]) => rig.layout.has(id)));
  const notes = scene.annotations.filter((item) => item.kind === 'note');
  const waiting = new Set(missing);
  const places: Places = new Map();
  while (waiting.size > 0) {
    const [first] = waiting;
    const card = [...waiting].find(({ id }) => besideNeighbours(id, scene.links, placed)) ?? first;
    const others = [...placed.values()];
    const { side, ...corner } = besideNeighbours(card.id, scene.links, placed) ?? underRelative(card, others);
    const wanted = { ...card, ...corner };
    const [x, y] = freePlace(wanted, [...others, ...notes], side, belongsAbove(wanted, scene.links, placed));
    placed.set(card.id, { ...card, x, y });
    places.set(card.id, [x, y]);
    waiting.delete(card);
  }
  return places;
}

/** Gives each node that has no layout a free place near the nodes that it is wired to. Other cards never move. */
export function placeCards(rig: Rig): Rig {
  if (rig.nodes.every((node) => rig.layout.has(node.id))) return rig;
  const scene = buildScene(rig, facesOf(rig));
  const cards = [...scene.cards.values()];
  const missing = cards.filter((card) => !rig.layout.has(card.id));
  if (missing.length < cards.length && missing.length <= MOST_FITTED_IN)
    return moveCards(rig, fitIn(missing, scene, rig));
  const taken = [...cards.filter((card) => rig.layout.has(card.id)), ...scene.annotations];
  return moveCards(rig, placeAsBlock(missing, scene, taken));
}
