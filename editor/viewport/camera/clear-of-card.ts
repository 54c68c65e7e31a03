// Brings a rig out from under a card that lies over the top of the picture.
import { bodyPose, type Moment } from '../../../nodes/scene/moment.ts';
import { add } from '../../../engine/math/vector.ts';
import { overlaps, type Box } from '../../graph/scene/box.ts';
import type { View } from '../scene/view.ts';
import { cornersAt } from './train.ts';

/** In pixels, under the card. */
const GAP = 8;
/** The view widens no more than so many times. */
const WIDEST = 1.8;

/** What each body covers on screen. One whose top the author has left out of the picture is scenery. */
function boxesOf(view: View, { scene, frame }: Moment): Box[] {
  return scene.bodies.flatMap((body, index) => {
    const corners = cornersAt(body, bodyPose(frame, index)).map((corner) => view.project(corner));
    const [xs, ys] = [0, 1].map((side) => corners.map((at) => at?.[side] ?? NaN));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const box = { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
    return body.present && y >= 0 && y < view.size.y && x < view.size.x && x + box.width > 0 ? box : [];
  });
}

/** Slides the view up, and widens it if there is no room below. It stays as it is if the card covers no body. */
export function clearOfCard(view: View, shown: Moment, card: Box): void {
  const boxes = boxesOf(view, shown);
  const covered = boxes.filter((box) => overlaps(box, card));
  if (covered.length === 0) return;
  const top = covered.reduce((least, { y }) => Math.min(least, y), Infinity);
  const bottom = boxes.reduce((most, { y, height }) => Math.max(most, Math.min(view.size.y, y + height)), 0);
  const ceiling = card.y + card.height + GAP;
  if (ceiling >= view.floor) return;
  const growth = Math.min(WIDEST, Math.max(1, (bottom - top) / (view.floor - ceiling)));
  const middle = view.size.y / 2;
  view.centerOn(add(view.target.toArray(), view.riseOf((ceiling - middle) * growth + middle - top)));
  view.widen(growth);
}
