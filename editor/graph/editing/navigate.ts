// Going from card to card, with the arrow keys or by name.
import type { Point } from '../../../nodes/document/rig.ts';
import { openPicker } from '../picker/picker.ts';
import { type Box, centreOf, distance } from '../scene/box.ts';
import { restingScene } from '../scene/current.ts';
import { goTo, seen } from '../surface/view.ts';
import { focusItem, isItem } from './focus.ts';
import { type Item, leadItem, selected, selectItem, selectOnly } from './selected.ts';

/** A step to the side of the way asked for counts this much more than a step along it. */
const SWERVE_COST = 3;

interface Stop {
  readonly item: Item;
  readonly box: Box;
  readonly point: Point;
}

function stops(): Stop[] {
  const { cards, annotations } = restingScene.value;
  // Cards line up by their headers, whatever their heights.
  const stop = (among: Item['among'], box: Box & { id: string }): Stop => ({
    item: { among, id: box.id },
    box,
    point: [box.x, box.y],
  });
  return [
    ...[...cards.values()].map((card) => stop('nodes', card)),
    ...annotations.map((box) => stop('annotations', box)),
  ];
}

function cheapest(candidates: readonly Stop[], cost: (stop: Stop) => number): Stop | undefined {
  let best: Stop | undefined;
  for (const stop of candidates) if (cost(stop) < (best ? cost(best) : Infinity)) best = stop;
  return best;
}

export function boxOf(item: Item): Box | undefined {
  const { cards, annotations } = restingScene.value;
  return item.among === 'nodes' ? cards.get(item.id) : annotations.find(({ id }) => id === item.id);
}

/** Selects a card, frame or note, shows it and gives it the keyboard's focus. */
export function visit(item: Item): void {
  selectItem(item);
  goTo(boxOf(item));
  focusItem(item);
}

/** Goes to the next thing in that direction or, with nothing selected, to the one nearest the middle of the pane. */
export function stepTowards([dx, dy]: Point, extending: boolean): void {
  const all = stops();
  const from = all.find(({ item }) => isItem(leadItem.value, item.among, item.id))?.point;
  const next = cheapest(all, ({ point, box }) => {
    if (!from) return distance(centreOf(box), centreOf(seen.value));
    const [x, y] = [point[0] - from[0], point[1] - from[1]];
    const along = x * dx + y * dy;
    return along > 0 ? along + SWERVE_COST * Math.abs(x * dy - y * dx) : Infinity;
  });
  if (!next) return;
  const before = selected.value;
  const { among, id } = next.item;
  visit(next.item);
  if (extending) selectOnly({ ...before, [among]: [...[...before[among]].filter((other) => other !== id), id] });
}

export function findNode(): void {
  const { cards, annotations } = restingScene.value;
  openPicker({
    title: 'Find a node',
    entries: [
      ...[...cards.values()].map(({ id, face }) => ({
        title: face.title,
        group: 'Nodes',
        tint: face.tint,
        detail: face.typeLabel,
        aliases: [id, face.typeLabel],
        choose: () => visit({ among: 'nodes', id }),
      })),
      ...annotations.map(({ id, kind, text }) => ({
        title: text || id,
        group: 'Frames and notes',
        detail: kind === 'frame' ? 'Frame' : 'Note',
        choose: () => visit({ among: 'annotations', id }),
      })),
    ],
  });
}
