// A motor, a limit or a breakage reads as part of its joint, so it goes right beside it even where others must give way.
import { moveCards } from '../../../nodes/document/presentation.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import type { Box } from '../scene/box.ts';
import { DRIVES, type Face, type Socket } from '../scene/face.ts';
import { GRID, snapped } from '../scene/metrics.ts';
import type { PlacedCard, Scene } from '../scene/scene.ts';
import { type Item, pushAside, withChanged } from './push-aside.ts';

/** How far its wire may rise or fall. It is enough for a joint's limit, motor and breakage to stand one on another. */
const REACH = 150;
/** Each as so much rise or fall of the wire. Any free place in reach is better than moving what the user has placed. */
const COSTS = { disturbing: REACH + GRID, crossing: 200, shift: 0.2, parting: 3, fellow: 3 };

export const isDrive = ({ view }: Face): boolean => DRIVES.includes(view.family);

interface Option {
  readonly card: PlacedCard;
  readonly changed: ReadonlyMap<Item, Box>;
}

/**
 * Puts a card at or near `level`, where its wire to `socket` would be level. `scene` has the other cards. Nothing comes
 * of it if the joint itself would have to move.
 */
export function placeBesideJoint(rig: Rig, scene: Scene, level: PlacedCard, socket: Socket): Rig | undefined {
  const joint = scene.cards.get(socket.node)!;
  const fellows = scene.links.filter(({ target }) => target.node === joint.id);
  const driveLinks = scene.links.filter(({ source }) => isDrive(scene.cards.get(source.node)!.face));

  function cost({ card, changed }: Option): number {
    const crossings = fellows.filter(({ source, target }) => {
      const other = scene.cards.get(source.node)!;
      return (changed.get(other) ?? other).y < card.y !== target.y < socket.y;
    });
    let sum = Math.abs(card.y - level.y) + crossings.length * COSTS.crossing;
    const shiftOf = ({ node }: Socket) => {
      const other = scene.cards.get(node)!;
      return (changed.get(other) ?? other).y - other.y;
    };
    for (const [item, { y }] of changed) sum += Math.abs(y - item.y) * COSTS.shift;
    for (const { start, end, source, target } of driveLinks) {
      // The joint's other drives are the likeliest to be clicked next.
      if (target.node === joint.id) sum += Math.abs(shiftOf(source)) * COSTS.fellow;
      const rise = start[1] - end[1];
      const beyondReach = Math.abs(rise + shiftOf(source) - shiftOf(target)) - Math.max(REACH, Math.abs(rise));
      sum += Math.max(0, beyondReach) * COSTS.parting;
    }
    return changed.size > 0 ? sum + COSTS.disturbing : sum;
  }

  let best: (Option & { cost: number }) | undefined;
  const rises = Array.from({ length: (2 * REACH) / GRID + 1 }, (_, step) => step * GRID - REACH);
  for (const rise of rises.sort((a, b) => Math.abs(a) - Math.abs(b) || b - a)) {
    const card = { ...level, x: snapped(level.x), y: snapped(level.y) + rise };
    if (best && best.cost <= Math.abs(card.y - level.y)) continue;
    for (const divide of [card.y, card.y + card.height]) {
      const option = { card, changed: pushAside(scene, card, joint, divide) };
      if (!option.changed.has(joint) && cost(option) < (best?.cost ?? Infinity))
        best = { ...option, cost: cost(option) };
    }
  }
  return best && withChanged(moveCards(rig, [[level.id, [best.card.x, best.card.y]]]), best.changed);
}
