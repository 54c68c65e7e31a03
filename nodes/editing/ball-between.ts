import { limbAxis } from '../building/joint-axis.ts';
import { tidyPoint } from '../building/write.ts';
import type { Json } from '../document/rig.ts';
import { meetingPoint, type Bulk } from './bulk.ts';

/** Where the bodies meet, with its cone opening towards b. */
export function ballBetween(a: Bulk, b: Bulk): Record<string, Json> {
  const anchor = meetingPoint(a, b);
  // A small body that is sunk in a large one meets it at its own middle.
  const axis = limbAxis(anchor, b.pose.position) ?? limbAxis(a.pose.position, b.pose.position);
  return { anchor: tidyPoint(anchor), ...(axis && { axis }) };
}
