// Bodies that start in each other, or in the ground.
import type { Body } from '../../engine/index.ts';
import { problemOn } from '../analysis/read-node.ts';
import { figure } from '../catalog/quantities.ts';
import { hingeAtCrossing, joinDeck } from './crossing.ts';
import type { Inquiry } from './inquiry.ts';
import type { Mend, Warning } from './mend.ts';
import { jointBetween, passThrough } from './still/obstacles.ts';

/** Of the smaller body's radius. Poses that are typed or dragged into place agree within it. */
const SUNK = 0.02;

const hingedTo = (body: Body): (Body | null)[] =>
  body.joints.filter(({ freedoms }) => freedoms.join() === 'rx').map(({ a, b }) => (a === body ? b : a));

interface Overlap {
  readonly own: Body;
  readonly other: Body | null;
  readonly depth: number;
}

/**
 * Three bodies that are all hinged to each other are a rigid frame, as `deck` would be with the arms of a scissor.
 * Gives the arms that it is not yet joined to, or nothing if it is no such deck.
 */
function looseArms(deck: Body, arm: Body, overlaps: readonly Overlap[]): Body[] | undefined {
  const arms = hingedTo(arm).filter((third) => third !== null);
  if (arms.some((third) => hingedTo(deck).includes(third))) return [arm];
  const second = arms.find((third) =>
    overlaps.some(({ own, other }) => (own === deck && other === third) || (own === third && other === deck)),
  );
  return second && [arm, second];
}

/** A deck's overlaps are told as its own. Where either body could be the deck, it is the higher one. */
function seenFromDeck(overlap: Overlap, overlaps: readonly Overlap[]): Overlap {
  const { own, other, depth } = overlap;
  if (other?.settings.motion !== 'dynamic' || !looseArms(other, own, overlaps)) return overlap;
  const isOwnDeck = looseArms(own, other, overlaps) && own.position[1] > other.position[1];
  return isOwnDeck ? overlap : { own: other, other: own, depth };
}

function adviceFor(inquiry: Inquiry, { own, other }: Overlap, overlaps: readonly Overlap[]): [string, Mend[]] {
  if (!other) return ['Raise it.', []];
  const passing = passThrough(inquiry, own, other);
  if (jointBetween(inquiry, own, other)) return ['Move one of them, or let them pass through each other.', passing];
  const nodeOf = (body: Body) => inquiry.graph.nodes.get(inquiry.idOf(body))!;
  const arms = looseArms(own, other, overlaps);
  if (arms) return ['Two hinges would lock it, so one end needs a pin-slot.', joinDeck(nodeOf(own), arms.map(nodeOf))];
  return [
    'Move one of them, or join them: joined bodies pass through each other.',
    [...hingeAtCrossing(nodeOf(other), nodeOf(own)), ...passing],
  ];
}

export function overlapWarnings(inquiry: Inquiry): Warning[] {
  inquiry.trial(0).next();
  const found = inquiry.world.overlaps().flatMap(({ a, b, depth }) => {
    if (depth < SUNK * Math.min(a?.radius ?? Infinity, b!.radius)) return [];
    const [own, other] = b!.settings.motion === 'dynamic' ? [b!, a] : [a!, b];
    return own?.settings.motion === 'dynamic' ? { own, other, depth } : [];
  });
  const overlaps = found.map((overlap) => seenFromDeck(overlap, found));
  const nameOf = ({ other }: Overlap): string => (other ? `"${inquiry.idOf(other)}"` : 'the ground');
  const byBody = new Map<Body, Overlap[]>();
  for (const overlap of overlaps) if (!byBody.get(overlap.own)?.push(overlap)) byBody.set(overlap.own, [overlap]);
  return [...byBody].map(([body, [first, second, ...rest]]) => {
    const also = rest.length > 0 ? ` and in ${rest.length + 1} more bodies` : second ? ` and in ${nameOf(second)}` : '';
    const [advice, mends] = adviceFor(inquiry, first, overlaps);
    const text = `it starts ${figure(Number(first.depth.toPrecision(2)), 'length')} deep in ${nameOf(first)}${also}, and will be pushed out. ${advice}`;
    return { ...problemOn(inquiry.idOf(body), 'warning', 'position', text), mends };
  });
}
