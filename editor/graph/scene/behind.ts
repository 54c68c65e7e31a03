// Where a wire runs behind cards.
import { type Box, distance, grown, holdsPoint, overlaps } from './box.ts';
import { type Curve, curveBounds, pointOn, type Stretch } from './curve.ts';

/** A stretch begins this far before its card, and so before any socket on the card's edge. */
const LEAD = 18;
/** The part of a backward curve, at each end, in which it gets clear of its card. */
const STUB = 0.12;
const STEP = 4;
const MOST_STEPS = 500;

/** The stretches of the curve that are behind any of the boxes, in order. */
export function stretchesBehind(curve: Curve, boxes: readonly Box[]): Stretch[] {
  const bounds = curveBounds(curve);
  const near = boxes.filter((box) => overlaps(box, bounds));
  if (near.length === 0) return [];
  const steps = Math.min(MOST_STEPS, Math.ceil((bounds.width + distance(curve.start, curve.end)) / STEP));
  const points = Array.from({ length: steps + 1 }, (_, step) => pointOn(curve, step / steps));
  const met = near.filter((box) => points.some((point) => holdsPoint(box, point))).map((box) => grown(box, LEAD));
  const stretches: [number, number][] = [];
  points.forEach((point, step) => {
    if (!met.some((box) => holdsPoint(box, point))) return;
    const last = stretches.at(-1);
    if (last?.[1] === (step - 1) / steps) last[1] = step / steps;
    else stretches.push([step / steps, step / steps]);
  });
  return stretches;
}

/** As `stretchesBehind`, for a wire that may turn back behind its `own` cards. Its ends stay whole, to show their sockets. */
export function stretchesHidden(curve: Curve, others: readonly Box[], own: readonly Box[]): Stretch[] {
  if (curve.end[0] - curve.start[0] > LEAD) return stretchesBehind(curve, others);
  return stretchesBehind(curve, [...others, ...own.map((box) => grown(box, -1))])
    .map(([from, to]): Stretch => [Math.max(from, STUB), Math.min(to, 1 - STUB)])
    .filter(([from, to]) => from < to);
}

/** What is left of a curve without these stretches. */
export function stretchesBetween(stretches: readonly Stretch[]): Stretch[] {
  return [...stretches, [1, 1]]
    .map(([from], index): Stretch => [stretches[index - 1]?.[1] ?? 0, from])
    .filter(([from, to]) => from < to);
}
