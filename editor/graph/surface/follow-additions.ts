// Shows the cards that an edit adds, whichever tool, menu or mend made it.
import { nextTick } from 'vue';
import type { Rig } from '../../../nodes/document/rig.ts';
import { openings } from '../../state/document.ts';
import { activePane } from '../../state/panes.ts';
import { problemsByNode } from '../../state/problems.ts';
import { watchRig } from '../../state/watch-rig.ts';
import { boundsOf, centreOf, distance } from '../scene/box.ts';
import { restingScene } from '../scene/current.ts';
import type { PlacedCard } from '../scene/scene.ts';
import { slideCards } from '../scene/sliding.ts';
import { withMessageRoom } from './message-room.ts';
import type { Addition } from './showing-added.ts';
import { restingCamera, showAdded } from './view.ts';

/** No more than this many would fit in view beside the added ones. */
const MOST_NEIGHBOURS = 20;

/** The cards one wire away from `ids`, then those two wires away, and so on. */
function ringsAround(ids: readonly string[]): string[][] {
  const reached = new Set(ids);
  const rings: string[][] = [];
  while (reached.size < ids.length + MOST_NEIGHBOURS) {
    const ring = restingScene.value.links
      .filter(({ source, target }) => reached.has(source.node) !== reached.has(target.node))
      .map(({ source, target }) => (reached.has(source.node) ? target.node : source.node));
    if (ring.length === 0) break;
    rings.push([...new Set(ring)]);
    for (const id of ring) reached.add(id);
  }
  return rings;
}

function additionSince(before: Rig): Addition | undefined {
  const { cards, annotations } = restingScene.value;
  const ids = [...cards.keys()].filter((id) => !before.layout.has(id));
  if (ids.length === 0) return undefined;
  // A body that is drawn on another gets its warning a moment later.
  const mayWarn = ({ id, face }: PlacedCard) =>
    problemsByNode.value.has(id) || (activePane.value !== 'graph' && face.tint === 'body' && !before.layout.has(id));
  const boxOf = (id: string) => (mayWarn(cards.get(id)!) ? withMessageRoom(cards.get(id)!) : cards.get(id)!);
  const added = [
    ...ids.map(boxOf),
    ...annotations.filter(({ id }) => !before.annotations.some((old) => old.id === id)),
  ];
  const middle = centreOf(boundsOf(added)!);
  const [first = [], second = [], ...farther] = ringsAround(ids);
  // A card that has made way for the new one must not be pushed out of sight by it.
  const pushed = [...before.layout].flatMap(([id, [x, y]]) => {
    const card = cards.get(id);
    return card && (card.x !== x || card.y !== y) ? id : [];
  });
  // A joint with no wires asks for a body next.
  const wantsBody = first.length === 0 && ids.some((id) => cards.get(id)!.face.tint === 'joint');
  const bodies = wantsBody ? [...cards.keys()].filter((id) => cards.get(id)!.face.tint === 'body') : [];
  // A card with no wires would otherwise be shown alone.
  const rest = first.length === 0 ? [...cards.keys()] : [];
  const [wired, ...related] = [[...first, ...pushed], second, ...farther, bodies, rest].map((ring) =>
    ring
      .map(boxOf)
      .sort((a, b) => distance(centreOf(a), middle) - distance(centreOf(b), middle))
      .slice(0, MOST_NEIGHBOURS),
  );
  return { added, wired, related: related.flat(), all: [...[...cards.keys()].map(boxOf), ...annotations] };
}

export function useFollowAdditions(): void {
  watchRig(async (now, before, isNew) => {
    // Undo and redo leave the view alone.
    if (!isNew || now.nodes === before.nodes) return;
    const [from, opened] = [restingCamera(), openings.value];
    // Whoever adds a card may go on to select it, which shows that card alone. This has the last word.
    await Promise.resolve().then(() => nextTick());
    const addition = openings.value === opened && additionSince(before);
    if (!addition) return;
    slideCards(before.layout, now.layout);
    showAdded(addition, restingCamera().k > from.k ? restingCamera() : from);
  });
}
