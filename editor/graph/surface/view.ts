// What part of the graph the pane shows.
import { computed, shallowRef } from 'vue';
import type { Point } from '../../../nodes/document/rig.ts';
import type { ScreenPoint } from '../../commands/command.ts';
import { solePane } from '../../state/panes.ts';
import { type Box, centreOf } from '../scene/box.ts';
import { isSmallRig } from '../scene/current.ts';
import { type Camera, centredOn, fitting, including, limitZoom, seenBy, toGraph, toPane } from './camera.ts';
import { type Addition, showingAdded } from './showing-added.ts';

const GLIDE_MS = 220;

/** Below this zoom a card shows little but its name. A large rig gives up sooner, since it has more cards to draw. */
export const readableZoom = computed(() => (isSmallRig.value ? 0.45 : 0.6));

export const paneElement = shallowRef<HTMLElement>();
export const paneSize = shallowRef<Point>([0, 0]);
/** Where the pointer is in the window, while it is over the pane. */
export const pointer = shallowRef<ScreenPoint>();

const shown = shallowRef<Camera>({ x: 0, y: 0, k: 1 });
const destination = shallowRef<Camera>();
let glideFrame = 0;

export const camera = computed(() => shown.value);
export const zoom = computed(() => shown.value.k);
export const seen = computed(() => seenBy(shown.value, paneSize.value));
export const gliding = computed(() => destination.value !== undefined);

/** A move asked for during a glide starts from where that glide was going. */
const settled = () => destination.value ?? shown.value;
export const restingCamera = (): Camera => settled();
export const restingZoom = (): number => settled().k;

/** Brings the pane back for a command that needs it, if the viewport has the window to itself. */
export function showPane(): void {
  if (solePane.value === 'viewport') solePane.value = undefined;
}

export function jumpTo(to: Camera): void {
  cancelAnimationFrame(glideFrame);
  destination.value = undefined;
  shown.value = to;
}

function glideTo(to: Camera): void {
  const from = shown.value;
  const arrived = from.x === to.x && from.y === to.y && from.k === to.k;
  if (arrived || matchMedia('(prefers-reduced-motion: reduce)').matches) return jumpTo(to);
  const start = performance.now();
  const advance = () => {
    const left = 1 - (performance.now() - start) / GLIDE_MS;
    if (left <= 0) return jumpTo(to);
    const eased = (part: keyof Camera) => to[part] + (from[part] - to[part]) * left ** 3;
    shown.value = { x: eased('x'), y: eased('y'), k: eased('k') };
    glideFrame = requestAnimationFrame(advance);
  };
  cancelAnimationFrame(glideFrame);
  destination.value = to;
  glideFrame = requestAnimationFrame(advance);
}

export function panBy(dx: number, dy: number): void {
  const { x, y, k } = shown.value;
  jumpTo({ x: x + dx, y: y + dy, k });
}

/** Zooms about the middle of the pane. */
export function zoomTo(change: (k: number) => number): void {
  const middle = centreOf(seenBy(settled(), paneSize.value));
  glideTo(centredOn(middle, limitZoom(change(settled().k)), paneSize.value));
}

export function fit(box: Box | undefined): void {
  if (box) glideTo(fitting(box, paneSize.value));
}

/** Moves as little as it can to show the box. */
export function include(box: Box | undefined): void {
  if (box && paneSize.value[0] > 0) glideTo(including(settled(), box, paneSize.value));
}

export function showAdded(addition: Addition, from: Camera): void {
  const hand = pointer.value && toPane(shown.value, graphPoint(pointer.value));
  if (paneSize.value[0] > 0) glideTo(showingAdded(from, addition, paneSize.value, hand));
}

/** Shows the box large enough to read. */
export function goTo(box: Box | undefined): void {
  if (settled().k < readableZoom.value) fit(box);
  else include(box);
}

function paneCorner(): ScreenPoint {
  return paneElement.value?.getBoundingClientRect() ?? { x: 0, y: 0 };
}

export function graphPoint({ x, y }: ScreenPoint): Point {
  const corner = paneCorner();
  return toGraph(shown.value, [x - corner.x, y - corner.y]);
}

export function screenPoint(point: Point): ScreenPoint {
  const corner = paneCorner();
  const [x, y] = toPane(settled(), point);
  return { x: x + corner.x, y: y + corner.y };
}

/** Where a command puts what it adds: at its menu, else under the pointer, else in the upper middle of the pane. */
export function workPoint(at: ScreenPoint | undefined = pointer.value): Point {
  const { x, y, width, height } = seenBy(settled(), paneSize.value);
  return at ? graphPoint(at) : [x + width / 3, y + height / 4];
}
