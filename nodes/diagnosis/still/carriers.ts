// A load has no motor of its own. What moves it is the machine that it lies on.
import type { Body } from '../../../engine/index.ts';
import { isDynamic, mechanismsOf, type Linked } from '../../../engine/mobility/tree.ts';
import type { Inquiry } from '../inquiry.ts';
import { drivesOf } from './drives.ts';
import { SETTLE_SECONDS } from './obstacles.ts';

/** How high a stack of loads is followed down. */
const MOST_LAYERS = 6;

/** The nearest body of a motor-driven mechanism that `load` touches, itself or through other loads. */
export function carrierOf(inquiry: Inquiry, load: Linked): Body | undefined {
  inquiry.runFor(SETTLE_SECONDS);
  const driven = new Set(mechanismsOf(inquiry.world).flatMap((each) => (drivesOf(each).length > 0 ? each.bodies : [])));
  let stack = load.bodies;
  for (let layer = 0; layer < MOST_LAYERS && driven.size > 0; layer++) {
    const touched = inquiry.contactsOf(stack).flatMap(({ a, b }) => [a, b]);
    stack = [...new Set(touched)].filter((body): body is Body => isDynamic(body));
    const carrier = stack.find((body) => driven.has(body));
    if (carrier) return carrier;
  }
  return undefined;
}
