// The things that a mechanism presses against: stops, taut ropes, other bodies and other motors.
import type { Body, Joint, Touch } from '../../../engine/index.ts';
import type { Freedom } from '../../../engine/joints/definition.ts';
import { START } from '../../../engine/joints/measuring/axes.ts';
import { STOP, type Law } from '../../../engine/joints/law.ts';
import { sizeOf, type Linked } from '../../../engine/mobility/tree.ts';
import { senseOf } from '../../catalog/joints/reversal.ts';
import { Simulation } from '../../simulation/simulation.ts';
import { effortText, finding, greatest, inFileUnits, positionText, type Finding } from '../finding.ts';
import { haltAt, restartWith } from '../halt.ts';
import { settingsOf, type Inquiry } from '../inquiry.ts';
import { mendOf, type Mend } from '../mend.ts';
import { drivesOf, lawOf, type Drive, type Pushing } from './drives.ts';

/** Long enough for a world that was asleep to show its forces. */
export const SETTLE_SECONDS = 0.25;

/** Of the way to a dead centre. A linkage is unsteady well before it, and has by then done most of its work. */
const SAFE_SHARE = 0.6;

/** Of the way to where a mechanism runs into itself. */
const CLEAR_SHARE = 0.9;

const partWay =
  (share: number) =>
  (from: number, to: number): number =>
    Number((from + share * (to - from)).toPrecision(3));

export const shortOfDeadCentre = partWay(SAFE_SHARE);
export const shortOfJam = partWay(CLEAR_SHARE);

/** A stop by its place, since laws are made anew when a trial changes a motor. */
interface Pressed {
  readonly joint: Joint;
  readonly axis: number;
  readonly role: Law['role'];
  /** In newtons. A torque counts at the mechanism's size. */
  readonly force: number;
}

export function pressedStops(linked: Linked): Pressed[] {
  const size = sizeOf(linked);
  return linked.joints
    .flatMap((joint) =>
      joint.laws.list
        .filter(({ kind, meanForce }) => kind === STOP && meanForce !== 0)
        .map(({ axis, role, meanForce, angular }) => ({
          ...{ joint, axis, role },
          force: Math.abs(meanForce) / (angular ? size : 1),
        })),
    )
    .sort((a, b) => b.force - a.force);
}

/** Whether its joints close a loop. */
export const isLinkage = ({ bodies, joints }: Linked): boolean =>
  joints.filter(({ active }) => active).length > bodies.length;

export const meantStop = (inquiry: Inquiry, limit: string): string =>
  `If it is meant to stop there, nothing is wrong. If not, change ${inquiry.name(limit)}.`;

const startOf = ({ rig }: Inquiry, joint: Joint, freedom: Freedom): number | undefined =>
  new Simulation(rig).world.joints.at(joint.index)?.position(freedom);

/** A stop is most often meant, so its removal is never the first offer, and a joint that only lies on it gets none. */
function waysOn(inquiry: Inquiry, joint: Joint, freedom: Freedom, hasMoved: boolean, removal: Mend[]): Mend[] {
  // Beyond the stop that it has come to, a linkage may jam.
  const mayJam = isLinkage(inquiry.mechanismOf(joint)!);
  if (hasMoved)
    return [{ label: 'Run it again from the start', edits: [], restarts: true }, ...(mayJam ? [] : removal)];
  const motor = settingsOf(joint).motors.find((each) => each.freedom === freedom && each.mode === 'speed');
  const speed = motor?.speed ? inquiry.graph.nodes.get(motor.node)!.typed.speed : undefined;
  const reversal =
    typeof speed === 'number' ? mendOf('Reverse the motor', inquiry.set(motor!.node, 'speed', -speed)) : [];
  return reversal.length > 0 ? [...reversal, ...removal] : [];
}

export function atStop(inquiry: Inquiry, { joint, axis, role }: Pressed): Finding {
  const laws = joint.laws.list.filter((law) => law.kind === STOP && law.axis === axis && law.role === role);
  const { angular, freedom, meanForce, low, high, axes } = greatest(laws, (law) => Math.abs(law.meanForce))!;
  const [id, value, force] = [inquiry.idOf(joint), axes[axis + START], Math.abs(meanForce)];
  const pressing = effortText(force, angular);
  if (role === 'hold') {
    const headline = `${inquiry.name(joint)} is taut at its length of ${positionText(high, false)}, and holds back ${pressing}.`;
    return finding('stop', headline, { nodes: [id], figures: { force, at: high } });
  }
  const isHigh = high - value < value - low;
  const { limits, cones, motors } = settingsOf(joint);
  const node = freedom
    ? limits.find((each) => each.freedom === freedom && (isHigh ? each.max === high : each.min === low))?.node
    : cones.at(0)?.node;
  const sense = freedom ? senseOf(inquiry.graph.nodes.get(id)!.values, freedom) : 1;
  const at = sense * (isHigh ? high : low);
  const place = freedom ? `at its stop of ${positionText(at, angular)}` : 'at the edge of its cone';
  const hasMoved = !!freedom && Math.abs(joint.position(freedom) - (startOf(inquiry, joint, freedom) ?? NaN)) > 1e-3;

  let mends: Mend[] = [];
  if (node && freedom && inquiry.graph.nodes.get(node)?.type?.type === 'limit') {
    const end = isHigh === sense > 0 ? 'max' : 'min';
    const goal = motors.find((motor) => motor.freedom === freedom && motor.mode !== 'speed')?.target;
    mends =
      goal !== undefined && (isHigh ? goal > high : goal < low)
        ? mendOf(
            `Move the stop to the target, ${positionText(sense * goal, angular)}`,
            inquiry.set(node, end, inFileUnits(sense * goal, angular)),
          )
        : waysOn(
            inquiry,
            joint,
            freedom,
            hasMoved,
            mendOf(`Remove the ${end} of ${inquiry.name(node)}`, inquiry.set(node, end, null)),
          );
  } else if (node) mends = mendOf(`Switch ${inquiry.name(node)} off`, inquiry.set(node, 'enabled', false));
  const isDrivenThere = motors.some(
    (motor) => motor.freedom === freedom && motor.mode === 'speed' && motor.speed * (isHigh ? 1 : -1) > 0,
  );
  const headline =
    isDrivenThere && hasMoved
      ? `It has gone the whole way: ${inquiry.name(joint)} is ${place}.`
      : `${inquiry.name(joint)} is ${place}, which holds back ${pressing}.`;
  return finding('stop', headline, {
    lead: node ? meantStop(inquiry, node) : 'That is the end of its own travel.',
    nodes: node ? [node, id] : [id],
    figures: { force, at: inFileUnits(at, angular) },
    mends,
  });
}

export const jointBetween = ({ world }: Inquiry, one: Body, other: Body | null): Joint | undefined =>
  world.joints.find(({ attached, a, b }) => attached && [a, b].includes(one) && [a, b].includes(other));

export function passThrough(inquiry: Inquiry, own: Body, other: Body): Mend[] {
  const between = jointBetween(inquiry, own, other);
  return mendOf(
    'Let them pass through each other',
    between ? inquiry.set(between, 'collide', false) : { do: 'filter', a: inquiry.idOf(other), b: inquiry.idOf(own) },
  );
}

export function inContact(inquiry: Inquiry, linked: Linked, { a, b }: Touch, verb = 'is blocked by'): Finding {
  const [own, other] = b && linked.bodies.includes(b) ? [b, a] : [a!, b];
  const touches = inquiry.world.contacts(own).filter((touch) => touch.a === other || touch.b === other);
  const force = touches.reduce((sum, { impulse }) => sum + impulse * inquiry.simulation.rate, 0);
  const mends = other
    ? passThrough(inquiry, own, other)
    : mendOf(`Let ${inquiry.name(own)} touch nothing`, inquiry.set(own, 'collide', false));
  const headline = `${inquiry.name(own)} ${verb} ${inquiry.name(other)}, and presses on it with ${effortText(force, false)}.`;
  return finding('contact', headline, {
    details: ['If they are not meant to meet, move one of them.'],
    nodes: [other, own].flatMap((body) => (body ? inquiry.idOf(body) : [])),
    figures: { force },
    mends,
  });
}

/** Whether the obstacle is a contact between two of the mechanism's own bodies. */
export const isJam = (inquiry: Inquiry, { bodies }: Linked, { cause, nodes }: Finding): boolean =>
  cause === 'contact' && bodies.filter((body) => nodes.includes(inquiry.idOf(body))).length === 2;

/** A stop between the start and where the joint is. */
function stopSooner(inquiry: Inquiry, drive: Pushing, shortOf: (from: number, to: number) => number): Mend[] {
  const { joint, motor, sense } = drive;
  const from = startOf(inquiry, joint, motor.freedom);
  const to = joint.position(motor.freedom);
  if (from === undefined || sense * (to - from) < 1e-3) return [];
  const halt = haltAt(inquiry, drive, shortOf(from, to));
  return halt ? [restartWith(halt)] : [];
}

/** A motor that has driven its mechanism into itself has most often only gone too far. */
function blocking(inquiry: Inquiry, linked: Linked, drive: Pushing, touch: Touch): Finding {
  const found = inContact(inquiry, linked, touch);
  const stops = isJam(inquiry, linked, found) ? stopSooner(inquiry, drive, shortOfJam) : [];
  if (stops.length === 0) return found;
  const cause = `Nothing stops ${inquiry.name(drive.joint)} before the mechanism runs into itself.`;
  return { ...found, details: [cause], mends: [...stops, ...found.mends] };
}

/** Call with the world as a blocked trial has left it: what takes that trial's enormous force is in the way. */
export function obstacleTo(inquiry: Inquiry, linked: Linked, drive: Pushing): Finding {
  const size = sizeOf(linked);
  const forceOf = (each: Drive): number => Math.abs(lawOf(each)?.meanForce ?? 0) / (each.angular ? size : 1);
  const least = forceOf(drive) / 200;
  const stops = pressedStops(linked).filter(({ force }) => force > least);
  const stop = stops.find(({ role }) => role === 'limit');
  const touch = greatest(inquiry.contactsOf(linked.bodies), ({ impulse }) => impulse);
  const pressure = (touch?.impulse ?? 0) * inquiry.simulation.rate;
  const rival = drivesOf(linked).find(
    (other) => other.motor.node !== drive.motor.node && other.motor.maxForce === Infinity && forceOf(other) > least,
  );

  inquiry.runFor(SETTLE_SECONDS);
  const { joint, motor, angular } = drive;
  const pushing =
    motor.maxForce === Infinity
      ? `${inquiry.name(motor.node)} has no cap, so that force is only the most that the solver gives it.`
      : `${inquiry.name(motor.node)} pushes with all of its ${effortText(motor.maxForce, angular)}, and more would not help.`;
  const pushed = (found: Finding): Finding => ({ ...found, details: [pushing, ...found.details] });
  if (stop && stop.force >= pressure / 10) return pushed(atStop(inquiry, stop));
  if (touch && pressure > least) return pushed(blocking(inquiry, linked, drive, touch));
  if (rival) {
    const other = inquiry.name(rival.motor.node);
    return finding('opposed', `${inquiry.name(motor.node)} works against ${other}, which has no cap.`, {
      details: [`Both drive the same motion, at ${inquiry.name(joint)} and ${inquiry.name(rival.joint)}.`],
      nodes: [rival.motor.node, motor.node],
      mends: mendOf(`Switch ${other} off`, inquiry.set(rival.motor.node, 'enabled', false)),
    });
  }
  if (stops.length > 0) return pushed(atStop(inquiry, stops[0]));
  const at = positionText(joint.position(motor.freedom), angular);
  return finding('dead-centre', `${inquiry.name(joint)} can go no further than ${at}: its links are in line.`, {
    details: [
      'At such a dead centre the motor has no leverage. Stop it sooner with a limit, drive another joint, or change a length.',
    ],
    nodes: [inquiry.idOf(joint)],
    mends: stopSooner(inquiry, drive, shortOfDeadCentre),
  });
}
