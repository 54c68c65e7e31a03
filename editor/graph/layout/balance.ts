// Cards that are added one by one pile up in a column or two. While a small graph stands in three columns, as many as
// can be read in half a window, this shares its cards out among them so that it is no taller than it need be.
import { moveCards } from '../../../nodes/document/presentation.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import { stretchesBehind } from '../scene/behind.ts';
import { boundsOf, distance, grown } from '../scene/box.ts';
import { legsOf } from '../scene/curve.ts';
import { facesOf } from '../scene/faces.ts';
import { CARD_WIDTH, COLUMN_PITCH, snapped } from '../scene/metrics.ts';
import { buildScene, type PlacedCard, type Scene, sceneBounds } from '../scene/scene.ts';
import { withWiresThreaded } from '../scene/threading.ts';
import { type Cards, reordered, squeezed, stepped } from './column-moves.ts';

const MOST_CARDS = 16;
/** Up to this share of its width, the height of a graph costs it no zoom. */
const LOW = 0.88;
/** Each as so much height of the graph. Moving an old card and the length of a wire are by the unit. */
const COSTS = { hiddenWire: 200, crossing: 28, moving: 0.06, wire: 0.1, bodyWire: 0.03 };
/** Cards do not move for less than this. */
const LEAST_GAIN = 5;

/** The cost of the wires that cross, and of those that run behind cards. */
function tangleOf(scene: Scene): number {
  const cards = [...scene.cards.values()].map((card) => grown(card, -1));
  const legs = withWiresThreaded(scene).links.flatMap(legsOf);
  let cost = 0;
  for (const leg of legs) {
    const { start, end } = leg;
    if (end[0] - start[0] > COLUMN_PITCH) cost += COSTS.hiddenWire * stretchesBehind(leg, cards).length;
    for (const other of legs)
      if (other.end[0] === end[0] && other.start[1] < start[1] && other.end[1] > end[1]) cost += COSTS.crossing;
  }
  return cost;
}

/**
 * `after`, balanced if it has cards that `before` has not. The card that a new one feeds stays where it is, since that
 * is the one that was clicked. A graph whose columns the user has broken up is left alone.
 */
export function balanced(before: Rig, after: Rig): Rig {
  const added = after.nodes.filter(({ id }) => !before.layout.has(id)).map(({ id }) => id);
  if (added.length === 0 || after.nodes.length > MOST_CARDS || after.annotations.length > 0) return after;
  const faces = facesOf(after);
  const scene = buildScene(after, faces);
  const old = [...scene.cards.values()]
    .filter(({ id, face }) => !added.includes(id) && face.view.family !== 'signal')
    .map(({ x }) => x);
  const right = Math.max(...old, Math.min(...old) + 2 * COLUMN_PITCH);
  const [middle, left] = [right - COLUMN_PITCH, right - 2 * COLUMN_PITCH];
  // A new joint that found its column full has begun a fourth.
  const hasStrayed = ({ id, x }: PlacedCard) =>
    x === right + COLUMN_PITCH &&
    added.includes(id) &&
    scene.links.every((link) => link.target.node !== id || link.start[0] < right);
  const start = [...scene.cards.values()].map((card) => (hasStrayed(card) ? { ...card, x: right } : card));
  // A key is dropped by hand, somewhere left of its motor.
  const isInColumn = ({ x, face }: PlacedCard) =>
    [left, middle, right].includes(x) || (face.view.family === 'signal' && x < left + 50);
  const bounds = sceneBounds(scene)!;
  const room = { ...bounds, height: snapped(LOW * (right + CARD_WIDTH - Math.min(left, bounds.x))) };
  const isLowAndNarrow = bounds.height <= room.height && bounds.x + bounds.width < right + COLUMN_PITCH;
  if (isLowAndNarrow || !start.every(isInColumn)) return after;
  const fed = scene.links.find(({ source, target }) => added.includes(source.node) && !added.includes(target.node));
  const anchor = scene.cards.get(fed?.target.node ?? '');

  function judged(cards: Cards, toBeat = Infinity) {
    const placed = squeezed(cards, middle, room);
    const shift = anchor ? anchor.y - placed.find(({ id }) => id === anchor.id)!.y : 0;
    const rig = moveCards(
      after,
      placed.map(({ id, x, y }) => [id, [x, y + shift]]),
    );
    const option = buildScene(rig, faces);
    let cost = Math.max(room.height, boundsOf(placed)!.height);
    for (const { id, x, y } of placed)
      if (!added.includes(id)) cost += COSTS.moving * distance([x, y + shift], after.layout.get(id)!);
    for (const { start, end, source } of option.links)
      cost += (source.tint === 'body' ? COSTS.bodyWire : COSTS.wire) * distance(start, end);
    return { cards: placed, rig, cost: cost < toBeat ? cost + tangleOf(option) : cost };
  }

  // Only a joint feeds nothing, and a motor needs a column for its keys.
  const mayGoTo = ({ x, face: { tint } }: PlacedCard) =>
    x === middle || (x === left ? tint !== 'motor' : x === right && tint === 'joint');
  const isAllowed = (card: PlacedCard) =>
    card.x === scene.cards.get(card.id)!.x || (card.id !== anchor?.id && mayGoTo(card));
  for (let best = judged(start); ;) {
    const from = best;
    for (const { id } of start) {
      const steps = [-1, 1].map((way) => stepped(best.cards, scene.links, id, way));
      for (const cards of [...steps, ...reordered(best.cards, id)].filter((each) => each.every(isAllowed))) {
        const option = judged(cards, best.cost - LEAST_GAIN);
        if (option.cost < best.cost - LEAST_GAIN) best = option;
      }
    }
    if (best === from) return best.rig;
  }
}
