import { beginGesture, inGesture, type Gesture } from '../state/document.ts';

const DRAG_THRESHOLD_PX = 4;

interface Handlers {
  /** The pointer moved this far to the right since the last call. */
  drag(pixels: number, event: PointerEvent): void;
  /** The pointer came up without having moved. */
  click(): void;
}

/** Follows a press on a field. Whatever `drag` edits is one undo step, which Escape cancels. */
export function followSidewaysDrag(press: PointerEvent, label: string, handlers: Handlers): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let gesture: Gesture | undefined;
  let lastX = press.clientX;

  function move(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    if (!gesture && Math.abs(event.clientX - lastX) < DRAG_THRESHOLD_PX) return;
    gesture ??= beginGesture(label);
    if (inGesture.value) handlers.drag(event.clientX - lastX, event);
    lastX = event.clientX;
  }

  function end(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (event.type === 'pointercancel') gesture?.cancel();
    else if (gesture) gesture.commit();
    else handlers.click();
  }

  if (press.currentTarget instanceof Element) press.currentTarget.setPointerCapture(press.pointerId);
  // On the window, so that the gesture ends even if its field has gone.
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', end, options);
  addEventListener('pointercancel', end, options);
}
