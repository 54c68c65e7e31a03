// Two bars that are drawn across each other are most often about to be joined there.
import { toWorldPoint } from '../../engine/math/pose.ts';
import { add, cross, dot, length, normalize, scale, subtract, type Vec3 } from '../../engine/math/vector.ts';
import type { GraphNode } from '../analysis/graph.ts';
import { positive, tidyDirection, tidyPoint } from '../building/write.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import { partsOf } from '../catalog/bodies/body.ts';
import { poseOf } from '../catalog/bodies/shape-inputs.ts';
import { makerOf } from '../document/address.ts';
import type { JsonObject } from '../document/rig.ts';
import { boundsOfPoints, cornersOf } from '../editing/bulk.ts';
import { mendOf, type Edit, type Mend } from './mend.ts';

/** A bar is at least this many times as long as it is wide. */
const SLENDER = 3;
/** The sine of the angle below which two bars lie along each other. */
const PARALLEL = 0.1;

interface Bar {
  readonly middle: Vec3;
  readonly along: Vec3;
  /** From the middle to just beyond an end. */
  readonly reach: number;
}

function barOf(node: GraphNode): Bar | undefined {
  const values = node.values as BodyValues;
  const { min, max } = boundsOfPoints(cornersOf(partsOf(values)));
  const size = subtract(max, min);
  const [long, wide] = size.toSorted((a, b) => b - a);
  if (long < SLENDER * wide || makerOf(node.id) !== undefined) return undefined;
  const centre = scale(add(min, max), 0.5);
  const beyond = add(centre, [+(size[0] === long), +(size[1] === long), +(size[2] === long)]);
  const [middle, ahead] = [centre, beyond].map((point) => toWorldPoint(poseOf(values), point));
  return { middle, along: subtract(ahead, middle), reach: (long + wide) / 2 };
}

interface Crossing {
  readonly anchor: Vec3;
  readonly pin: Vec3;
  /** The direction of the holder, and how far from its middle the crossing is. */
  readonly along: Vec3;
  readonly offset: number;
}

/** Where the centre lines of two bodies cross, if both are bars. */
function crossingOf(holder: GraphNode, held: GraphNode): Crossing | undefined {
  const [a, b] = [barOf(holder), barOf(held)];
  if (!a || !b) return undefined;
  const normal = cross(a.along, b.along);
  if (length(normal) < PARALLEL) return undefined;
  const gap = subtract(b.middle, a.middle);
  const [onA, onB] = [b, a].map(({ along }) => dot(cross(gap, along), normal) / dot(normal, normal));
  if (Math.abs(onA) > a.reach || Math.abs(onB) > b.reach) return undefined;
  const anchor = scale(add(add(a.middle, scale(a.along, onA)), add(b.middle, scale(b.along, onB))), 0.5);
  const [pin, along] = [normalize(normal), a.along].map((direction) => tidyDirection(positive(direction)));
  return { anchor: tidyPoint(anchor), pin, along, offset: Math.abs(onA) };
}

function joinAtCrossing(type: 'hinge' | 'pinSlot', holder: GraphNode, held: GraphNode): Edit | undefined {
  const crossing = crossingOf(holder, held);
  if (!crossing) return undefined;
  const { anchor, pin, along } = crossing;
  const params: JsonObject = type === 'hinge' ? { anchor, axis: pin } : { anchor, axis: along, normal: pin };
  return { do: type, a: holder.id, b: held.id, params };
}

export const hingeAtCrossing = (holder: GraphNode, held: GraphNode): Mend[] =>
  mendOf('Hinge them where they cross', joinAtCrossing('hinge', holder, held));

/** For a deck with one arm of a scissor still to join, or both. The arm nearer to an end of the deck gets the hinge. */
export function joinDeck(deck: GraphNode, arms: readonly GraphNode[]): Mend[] {
  const offsetOf = (arm: GraphNode): number => crossingOf(deck, arm)?.offset ?? 0;
  const [slotted, ...hinged] = arms.toSorted((a, b) => offsetOf(a) - offsetOf(b));
  return mendOf(
    hinged.length > 0 ? 'Join it with a hinge and a pin-slot' : 'Join them with a pin-slot',
    ...hinged.map((arm) => joinAtCrossing('hinge', deck, arm)),
    joinAtCrossing('pinSlot', deck, slotted),
  );
}
