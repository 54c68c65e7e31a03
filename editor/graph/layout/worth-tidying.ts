// Guesses whether tidying would show the graph much larger, since asking ELK takes a large download.
import type { Point } from '../../../nodes/document/rig.ts';
import { CARD_GAP, COLUMN_PITCH } from '../scene/metrics.ts';
import { type Scene, sceneBounds } from '../scene/scene.ts';
import { fitting } from '../surface/camera.ts';

/** A graph that fits at this zoom is large enough as it is. */
const LARGE_ENOUGH = 0.45;
/** A tidy graph takes about this many times the area of its cards. */
const SPREAD = 2;
const LEAST_GAIN = 1.3;

/** True of a tall strip, whose columns tidying deals into several. It does not do that among frames. */
export function isWorthTidying(scene: Scene, pane: Point): boolean {
  const bounds = sceneBounds(scene);
  if (!bounds || scene.annotations.some(({ kind }) => kind === 'frame')) return false;
  const aspectRatio = pane[0] / pane[1];
  const area = [...scene.cards.values()].reduce((sum, { height }) => sum + (height + CARD_GAP) * COLUMN_PITCH, 0);
  const tidyHeight = Math.sqrt((SPREAD * area) / aspectRatio);
  const isStrip = bounds.width < bounds.height && bounds.height > LEAST_GAIN * tidyHeight;
  return isStrip && fitting(bounds, pane).k < LARGE_ENOUGH;
}
