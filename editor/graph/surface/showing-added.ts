// Where the view goes when cards are added: to them and what they are wired to, clear of the pane's edges and controls.
import type { Point } from '../../../nodes/document/rig.ts';
import { type Box, boundsOf, centreOf, grown, holdsBox, overlaps } from '../scene/box.ts';
import { type Camera, FOOT, limitZoom, MAP, MARGIN, MESSAGE_LINE, seenBy, TOOLS, toGraph, toPane } from './camera.ts';

/** The view zooms out this far for cards that are only good to see. */
const EASILY_READ = 0.7;
/** And this far for the whole graph, or for cards that are wired to an added one. */
const STILL_READ = 0.55;
/** A card that is nearer than this many pixels to an edge or a control looks cut off. */
const CLEARANCE = 8;
/** The margin of a graph that is short of room. */
const NARROW_MARGIN = 12;
/** How much of the best zoom is kept, at the least, by a view that holds still under the pointer. */
const HELD_ZOOM = 0.9;

export interface Addition {
  readonly added: readonly Box[];
  /** The cards that the added ones are wired to, the nearest first. */
  readonly wired: readonly Box[];
  /** Those that are wired to these in turn, and so on. */
  readonly related: readonly Box[];
  readonly all: readonly Box[];
}

function onPane(camera: Camera, box: Box): Box {
  const [x, y] = toPane(camera, [box.x, box.y]);
  return { x, y, width: box.width * camera.k, height: box.height * camera.k };
}

/** The minimap is there only while a card is wholly out of view. */
function isClear(camera: Camera, boxes: readonly Box[], all: readonly Box[], [width, height]: Point): boolean {
  const seen = seenBy(camera, [width, height]);
  const tools = { x: 0, y: height - TOOLS[1] - MESSAGE_LINE, width: TOOLS[0], height };
  const map = { x: width - MAP[0], y: height - MAP[1], width: MAP[0], height: MAP[1] };
  const controls = all.every((box) => overlaps(seen, box)) ? [tools] : [tools, grown(map, -CLEARANCE)];
  return boxes
    .map((box) => grown(onPane(camera, box), CLEARANCE))
    .every((box) => holdsBox({ x: 0, y: 0, width, height }, box) && !controls.some((each) => overlaps(each, box)));
}

/** The smallest move, and the least zooming out, that puts the box in that part of the pane. */
function movedInto(camera: Camera, box: Box, area: Box): Camera {
  const k = limitZoom(Math.min(camera.k, area.width / box.width, area.height / box.height));
  const middle = centreOf(box);
  const [x, y] = toPane(camera, middle);
  const within = (at: number, half: number, from: number, room: number) =>
    Math.max(from + half, Math.min(from + room - half, at));
  return {
    x: Math.round(within(x, (box.width * k) / 2, area.x, area.width) - middle[0] * k),
    y: Math.round(within(y, (box.height * k) / 2, area.y, area.height) - middle[1] * k),
    k,
  };
}

function framing(camera: Camera, boxes: readonly Box[], all: readonly Box[], pane: Point): Camera {
  const bounds = boundsOf(boxes)!;
  const leaving = (right: number, bottom: number, top = MARGIN, left = MARGIN) =>
    movedInto(camera, bounds, {
      x: left,
      y: top,
      width: pane[0] - left - right,
      height: pane[1] - top - bottom,
    });
  const plain = leaving(MARGIN, MARGIN + FOOT);
  // The toolbar covers only a corner, which the cards may well leave free.
  const side = plain.k < EASILY_READ ? NARROW_MARGIN : MARGIN;
  const taller = [NARROW_MARGIN, MARGIN + FOOT].map((bottom) => leaving(side, bottom, NARROW_MARGIN, side));
  const larger = taller.find((view) => view.k > plain.k && isClear(view, boxes, all, pane));
  if (larger) return larger;
  if (isClear(plain, boxes, all, pane)) return plain;
  const [aboveMap, besideMap] = [leaving(MARGIN, MAP[1] + CLEARANCE), leaving(MAP[0] + CLEARANCE, MARGIN + FOOT)];
  return besideMap.k > aboveMap.k ? besideMap : aboveMap;
}

/** The whole graph if that can be read, or else the added cards and as much around them as can. */
function bestView(camera: Camera, { added, wired, related, all }: Addition, pane: Point): Camera {
  const whole = framing(camera, all, all, pane);
  if (whole.k >= Math.min(camera.k, STILL_READ)) return whole;

  let [shown, best] = [added, framing(camera, added, all, pane)];
  function takeIn(boxes: readonly Box[], leastZoom: number): void {
    for (const box of boxes) {
      const wider = framing(camera, [...shown, box], all, pane);
      if (wider.k >= Math.min(best.k, leastZoom)) [shown, best] = [[...shown, box], wider];
    }
  }
  takeIn(wired, STILL_READ);
  takeIn(related, EASILY_READ);
  return best;
}

/** A view nearly as large as `best`, and of as much, in which what is under the pointer stays there. */
function heldStill(camera: Camera, best: Camera, hand: Point, { all }: Addition, pane: Point): Camera | undefined {
  const shown = all.filter((box) => isClear(best, [box], all, pane));
  const [x, y] = toGraph(camera, hand);
  for (let k = best.k; k > best.k * HELD_ZOOM && shown.length > 0; k *= 0.99) {
    const view = { x: hand[0] - x * k, y: hand[1] - y * k, k };
    if (isClear(view, shown, all, pane)) return view;
  }
  return undefined;
}

/** The view stays if it can, and never zooms in: one that went in and out with each card would lose its user. */
export function showingAdded(camera: Camera, addition: Addition, pane: Point, hand?: Point): Camera {
  if (isClear(camera, [...addition.added, ...addition.wired], addition.all, pane)) return camera;
  const best = bestView(camera, addition, pane);
  return (hand && heldStill(camera, best, hand, addition, pane)) ?? best;
}
