// Tells a click from a drag, and sees a drag through to its end however that comes.
import { panBy, paneElement } from '../surface/view.ts';

const DRAG_THRESHOLD = { mouse: 4, touch: 8 };
const HOLD_MS = 450;
/** Within this many pixels of the pane's edge, a drag pans the graph. */
const EDGE = 20;
const EDGE_PIXELS_PER_MS = 0.015;
const FASTEST_DEPTH = 60;

export interface Drag {
  move(event: PointerEvent): void;
  /** The pointer came up. It is not called if the drag was given up. */
  drop?(event: PointerEvent): void;
  /** Called last, whether the drag was dropped or given up. */
  finish?(): void;
  readonly pansAtEdge?: boolean;
}

/** `held` says that a finger rested before it moved or lifted, which stands in for the mouse's other button. */
export interface Press {
  click?(event: PointerEvent, held: boolean): void;
  drag?(held: boolean): Drag | undefined;
}

let giveUp: (() => void) | undefined;

export function isPressed(): boolean {
  return giveUp !== undefined;
}

export function giveUpPress(): void {
  giveUp?.();
}

function edgeDepth(at: number, low: number, high: number): number {
  const depth = Math.max(0, low + EDGE - at) - Math.max(0, at - high + EDGE);
  return Math.max(-FASTEST_DEPTH, Math.min(FASTEST_DEPTH, depth));
}

/** Pans for as long as the pointer stays at the edge. Returns the way to stop. */
function panAtEdge(event: PointerEvent, drag: Drag): () => void {
  const pane = paneElement.value?.getBoundingClientRect();
  const dx = pane ? edgeDepth(event.x, pane.left, pane.right) : 0;
  const dy = pane ? edgeDepth(event.y, pane.top, pane.bottom) : 0;
  let last = performance.now();
  const advance = () => {
    const now = performance.now();
    const reach = Math.min(50, now - last) * EDGE_PIXELS_PER_MS;
    last = now;
    panBy(dx * reach, dy * reach);
    drag.move(event);
    frame = requestAnimationFrame(advance);
  };
  let frame = dx === 0 && dy === 0 ? 0 : requestAnimationFrame(advance);
  return () => cancelAnimationFrame(frame);
}

export function followPress(press: PointerEvent, handlers: Press): void {
  giveUpPress();
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const isTouch = press.pointerType === 'touch';
  const isHeld = (event: PointerEvent) => isTouch && event.timeStamp - press.timeStamp > HOLD_MS;
  let moved = false;
  let drag: Drag | undefined;
  let stopPanning: (() => void) | undefined;

  function stop(): void {
    giveUp = undefined;
    listening.abort();
    stopPanning?.();
    drag?.finish?.();
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    if (!moved) {
      if (Math.hypot(event.x - press.x, event.y - press.y) < DRAG_THRESHOLD[isTouch ? 'touch' : 'mouse']) return;
      moved = true;
      drag = handlers.drag?.(isHeld(event));
      // The pane outlives whatever was pressed, and while it has the pointer nothing else lights up under it.
      paneElement.value?.setPointerCapture(press.pointerId);
    }
    drag?.move(event);
    stopPanning?.();
    if (drag?.pansAtEdge) stopPanning = panAtEdge(event, drag);
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    try {
      if (moved) drag?.drop?.(event);
      else handlers.click?.(event, isHeld(event));
    } finally {
      stop();
    }
  }

  function escape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    stop();
  }

  giveUp = stop;
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', release, options);
  addEventListener('pointercancel', stop, options);
  addEventListener('keydown', escape, options);
  addEventListener('blur', stop, { signal: listening.signal });
}
