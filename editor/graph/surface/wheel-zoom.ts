import { Zoom } from 'rete-area-plugin';

/** Wheel events closer together than this many milliseconds come from one movement of the hand. */
const GESTURE_GAP = 250;
/** A notch of a mouse wheel is at least this many pixels, except on macOS, where it is a multiple of `MAC_NOTCH`. */
const NOTCH = 50;
const MAC_NOTCH = 4.000244140625;
const LINE_HEIGHT = 33;
const ZOOM_PER_PIXEL = { wheel: 0.0016, pinch: 0.01 };
const LARGEST_STEP = 0.22;

/** Browsers don't say which device scrolled, but a trackpad starts gently and a wheel by a whole notch. */
function isNotch(event: WheelEvent): boolean {
  if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return true;
  return event.deltaX === 0 && (Math.abs(event.deltaY) >= NOTCH || event.deltaY % MAC_NOTCH === 0);
}

/** rete's zoom, which handles a pinch on a touch screen, taught that a trackpad's two-finger scroll should pan. */
export class WheelZoom extends Zoom {
  private lastTime = -Infinity;
  private notched = false;

  constructor(private readonly panBy: (x: number, y: number) => void) {
    super(0);
  }

  protected override wheel = (event: WheelEvent): void => {
    event.preventDefault();
    if (event.deltaX === 0 && event.deltaY === 0) return;
    if (event.timeStamp - this.lastTime > GESTURE_GAP) this.notched = isNotch(event);
    this.lastTime = event.timeStamp;

    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT;
    const [x, y] = [event.deltaX * scale, event.deltaY * scale];
    // A pinch on a trackpad arrives as a wheel event with Ctrl held.
    if (event.ctrlKey || event.metaKey) this.zoomAt(event, -y * ZOOM_PER_PIXEL.pinch);
    else if (event.shiftKey) this.panBy(-(x || y), 0);
    else if (this.notched) this.zoomAt(event, -y * ZOOM_PER_PIXEL.wheel);
    else this.panBy(-x, -y);
  };

  /** A double click adds a node instead. */
  protected override dblclick = (): void => {};

  private zoomAt(event: WheelEvent, step: number): void {
    const growth = Math.expm1(Math.max(-LARGEST_STEP, Math.min(LARGEST_STEP, step)));
    const { left, top } = this.element.getBoundingClientRect();
    this.onzoom(growth, (left - event.clientX) * growth, (top - event.clientY) * growth, 'wheel');
  }
}
