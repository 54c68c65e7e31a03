// A motor that goes on pulling at a stop or against a heavy load, and so tears a joint with its own force.
import type { Joint } from '../../engine/index.ts';
import { length } from '../../engine/math/vector.ts';
import { figure } from '../catalog/quantities.ts';
import { shortOfStop } from '../editing/rope-travel.ts';
import { effortText, greatest } from './finding.ts';
import { haltAt } from './halt.ts';
import type { Inquiry } from './inquiry.ts';
import { mendOf, type Mend } from './mend.ts';
import { drivesOf, errandOf, isAtCap, lawOf, type Drive } from './still/drives.ts';
import { LoadTrial } from './still/load-trial.ts';
import { pressedStops } from './still/obstacles.ts';

const heaviestWith = (inquiry: Inquiry, joint: Joint) =>
  greatest(inquiry.mechanismOf(joint)?.bodies ?? [], ({ mass }) => mass);

interface Overrun {
  readonly words: string;
  readonly nodes: readonly string[];
  readonly mends: readonly Mend[];
}

/** A limit on a rope halts its winch, while a limit on any other joint only stands in the winch's way. */
function haltWinch(inquiry: Inquiry, drive: Drive): Mend[] {
  const id = inquiry.idOf(drive.joint);
  if (inquiry.graph.nodes.get(id)?.type?.type !== 'rope' || errandOf(drive) > 0) return [];
  const halt = haltAt(inquiry, { ...drive, sense: -1 }, shortOfStop(Infinity, drive.joint.position()));
  return halt ? mendOf(`Stop the winch at ${halt.place}`, halt.edit) : [];
}

/** The joint's own motor, if it drives with all that it has. */
function strainingDrive(inquiry: Inquiry, joint: Joint): Drive | undefined {
  const linked = inquiry.mechanismOf(joint);
  const drive = linked && drivesOf(linked).find((each) => each.joint === joint && errandOf(each) !== 0);
  return drive && isAtCap(lawOf(drive)) ? drive : undefined;
}

/** For a motor that met no stop: the load on its joint was the motor's cap, and not the weight of what it drew. */
export function strainOf(inquiry: Inquiry, { index }: Joint): Omit<Overrun, 'mends'> | undefined {
  const joint = inquiry.world.joints[index];
  const drive = strainingDrive(inquiry, joint);
  const heaviest = heaviestWith(inquiry, joint);
  if (!drive || !heaviest || drive.angular || drive.motor.maxForce === Infinity) return undefined;
  const { node, maxForce } = drive.motor;
  return {
    words: `${inquiry.name(node)} drove with all of its ${effortText(maxForce, false)}. The heaviest body of the mechanism is ${inquiry.name(heaviest)}, at ${figure(heaviest.mass, 'mass')}.`,
    nodes: [node, inquiry.idOf(heaviest)],
  };
}

/** The mechanism's heaviest body, if it weighs at least half of `force`. It may hang, swing or be dragged. */
export function weightIn(inquiry: Inquiry, { index }: Joint, force: number): Omit<Overrun, 'mends'> | undefined {
  const heaviest = heaviestWith(inquiry, inquiry.world.joints[index]);
  const weight = heaviest ? heaviest.mass * heaviest.settings.gravityScale * length(inquiry.world.settings.gravity) : 0;
  if (!heaviest || weight < force / 2) return undefined;
  return {
    words: `The heaviest load was ${inquiry.name(heaviest)}: its ${figure(heaviest.mass, 'mass')} weigh ${effortText(weight, false)}.`,
    nodes: [inquiry.idOf(heaviest)],
  };
}

/** The inquiry's moment is just after the break, in a trial in which the joint held. */
export function overrunOf(inquiry: Inquiry, { index }: Joint): Overrun | undefined {
  const joint = inquiry.world.joints[index];
  const linked = inquiry.mechanismOf(joint);
  const drive = strainingDrive(inquiry, joint);
  if (!linked || !drive) return undefined;
  const mends = haltWinch(inquiry, drive);
  // A motor that cannot lift its load off a stop is at its cap too, but a stronger one would not be blocked.
  const { blocked } = new LoadTrial(inquiry, linked, [{ ...drive, sense: Math.sign(errandOf(drive)) }]).creep();
  const stop = blocked && pressedStops(linked).find(({ role }) => role === 'limit');
  if (!stop) return undefined;
  const { motor, angular } = drive;
  const effort = motor.maxForce < Infinity ? ` with all of its ${effortText(motor.maxForce, angular)}` : '';
  return {
    words: `${inquiry.name(stop.joint)} had reached its stop, and ${inquiry.name(motor.node)} went on driving${effort}.`,
    nodes: [motor.node, inquiry.idOf(stop.joint)],
    mends: stop.joint === joint ? [] : mends,
  };
}
