// Sorts presses on the viewport into clicks, drags of a handle or a tool, and moves of the camera.
import { onScopeDispose, ref, watch } from 'vue';
import { hover } from '../../state/selection.ts';
import { orbitOn } from '../camera/orbit.ts';
import { activeHandle, handles } from '../handles/handles.ts';
import { openMenuAt } from '../menu.ts';
import { clearPreview, toolName } from '../tools/tool-state.ts';
import { isBuilding, tool } from '../tools/tools.ts';
import { pointerOn } from './pointer-on.ts';
import type { Drag, Pointer } from './pointer.ts';
import { pixelsBetween } from './projection.ts';

/** A finger that rests this many milliseconds asks for the menu. */
const HOLD_MS = 450;

export const dragging = ref(false);

interface Press {
  readonly id: number;
  readonly button: number;
  readonly start: Pointer;
  readonly time: number;
  readonly handle?: string;
  drag?: Drag;
  /** It has gone too far to be a click. */
  moved: boolean;
}

export function listenToPointer(surface: HTMLElement): void {
  let press: Press | undefined;
  let lastType = '';

  const pointerOf = (event: MouseEvent) => pointerOn(surface, event, lastType);

  const handleAt = ({ target }: Event) =>
    (target instanceof Element && target.closest('[data-handle]')?.getAttribute('data-handle')) || undefined;

  function finish(): void {
    if (!isBuilding.value) clearPreview();
    press = activeHandle.value = undefined;
    dragging.value = false;
  }

  function abandon(): void {
    press?.drag?.cancel();
    finish();
  }

  function down(event: PointerEvent): void {
    lastType = event.pointerType;
    // A second finger means the camera.
    if (!event.isPrimary || press) return abandon();
    const [start, handle] = [pointerOf(event), handleAt(event)];
    const grip = handles.value.find(({ id }) => id === handle);
    const drag = event.button === 0 ? (grip?.drag(start) ?? tool.value.press?.(start)) : undefined;
    press = { id: event.pointerId, button: event.button, start, time: event.timeStamp, handle, drag, moved: false };
    activeHandle.value = handle;
    orbit.yieldTo(drag !== undefined);
  }

  function move(event: PointerEvent): void {
    lastType = event.pointerType;
    const pointer = pointerOf(event);
    if (!press) {
      if (event.buttons !== 0) return;
      activeHandle.value = handleAt(event);
      return activeHandle.value ? hover([]) : tool.value.hover(pointer);
    }
    if (event.pointerId !== press.id) return;
    press.moved ||= pixelsBetween(pointer.at, press.start.at) > pointer.reach / 3;
    dragging.value = press.moved && press.drag !== undefined;
    if (press.moved) press.drag?.move(pointer);
  }

  function up(event: PointerEvent): void {
    if (event.pointerId !== press?.id) return;
    const { moved, drag, button, start } = press;
    if (moved) drag?.end(pointerOf(event));
    else drag?.cancel();
    // Safari sends no contextmenu event for a long touch.
    const isHeld = event.pointerType === 'touch' && event.timeStamp - press.time > HOLD_MS;
    if (!moved && (button === 2 || isHeld)) openMenuAt(event, start, press.handle);
    else if (!moved && button === 0 && !press.handle) tool.value.click(start);
    finish();
  }

  /** The right button also pans, so its menu waits until it comes up. A long touch has no such doubt. */
  function contextMenu(event: MouseEvent): void {
    event.preventDefault();
    if (lastType !== 'touch' || press?.moved) return;
    abandon();
    openMenuAt(event, pointerOf(event), handleAt(event));
  }

  function leave(): void {
    if (press) return;
    hover([]);
    activeHandle.value = undefined;
    if (lastType !== 'touch') clearPreview();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal };
  // In the capture phase, so that the camera's controls hear of a press only after it has been claimed.
  surface.addEventListener('pointerdown', down, { ...options, capture: true });
  surface.addEventListener('pointermove', move, options);
  surface.addEventListener('pointerup', up, options);
  surface.addEventListener('pointercancel', abandon, options);
  surface.addEventListener('pointerleave', leave, options);
  surface.addEventListener('contextmenu', contextMenu, options);
  addEventListener('blur', abandon, options);
  addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Escape' || !press?.drag) return;
      event.preventDefault();
      abandon();
    },
    { ...options, capture: true },
  );
  const orbit = orbitOn(surface);
  const stop = watch(toolName, abandon);
  onScopeDispose(() => {
    stop();
    listening.abort();
    orbit.dispose();
  });
}
