// Delete, duplicate, cut, copy and paste. What is copied is the text of a rig file, so it goes between tabs and into any editor.
import { disconnect, removeNodes } from '../../../nodes/document/edits.ts';
import { extractRig, insertRig } from '../../../nodes/document/fragments.ts';
import { removeAnnotations } from '../../../nodes/document/presentation.ts';
import type { Point, Rig } from '../../../nodes/document/rig.ts';
import { withOutsideWires } from '../../../nodes/editing/outside-wires.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { stringifyRig } from '../../../nodes/file/stringify.ts';
import type { ScreenPoint } from '../../commands/command.ts';
import { shortcutText } from '../../commands/shortcut.ts';
import { edit, rig } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { freePlace } from '../layout/free-space.ts';
import { placeCards } from '../layout/place-cards.ts';
import { restingScene } from '../scene/current.ts';
import { facesOf } from '../scene/faces.ts';
import { buildScene, type Group, obstacles, sceneBounds, withContents } from '../scene/scene.ts';
import { include, paneElement, workPoint } from '../surface/view.ts';
import { focusPane } from './focus.ts';
import { setBeside } from './set-beside.ts';
import { selected, selectOnly } from './selected.ts';

export function hasSelectedGroup(): boolean {
  return selected.value.nodes.size + selected.value.annotations.size > 0;
}

function remove(label: string, { nodes, annotations }: Group): void {
  const wires = restingScene.value.links.filter(({ key }) => selected.value.wires.has(key)).map(({ wire }) => wire);
  // The focus would be lost with the card that has it.
  if (paneElement.value?.contains(document.activeElement)) focusPane();
  edit(label, (before) => removeAnnotations(removeNodes(disconnect(before, wires), nodes), annotations));
  selectOnly({});
}

/** Deleting a frame leaves its cards. */
export function deleteSelection(): void {
  remove('Delete', selected.value);
}

/** Copying a frame takes its cards. */
function selectedFragment(): Rig {
  const { nodes, annotations } = withContents(restingScene.value, selected.value);
  return extractRig(rig.value, nodes, annotations);
}

/** Adds the fragment clear of the other cards, as near as may be to the point or to where it was. */
export function insert(label: string, loose: Rig, point?: Point, { isDuplicate = false } = {}): void {
  const fragment = placeCards(setBeside(rig.value, loose));
  const bounds = sceneBounds(buildScene(fragment, facesOf(fragment)));
  if (!bounds) return notify('The rig on the clipboard is empty.');
  const wanted = point ? { ...bounds, x: point[0], y: point[1] } : bounds;
  // A frame that landed on another would take its cards along on the next move.
  const frames = fragment.annotations.length > 0 ? restingScene.value.annotations : [];
  const [x, y] = freePlace(wanted, [...obstacles(restingScene.value), ...frames]);
  const inserted = insertRig(rig.value, fragment, [x - bounds.x, y - bounds.y]);
  edit(label, () => (isDuplicate ? withOutsideWires(inserted.rig, inserted.ids) : inserted.rig));
  selectOnly({ nodes: inserted.ids.values(), annotations: inserted.annotationIds });
  include({ ...bounds, x, y });
}

export function duplicateSelection(): void {
  insert('Duplicate', selectedFragment(), undefined, { isDuplicate: true });
}

function pasteText(text: string, at?: ScreenPoint): void {
  const { rig: fragment, problems } = parseRig(text);
  const [problem] = problems;
  if (!fragment) {
    const reason = text.includes('{') ? problem.message : 'Copy some nodes, or the text of a rig file, first.';
    return notify(`The clipboard holds no rig. ${reason}`, { kind: 'warning' });
  }
  insert('Paste', fragment, workPoint(at));
  if (problem) notify(problem.message, { kind: 'warning' });
}

function removeCopied(): void {
  remove('Cut', withContents(restingScene.value, selected.value));
}

/** A menu has to ask for the clipboard, and a browser may say no. The keys need no asking. */
function pointToKeys(shortcut: string): void {
  notify(`The browser keeps the clipboard from this menu. Press ${shortcutText(shortcut)} instead.`, {
    kind: 'warning',
  });
}

export async function copyByMenu({ cut }: { cut: boolean }): Promise<void> {
  try {
    await navigator.clipboard.writeText(stringifyRig(selectedFragment()));
  } catch {
    return pointToKeys(cut ? 'Mod+X' : 'Mod+C');
  }
  if (cut) removeCopied();
}

export async function pasteByMenu(at?: ScreenPoint): Promise<void> {
  let text: string;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    return pointToKeys('Mod+V');
  }
  pasteText(text, at);
}

/** Handles the browser's own cut, copy and paste, unless they are meant for text. */
export function onClipboardEvent(event: ClipboardEvent): void {
  const data = event.clipboardData;
  if (!data || document.activeElement?.closest('input, textarea, [contenteditable], [role=dialog]')) return;
  if (event.type === 'paste') {
    if (data.files.length > 0) return;
    pasteText(data.getData('text/plain'));
  } else {
    if (!hasSelectedGroup() || getSelection()?.toString()) return;
    data.setData('text/plain', stringifyRig(selectedFragment()));
    if (event.type === 'cut') removeCopied();
  }
  event.preventDefault();
}
