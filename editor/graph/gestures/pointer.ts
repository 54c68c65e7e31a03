// What a press means, by its button and by what it lands on.
import { explained } from '../../inspector/help-line.ts';
import { resolved } from '../../state/resolved.ts';
import { enter, subrigOf } from '../../subrigs/actions.ts';
import { hover } from '../../state/selection.ts';
import { focusItem, focusPane, renaming } from '../editing/focus.ts';
import { boxOf } from '../editing/navigate.ts';
import { isSelected, type Item, selectItem, selectOnly, toggleItem } from '../editing/selected.ts';
import { faces, isSmallRig, restingScene } from '../scene/current.ts';
import { findSocket, type Socket } from '../scene/face.ts';
import { cardAt } from '../scene/scene.ts';
import { isReadable } from '../surface/detail.ts';
import { goTo, graphPoint, pointer } from '../surface/view.ts';
import { addByClick, addsByClick, openPalette } from '../wiring/add-node.ts';
import { openSocketPicker } from '../wiring/socket-picker.ts';
import { dragWire } from '../wiring/wire-drag.ts';
import { cutWires, moveSelection, pan, resizeAnnotation, selectInBox } from './drags.ts';
import { followPress, giveUpPress, isPressed, type Press } from './follow-press.ts';
import { openMenu } from './menus.ts';

const CONTROLS = '.field, button, input, textarea, select';
const IS_MAC = /Mac/.test(navigator.userAgent);
const [MIDDLE, RIGHT] = [1, 2];

function closest(event: Event, selector: string): Element | undefined {
  return (event.target instanceof Element && event.target.closest(selector)) || undefined;
}

function attribute(event: Event, name: string): string | undefined {
  return closest(event, `[${name}]`)?.getAttribute(name) ?? undefined;
}

function itemUnder(event: MouseEvent): Item | undefined {
  const sketched = () => (isSmallRig.value ? undefined : cardAt(restingScene.value, graphPoint(event))?.id);
  const ids = {
    nodes: attribute(event, 'data-node') ?? sketched(),
    annotations: attribute(event, 'data-annotation'),
    wires: attribute(event, 'data-wire'),
  };
  for (const among of ['nodes', 'annotations', 'wires'] as const) {
    const id = ids[among];
    if (id !== undefined) return { among, id };
  }
  return undefined;
}

function socketUnder(event: Event): Socket | undefined {
  const face = faces.value.get(attribute(event, 'data-node') ?? '');
  const [input, output] = [attribute(event, 'data-in'), attribute(event, 'data-out')];
  return input === undefined ? findSocket(face, 'out', output ?? '') : findSocket(face, 'in', input);
}

/** The value, reading or socket under the pointer, for the inspector's line of help. */
function explainedUnder(event: Event): typeof explained.pointedAt {
  const key = `${closest(event, '.output') ? 'out' : 'in'} ${attribute(event, 'data-card-row')}`;
  const row = faces.value.get(attribute(event, 'data-node') ?? '')?.rows.find((each) => each.key === key);
  return row?.input ?? row?.output ?? socketUnder(event);
}

const isAdding = (event: MouseEvent) => event.shiftKey || event.ctrlKey || event.metaKey;

function pressOnSocket(socket: Socket): Press {
  return {
    click: () => (addsByClick(socket) ? addByClick(socket) : openSocketPicker(socket)),
    drag: () => dragWire(socket),
  };
}

function pressOnItem(press: PointerEvent, item: Item): Press {
  const wasSelected = isSelected(item);
  if (!wasSelected) (isAdding(press) ? toggleItem : selectItem)(item);
  focusItem(item);
  return {
    // What is already selected changes only on a click, so that a drag can move all of the selection.
    click(event, held) {
      if (held) openMenu(item, event);
      else if (wasSelected) (isAdding(press) ? toggleItem : selectItem)(item);
    },
    drag: () => (closest(press, '[data-resize]') ? resizeAnnotation(press, item.id) : moveSelection(press)),
  };
}

/** A wire counts as background too, so that a drag that starts on one does not go to waste. */
function pressOnBackground(press: PointerEvent, wire: Item | undefined): Press {
  focusPane();
  return {
    click(event, held) {
      if (held) openMenu(wire, event);
      else if (wire) (isAdding(press) ? toggleItem : selectItem)(wire);
      else if (!isAdding(press)) selectOnly({});
    },
    drag: (held) => (press.pointerType === 'touch' && !held ? pan(press) : selectInBox(press, isAdding(press))),
  };
}

function interpret(press: PointerEvent): Press | undefined {
  const item = itemUnder(press);
  if (press.button === RIGHT || (IS_MAC && press.ctrlKey)) {
    return { click: (event) => openMenu(item, event), drag: () => (press.ctrlKey ? cutWires(press) : pan(press)) };
  }
  if (press.button === MIDDLE) return { drag: () => pan(press) };
  if (press.button !== 0) return undefined;
  const socket = socketUnder(press);
  if (socket) return pressOnSocket(socket);
  if (item && closest(press, CONTROLS)) {
    if (!isSelected(item)) selectItem(item);
    return undefined;
  }
  if (press.altKey) return { drag: () => pan(press) };
  return item && item.among !== 'wires' ? pressOnItem(press, item) : pressOnBackground(press, item);
}

function isTyping(event: Event): boolean {
  return event.target === document.activeElement && closest(event, 'input, textarea') !== undefined;
}

export function onPress(press: PointerEvent): void {
  // A second finger starts a pinch, which is rete's to follow.
  if (!press.isPrimary) return giveUpPress();
  if (isTyping(press)) return;
  const meaning = interpret(press);
  if (!meaning) return;
  followPress(press, meaning);
  // Text selected elsewhere would be what Copy copies.
  getSelection()?.removeAllRanges();
}

/** The graph gives out the focus itself. This also stops the middle button from scrolling or pasting. */
export function onMouseDown(event: MouseEvent): void {
  if (event.button === MIDDLE || !closest(event, CONTROLS)) event.preventDefault();
}

/** The graph's own menu opens when the button comes up, since a drag with it pans. */
export function onContextMenu(event: MouseEvent): void {
  if (!isTyping(event)) event.preventDefault();
}

export function onDoubleClick(event: MouseEvent): void {
  if (closest(event, CONTROLS) || isAdding(event)) return;
  const item = itemUnder(event);
  const subrig = item?.among === 'nodes' ? subrigOf(resolved.value.node(item.id)) : undefined;
  if (!item) openPalette({ x: event.x, y: event.y });
  else if (subrig !== undefined) enter(subrig);
  else if (item.among === 'wires') return;
  else if (!isReadable.value) goTo(boxOf(item));
  else if (closest(event, '.header, [data-annotation]')) renaming.value = item;
}

export function onPointerMove(event: PointerEvent): void {
  if (event.pointerType === 'touch') return;
  pointer.value = { x: event.x, y: event.y };
  if (isPressed()) return;
  const item = itemUnder(event);
  hover(item?.among === 'nodes' ? [item.id] : []);
  explained.pointedAt = explainedUnder(event);
}

export function onPointerLeave(): void {
  pointer.value = undefined;
  hover([]);
  explained.pointedAt = undefined;
}
