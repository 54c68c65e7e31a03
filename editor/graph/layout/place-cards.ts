// Finds places for cards that have none, so that nobody who adds a node has to.
import { moveCards } from '../../../nodes/document/presentation.ts';
import type { Point, Rig } from '../../../nodes/document/rig.ts';
import { stretchesBehind } from '../scene/behind.ts';
import { type Box, boundsOf, overlaps } from '../scene/box.ts';
import { facesOf } from '../scene/faces.ts';
import { CARD_GAP, COLUMN_GAP, COLUMN_PITCH, HEADER_HEIGHT, snapped } from '../scene/metrics.ts';
import { buildScene, type Link, obstacles, type PlacedCard, type Scene, socketPoint } from '../scene/scene.ts';
import { isDrive, placeBesideJoint } from './beside-joint.ts';
import { layOutInColumns } from './columns.ts';
import { freePlace } from './free-space.ts';

/** More cards than this are laid out as a block of their own, and not fitted in among the others. */
const MOST_FITTED_IN = 12;
/** A card would sooner go this much farther off than have a wire run behind another card. */
const HIDDEN_WIRE = 700;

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

/** The left edge of a card in the next column on that side. It joins a column that is nearly there already. */
function nextColumn(x: number, side: 1 | -1, placed: ReadonlyMap<string, Box>): number {
  const beside = x + side * COLUMN_PITCH;
  return [...placed.values()].find((box) => Math.abs(box.x - beside) < COLUMN_GAP - CARD_GAP)?.x ?? beside;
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
  const x = nextColumn(side * Math.max(...all.map((wish) => side * wish.x)), side, placed);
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

/**
 * A card with no wires goes under the last of its family, or else under the leftmost card. The first body starts a
 * column beside the world, since the column of bodies, limits and motors grows tall enough without it.
 */
function underRelative(card: PlacedCard, placed: readonly PlacedCard[]) {
  const leftmost = placed.reduce((a, b) => (b.x < a.x ? b : a));
  if (card.face.tint === 'body' && placed.every(({ face }) => face.view.family === 'world'))
    return { x: leftmost.x + COLUMN_PITCH, y: leftmost.y, side: 1 as const };
  const { x, y, height } = placed.findLast((other) => other.face.tint === card.face.tint) ?? leftmost;
  return { x, y: y + height + CARD_GAP, side: -1 as const };
}

/** How many wires would run behind a card with this one here: its own behind others, and others behind it. */
function hiddenWires(card: PlacedCard, own: readonly Link[], placed: Scene): number {
  const cards = [...placed.cards.values()];
  const hidden = own.filter(({ source, target }) => {
    const [from, to] = [source, target].map(({ node }) => (node === card.id ? card : placed.cards.get(node)));
    if (!from || !to) return false;
    const others = cards.filter((other) => other !== from && other !== to);
    return stretchesBehind({ start: socketPoint(from, source), end: socketPoint(to, target) }, others).length > 0;
  });
  return hidden.length + placed.links.filter((link) => stretchesBehind(link, [card]).length > 0).length;
}

/** The scene without the cards that have no place yet. */
function placedScene(rig: Rig): Scene {
  return buildScene(rig, new Map([...facesOf(rig)].filter(([id]) => rig.layout.has(id))));
}

/** Puts a card in the free place nearest to `wanted` at which wires stay in sight. */
function placeFreely(rig: Rig, placed: Scene, wanted: PlacedCard, side: 1 | -1, links: readonly Link[]): Rig {
  const own = links.filter(({ source, target }) => source.node === wanted.id || target.node === wanted.id);
  // Out of its column, a card with no wires yet is likely to have one behind that column soon.
  const strays = (x: number) => Number(own.length === 0 && Math.abs(x - wanted.x) > COLUMN_PITCH / 2);
  const penalty = ([x, y]: Point) => HIDDEN_WIRE * (strays(x) + hiddenWires({ ...wanted, x, y }, own, placed));
  const upwards = belongsAbove(wanted, links, placed.cards);
  return moveCards(rig, [[wanted.id, freePlace(wanted, obstacles(placed), side, upwards, penalty)]]);
}

function fitOneIn(rig: Rig, card: PlacedCard, links: readonly Link[], mayPush: boolean): Rig {
  const placed = placedScene(rig);
  const link = links.find(({ source, target }) => source.node === card.id && placed.cards.has(target.node));
  const joint = link && placed.cards.get(link.target.node);
  if (mayPush && isDrive(card.face) && joint && link.target.kind === card.face.view.family) {
    const level = { ...card, x: nextColumn(joint.x, -1, placed.cards), y: joint.y + link.target.y - link.source.y };
    const beside = placeBesideJoint(rig, placed, level, link.target);
    if (beside) return beside;
  }
  const { side, ...corner } =
    besideNeighbours(card.id, links, placed.cards) ?? underRelative(card, [...placed.cards.values()]);
  return placeFreely(rig, placed, { ...card, ...corner }, side, links);
}

function fitIn(rig: Rig, missing: readonly PlacedCard[], links: readonly Link[], mayPush: boolean): Rig {
  let after = rig;
  const waiting = new Set(missing);
  const hasPlacedNeighbour = ({ id }: PlacedCard) =>
    links.some(
      ({ source, target }) =>
        (source.node === id && after.layout.has(target.node)) || (target.node === id && after.layout.has(source.node)),
    );
  while (waiting.size > 0) {
    const [first] = waiting;
    const card = [...waiting].find(hasPlacedNeighbour) ?? first;
    after = fitOneIn(after, card, links, mayPush);
    waiting.delete(card);
  }
  return after;
}

function place(rig: Rig, mayPush: boolean): Rig {
  if (rig.nodes.every((node) => rig.layout.has(node.id))) return rig;
  const scene = buildScene(rig, facesOf(rig));
  const cards = [...scene.cards.values()];
  const missing = cards.filter((card) => !rig.layout.has(card.id));
  if (missing.length < cards.length && missing.length <= MOST_FITTED_IN)
    return fitIn(rig, missing, scene.links, mayPush);
  const taken = [...cards.filter((card) => rig.layout.has(card.id)), ...scene.annotations];
  return moveCards(rig, placeAsBlock(missing, scene, taken));
}

/** Gives each node that has no layout a free place near the nodes that it is wired to. Other cards never move. */
export const placeCards = (rig: Rig): Rig => place(rig, false);

/** As `placeCards`, for an edit: other cards give way to a motor, a limit or a breakage beside its joint. */
export const placeAdded = (rig: Rig): Rig => place(rig, true);

/** Puts the new node `id`, which has no wires yet, on that side of the card that it is likely to be wired to. */
export function placeNextTo(rig: Rig, id: string, neighbour: PlacedCard, side: 1 | -1): Rig {
  const placed = placedScene(rig);
  const face = facesOf(rig).get(id)!;
  const card = { ...neighbour, id, face, height: face.height, x: nextColumn(neighbour.x, side, placed.cards) };
  const socket = isDrive(face) ? neighbour.face.sockets.find(({ kind }) => kind === face.view.family) : undefined;
  const beside = socket && placeBesideJoint(rig, placed, { ...card, y: card.y + socket.y - HEADER_HEIGHT / 2 }, socket);
  return beside ?? placeFreely(rig, placed, card, side, []);
}
