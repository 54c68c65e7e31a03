// Bodies that start in each other, or in the ground.
import type { Body } from '../../engine/index.ts';
import { problemOn } from '../analysis/read-node.ts';
import { figure } from '../catalog/quantities.ts';
import { hingeAtCrossing } from './crossing.ts';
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

/** Three bodies that are all hinged to each other are a rigid frame, as `deck` would be with the arms of a scissor. */
function wouldLock(deck: Body, arm: Body, overlaps: readonly Overlap[]): boolean {
  const meets = (third: Body) =>
    hingedTo(deck).includes(third) ||
    overlaps.some(({ own, other }) => (own === deck && other === third) || (own === third && other === deck));
  return hingedTo(arm).some((third) => third && meets(third));
}

function adviceFor(inquiry: Inquiry, { own, other }: Overlap, overlaps: readonly Overlap[]): [string, Mend[]] {
  if (!other) return ['Raise it.', []];
  const passing = passThrough(inquiry, own, other);
  if (jointBetween(inquiry, own, other)) return ['Move one of them, or let them pass through each other.', passing];
  const deck = wouldLock(own, other, overlaps) ? own : wouldLock(other, own, overlaps) ? other : undefined;
  if (deck)
    return [`Join them. Hinges at both ends of "${inquiry.idOf(deck)}" would lock it, so give one end a Pin-slot.`, []];
  const nodeOf = (body: Body) => inquiry.graph.nodes.get(inquiry.idOf(body))!;
  return [
    'Move one of them, or join them: joined bodies pass through each other.',
    [...hingeAtCrossing(nodeOf(other), nodeOf(own)), ...passing],
  ];
}

export function overlapWarnings(inquiry: Inquiry): Warning[] {
  inquiry.trial(0).next();
  const overlaps = inquiry.world.overlaps().flatMap(({ a, b, depth }) => {
    if (depth < SUNK * Math.min(a?.radius ?? Infinity, b!.radius)) return [];
    const [own, other] = b!.settings.motion === 'dynamic' ? [b!, a] : [a!, b];
    return own?.settings.motion === 'dynamic' ? { own, other, depth } : [];
  });
  return overlaps.map((overlap) => {
    const { own, other, depth } = overlap;
    const [advice, mends] = adviceFor(inquiry, overlap, overlaps);
    const where = other ? `"${inquiry.idOf(other)}"` : 'the ground';
    const text = `it starts ${figure(Number(depth.toPrecision(2)), 'length')} deep in ${where}, and will be pushed out. ${advice}`;
    return { ...problemOn(inquiry.idOf(own), 'warning', 'position', text), mends };
  });
}
