// Edits of where things are in the graph and how they are shown.
import { addAnnotation, moveCards, setCards, updateAnnotation } from '../../../nodes/document/presentation.ts';
import type { Annotation, Point, Rig } from '../../../nodes/document/rig.ts';
import { edit, rig } from '../../state/document.ts';
import { selection } from '../../state/selection.ts';
import { freePlace } from '../layout/free-space.ts';
import { type Box, grown } from '../scene/box.ts';
import { restingScene } from '../scene/current.ts';
import { CARD_WIDTH, FRAME_PADDING, FRAME_TITLE_HEIGHT, snapped } from '../scene/metrics.ts';
import { type Group, obstacles, type PlacedAnnotation, sceneBounds, withContents } from '../scene/scene.ts';
import { goTo, include } from '../surface/view.ts';
import { renaming } from './focus.ts';
import { selected, selectItem } from './selected.ts';

const NEW_FRAME = { width: 330, height: 240 };
const NEW_NOTE = { width: CARD_WIDTH, height: 100 };
const SMALLEST_ANNOTATION: Point = [120, 50];

function shifted(before: Rig, group: Group, [dx, dy]: Point): Rig {
  const shift = ([x, y]: Point): Point => [x + dx, y + dy];
  const places = [...before.layout].filter(([id]) => group.nodes.has(id));
  const after = moveCards(
    before,
    places.map(([id, place]) => [id, shift(place)]),
  );
  if (group.annotations.size === 0) return after;
  const carry = (item: Annotation) =>
    group.annotations.has(item.id) ? { ...item, position: shift(item.position) } : item;
  return { ...after, annotations: after.annotations.map(carry) };
}

export function moveGroup(group: Group, by: Point, join?: string): void {
  if (by[0] !== 0 || by[1] !== 0) edit('Move', (before) => shifted(before, group, by), join);
}

export function nudgeSelection(by: Point): void {
  const group = withContents(restingScene.value, selected.value);
  moveGroup(group, by, `nudge ${[...group.nodes, ...group.annotations].join()}`);
  include(sceneBounds(restingScene.value, group));
}

export function resized(before: Rig, annotation: PlacedAnnotation, by: Point): Rig {
  const [width, height] = [annotation.width, annotation.height].map((length, axis) =>
    Math.max(SMALLEST_ANNOTATION[axis], snapped(length + by[axis])),
  );
  const isSame = width === annotation.width && height === annotation.height;
  return isSame ? before : updateAnnotation(before, annotation.id, { size: [width, height] });
}

/** Moves the bottom right corner of each selected frame and note. */
export function resizeSelection(by: Point): void {
  const ids = selected.value.annotations;
  const items = restingScene.value.annotations.filter(({ id }) => ids.has(id));
  edit('Resize', (before) => items.reduce((now, item) => resized(now, item, by), before), `resize ${[...ids].join()}`);
}

export function areCollapsed(ids: ReadonlySet<string>): boolean {
  return ids.size > 0 && [...ids].every((id) => rig.value.cards.get(id)?.collapsed);
}

export function toggleCollapsed(): void {
  const ids = selection.value;
  const collapsed = !areCollapsed(ids);
  edit(collapsed ? 'Collapse' : 'Expand', (before) => setCards(before, ids, { collapsed }));
}

function annotate(kind: Annotation['kind'], text: string, box: Box): void {
  const added = addAnnotation(rig.value, { kind, text, position: [box.x, box.y], size: [box.width, box.height] });
  edit(`Add ${kind}`, () => added.rig);
  const item = { among: 'annotations', id: added.id } as const;
  selectItem(item);
  goTo(box);
  renaming.value = item;
}

/** Draws a frame around the selection, or an empty one at the point when nothing is selected. */
export function addFrame([x, y]: Point): void {
  const contents = sceneBounds(restingScene.value, selected.value);
  if (!contents) return annotate('frame', 'Frame', { x: snapped(x), y: snapped(y), ...NEW_FRAME });
  const box = grown(contents, FRAME_PADDING);
  const top = snapped(box.y - FRAME_TITLE_HEIGHT);
  annotate('frame', 'Frame', { ...box, y: top, height: snapped(box.y + box.height) - top });
}

export function addNote([left, top]: Point): void {
  const [x, y] = freePlace({ x: left, y: top, ...NEW_NOTE }, obstacles(restingScene.value));
  annotate('note', '', { x, y, ...NEW_NOTE });
}
