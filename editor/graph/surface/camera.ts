import type { Point } from '../../../nodes/document/rig.ts';
import { type Box, boxBetween, centreOf, holdsBox } from '../scene/box.ts';

/** As rete has it: a point of the graph is drawn at `point * k + (x, y)` pixels from the pane's top left corner. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly k: number;
}

const FARTHEST = 0.02;
const NEAREST = 2;
/** Pixels left clear around what is brought into view. */
export const MARGIN = 28;
/** What a line of a message takes under a card. */
export const MESSAGE_LINE = 14;
/** What the toolbar needs at the bottom, beyond the margin, with such a line above it. */
export const FOOT = 26 + MESSAGE_LINE;
/** The corner at the bottom right that the minimap may cover. */
export const MAP: Point = [166, 114];
/** The corner at the bottom left that the toolbar covers, at its widest. */
export const TOOLS: Point = [240, 46];

export function limitZoom(k: number): number {
  return Math.min(NEAREST, Math.max(FARTHEST, k));
}

export function toGraph({ x, y, k }: Camera, [left, top]: Point): Point {
  return [(left - x) / k, (top - y) / k];
}

export function toPane({ x, y, k }: Camera, point: Point): Point {
  return [point[0] * k + x, point[1] * k + y];
}

export function seenBy(camera: Camera, [width, height]: Point): Box {
  const [x, y] = toGraph(camera, [0, 0]);
  return { x, y, width: width / camera.k, height: height / camera.k };
}

export function centredOn([x, y]: Point, k: number, [width, height]: Point): Camera {
  return { x: Math.round(width / 2 - x * k), y: Math.round(height / 2 - y * k), k };
}

/** Shows all of the box, as large as it fits but no larger than `nearest`. */
export function fitting(box: Box, [width, height]: Point, nearest = 1): Camera {
  const k = Math.min(nearest, (width - 2 * MARGIN) / box.width, (height - FOOT - 2 * MARGIN) / box.height);
  return centredOn(centreOf(box), limitZoom(k), [width, height - FOOT]);
}

/** The smallest move after which all of the box is in view. */
export function including(camera: Camera, box: Box, pane: Point): Camera {
  const fit = fitting(box, pane, camera.k);
  const isInView = holdsBox(seenBy(camera, pane), box);
  if (fit.k < camera.k) return isInView ? camera : fit;
  const [left, top] = toPane(camera, [box.x, box.y]);
  const shift = (from: number, length: number, room: number) => {
    if (from < 0) return MARGIN - from;
    return from + length > room ? room - MARGIN - from - length : 0;
  };
  const [width, height] = [box.width * camera.k, box.height * camera.k];
  const [dx, dy] = [shift(left, width, pane[0]), shift(top, height, pane[1] - FOOT)];
  // A view that moves anyway goes on until the box is above the minimap, if there is room.
  const covered = left + dx + width > pane[0] - MAP[0] ? top + dy + height - (pane[1] - MAP[1]) : 0;
  const lift = (dx || dy) && covered > 0 && covered <= top + dy ? covered : 0;
  return { x: camera.x + dx, y: camera.y + dy - lift, k: camera.k };
}

/** The view with a margin on the sides where it has left `before`. On the others it keeps up to that much of `before`. */
export function stretchedAhead(view: Box, before: Box, margin: number): Box {
  const slack = (had: number) => (had < 0 ? margin : Math.min(had, margin));
  const [right, bottom] = [view.x + view.width, view.y + view.height];
  return boxBetween(
    [view.x - slack(view.x - before.x), view.y - slack(view.y - before.y)],
    [right + slack(before.x + before.width - right), bottom + slack(before.y + before.height - bottom)],
  );
}
