// A mechanism that no motor strains at, and that stays where it is.
import { GROUND_FRICTION } from '../../../engine/bodies/definition.ts';
import type { Body, Joint } from '../../../engine/index.ts';
import { DRIVE, SPRING } from '../../../engine/joints/law.ts';
import { dot, length } from '../../../engine/math/vector.ts';
import { isDynamic, sizeOf, type Linked } from '../../../engine/mobility/tree.ts';
import { effortText, finding, greatest, type Finding } from '../finding.ts';
import { type Inquiry } from '../inquiry.ts';
import { mendOf } from '../mend.ts';
import { atStop, inContact, pressedStops, SETTLE_SECONDS } from './obstacles.ts';
import { haltedWinches } from './wound.ts';

/** Of the weight. A smaller force holds nothing up. */
const NEGLIGIBLE = 1e-3;
const short = (value: number): number => Number(value.toPrecision(2));

function frictionIn(joint: Joint): { load: number; angular: boolean } {
  const laws = joint.laws.list.filter(({ kind, role }) => kind === DRIVE && role === 'passive');
  const load = Math.sqrt(laws.reduce((sum, { meanForce }) => sum + meanForce * meanForce, 0));
  return { load, angular: greatest(laws, ({ meanForce }) => Math.abs(meanForce))?.angular ?? false };
}

function jointFriction(inquiry: Inquiry, linked: Linked, least: number): Finding[] {
  const size = sizeOf(linked);
  const holding = linked.joints
    .map((joint) => ({ joint, ...frictionIn(joint) }))
    .filter(({ load, angular }) => load > least * (angular ? size : 1));
  const most = greatest(holding, ({ load }) => load);
  if (!most) return [];
  const { joint, load, angular } = most;
  const { friction } = joint.settings;
  const headline = `Friction holds it: the load on ${inquiry.name(joint)} is ${effortText(load, angular)}, and it slips only above ${effortText(friction, angular)}.`;
  // In a loop the load moves to whichever joint still grips, so all that have friction get less.
  const gripping = linked.joints.filter(({ settings }) => settings.friction > 0);
  const edits = gripping.map((each) => inquiry.set(each, 'friction', short(frictionIn(each).load / 2)));
  const label =
    gripping.length > 1
      ? `Lower the friction of ${gripping.length} joints`
      : `Lower the friction to ${effortText(short(load / 2), angular)}`;
  return [
    finding('friction', headline, {
      nodes: holding.map((each) => inquiry.idOf(each.joint)),
      figures: { load, friction },
      mends: mendOf(label, ...edits),
    }),
  ];
}

/** A pair grips with up to √(μ_a · μ_b) times the normal force. */
function surfaceFriction(inquiry: Inquiry, linked: Linked, least: number): Finding[] {
  const touch = greatest(inquiry.contactsOf(linked.bodies), ({ friction }) => length(friction));
  const [load, normal] = [length(touch?.friction ?? [0, 0, 0]), (touch?.impulse ?? 0) * inquiry.simulation.rate];
  if (!touch || load < least || load < normal / 50) return [];
  const [own, other] = touch.b && linked.bodies.includes(touch.b) ? [touch.b, touch.a] : [touch.a!, touch.b];
  const frictionOf = (body: Body | null): number => body?.settings.friction ?? GROUND_FRICTION;
  const pair = Math.sqrt(frictionOf(own) * frictionOf(other));
  const slippery = load / normal / 2;
  const lowered = short((slippery * slippery) / frictionOf(other));
  const headline = `Friction holds it: ${inquiry.name(own)} is pulled along ${inquiry.name(other)} with ${effortText(load, false)}, and slips only above ${effortText(pair * normal, false)}.`;
  return [
    finding('friction', headline, {
      details: [`They press together with ${effortText(normal, false)}, and the pair’s friction is ${short(pair)}.`],
      nodes: [inquiry.idOf(own)],
      figures: { load, friction: pair * normal },
      mends: mendOf(`Lower its friction to ${lowered}`, inquiry.set(own, 'friction', lowered)),
    }),
  ];
}

function balance(inquiry: Inquiry, { bodies, joints }: Linked, weight: number): Finding {
  const support = greatest(inquiry.contactsOf(bodies), ({ impulse }) => impulse);
  const springs = joints.flatMap((joint) =>
    joint.laws.list.filter(({ kind, stiffness }) => kind === SPRING && stiffness > 0).map((law) => ({ joint, law })),
  );
  const spring = greatest(springs, ({ law }) => Math.abs(law.meanForce));
  const carrier = greatest(joints, ({ force }) => force);
  const holders = [
    support && `It lies on ${inquiry.name(support.a && bodies.includes(support.a) ? support.b : support.a)}.`,
    carrier && weight > 0 && `${inquiry.name(carrier)} carries ${effortText(carrier.force, false)}.`,
    spring &&
      `The spring at ${inquiry.name(spring.joint)} gives ${effortText(Math.abs(spring.law.meanForce), spring.law.angular)}.`,
    'Drag it, or give a joint a motor.',
  ];
  const headline =
    weight > 0
      ? `It rests in balance: its weight of ${effortText(weight, false)} is held, and nothing else pushes it.`
      : 'It rests in balance: it has no weight, and nothing pushes it.';
  return finding('balance', headline, {
    details: holders.filter((line) => typeof line === 'string'),
    figures: { weight },
  });
}

/** What holds it. */
export function atRest(inquiry: Inquiry, linked: Linked, floats: boolean): Finding[] {
  inquiry.runFor(SETTLE_SECONDS);
  const { bodies } = linked;
  const gravity = length(inquiry.world.settings.gravity);
  const weight = bodies.reduce((sum, { mass, settings }) => sum + mass * gravity * Math.abs(settings.gravityScale), 0);
  const least = NEGLIGIBLE * weight + 1e-9;
  const stop = pressedStops(linked).find(({ role, force }) => role === 'limit' && force > least);
  // What lies on the mechanism is its load, and blocks nothing.
  const supports = inquiry.contactsOf(bodies).filter(({ a, b, normal }) => {
    const [other, towardsOwn] = b && bodies.includes(b) ? [a, 1] : [b, -1];
    return !isDynamic(other) || towardsOwn * dot(normal, inquiry.world.settings.gravity) <= 0;
  });
  const touch = greatest(supports, ({ impulse }) => impulse);
  const leans = touch && !floats && touch.impulse * inquiry.simulation.rate > least;
  const found = [
    ...haltedWinches(inquiry, linked),
    ...(stop ? [atStop(inquiry, stop)] : []),
    ...(leans ? [inContact(inquiry, linked, touch, 'rests against')] : surfaceFriction(inquiry, linked, least)),
    ...jointFriction(inquiry, linked, least),
  ];
  return found.length > 0 ? found : [balance(inquiry, linked, weight)];
}
