// A motor that pushes as hard as it may, and gets nowhere.
import type { Linked } from '../../../engine/mobility/tree.ts';
import { effortText, finding, greatest, positionText, withMargin, type Finding } from '../finding.ts';
import { haltAt } from '../halt.ts';
import { Inquiry, isJoint } from '../inquiry.ts';
import type { Mend } from '../mend.ts';
import { givesWay, weakWinchOf } from '../weak-winch.ts';
import { drivesOf, errandOf, isAtCap, lawOf, type Pushing } from './drives.ts';
import { curveOf } from './load-curve.ts';
import { LoadTrial, type Creep } from './load-trial.ts';
import { obstacleTo } from './obstacles.ts';
import { shortfall, strengthen } from './too-weak.ts';
import { travelOf, type Travel } from './travel.ts';

/** A motor that is too weak may swing with its load, so it is watched for a while: at its cap early, and halted later. */
const SECONDS = { early: 1, all: 3 };
const HALTED = 1e-3;
const MOST_MOTORS = 4;
/** A need that is below this share of the present one is worth a restart. */
const FAR_LESS = 0.7;
/** A load that outruns its motor by less than this is not worth a word on leverage. */
const POOR_LEVERAGE = 1.2;

/** A position of the joint, the load there, and the load along the travel ahead of it. */
interface Load extends Travel {
  readonly at: number;
  readonly creep: Creep;
  /** The greatest of them. */
  readonly need: number;
}

function loadFrom(inquiry: Inquiry, linked: Linked, drive: Pushing, trial: LoadTrial, creep: Creep): Load {
  inquiry.rewind();
  const at = drive.joint.position(drive.motor.freedom);
  const { points: ahead, hazard } = travelOf(inquiry, linked, drive, at, trial.travel(creep.gearing));
  const points: Load['points'] = [[at, creep.need], ...ahead];
  return { at, creep, points, hazard, need: Math.max(...points.map(([, need]) => need)) };
}

/** Why a ram needs more than the weight that it lifts. */
function leverage(inquiry: Inquiry, drives: readonly Pushing[], { lifted, need }: Creep): string | undefined {
  const [{ joint, angular }] = drives;
  if (!lifted || angular || drives.length > 1) return undefined;
  const { body, weight, rise } = lifted;
  if (rise < POOR_LEVERAGE || weight * rise < need / 3) return undefined;
  const ratio = `${inquiry.name(body)} rises about ${Number(rise.toPrecision(2))} times as far as ${inquiry.name(joint)} moves`;
  return `${ratio}, so its weight of ${effortText(weight, false)} takes ${effortText(weight * rise, false)}.`;
}

/** What a stronger motor would run into. */
function hazardAhead({ angular }: Pushing, { hazard }: Load): string | undefined {
  if (!hazard) return undefined;
  const at = positionText(hazard.at, angular);
  return hazard.kind === 'tear'
    ? `The load comes to a stop at ${at}, where a strong winch would snap its rope.`
    : `With no stop before ${at}, its links come into line and jam or topple.`;
}

/** A stronger motor comes with the stop that it then needs, or the mend would only bring on the next fault. */
function mendsFor(inquiry: Inquiry, drive: Pushing, { need, hazard }: Load, restarts = false): Mend[] {
  const halt = hazard && haltAt(inquiry, drive, hazard.safe);
  return strengthen(inquiry, drive.motor.node, need, drive.angular).map(({ label, edits }) => ({
    label:
      (restarts ? `Restart with ${effortText(withMargin(need), drive.angular)}` : label) +
      (halt ? `, and stop at ${halt.place}` : ''),
    edits: halt ? [...edits, halt.edit] : edits,
    ...(restarts && { restarts }),
  }));
}

function strainingDrives(inquiry: Inquiry, linked: Linked): Pushing[] {
  inquiry.rewind();
  const watched = drivesOf(linked).map((drive) => ({ ...drive, errand: errandOf(drive), sense: 0, halted: false }));
  if (watched.length === 0) return [];
  for (const time of inquiry.trial(SECONDS.all)) {
    for (const drive of watched) {
      const law = lawOf(drive);
      if (!isAtCap(law)) continue;
      if (time <= SECONDS.early) drive.sense ||= Math.sign(drive.errand) || Math.sign(law.force);
      drive.halted ||= drive.sense * law.rate < HALTED;
    }
    if (time > SECONDS.early && watched.every(({ sense, halted }) => sense === 0 || halted)) break;
  }
  inquiry.rewind();
  // Those that are told to go come before those that only hold.
  return watched.filter(({ sense, halted }) => sense !== 0 && halted).sort((a, b) => +!a.errand - +!b.errand);
}

/** The load from where the joint started, if it has since driven the motor back. */
function fromTheStart(inquiry: Inquiry, drives: readonly Pushing[]): Load | undefined {
  inquiry.rewind();
  const [{ joint, motor, sense }] = drives;
  const start = Inquiry.atStart(inquiry.rig);
  const twins = drives.map((drive) => ({ ...drive, joint: start.world.joints[drive.joint.index] }));
  const at = twins[0].joint.position(motor.freedom);
  const linked = start.mechanismOf(twins[0].joint);
  // A motor that the player has yet to switch on is not there to be tried.
  if (!linked || !twins.every(lawOf) || sense * (at - joint.position(motor.freedom)) < 1e-3) return undefined;
  const trial = new LoadTrial(start, linked, twins);
  const creep = trial.creep();
  return creep.blocked ? undefined : loadFrom(start, linked, twins[0], trial, creep);
}

/** A linkage that has sunk to a dead centre, or through it, is blocked only because its motor was too weak before. */
function collapse(inquiry: Inquiry, drives: readonly Pushing[], obstacle: Finding): Finding {
  const [{ joint, motor, angular }] = drives;
  const [start, cap] = [fromTheStart(inquiry, drives), motor.maxForce];
  if (!start) return obstacle;
  const [from, to] = [start.at, joint.position(motor.freedom)].map((at) => positionText(at, angular));
  if (start.creep.need <= cap) {
    // The motor may have been strengthened since. One that wires steer may just as well have been sent here.
    if (start.need > cap || inquiry.graph.nodes.get(motor.node)!.incoming.length > 0) return obstacle;
    const behind = `${inquiry.name(joint)} is behind its start of ${from}, where the motor is strong enough.`;
    return { ...obstacle, details: [behind], mends: [{ label: 'Restart the run', edits: [], restarts: true }] };
  }
  const lever = leverage(inquiry, drives, start.creep);
  return finding('stalled', `The motor was too weak from the start: ${shortfall(start.need, cap, angular)}`, {
    details: [
      `The load has driven ${inquiry.name(joint)} back from ${from} to ${to}, where it is jammed.`,
      lever && `At the start ${lever}`,
      hazardAhead(drives[0], start),
    ].filter((line) => line !== undefined),
    nodes: [motor.node, inquiry.idOf(joint)],
    figures: { need: start.need, cap },
    mends: mendsFor(inquiry, drives[0], start, true),
    curve: curveOf(start.points, angular),
  });
}

function stall(inquiry: Inquiry, drives: readonly Pushing[], load: Load): Finding[] {
  const [{ joint, motor, angular }] = drives;
  const { at: here, creep, points, need } = load;
  const [worstAt] = greatest(points, ([, each]) => each)!;
  const cap = motor.maxForce;
  if (need <= cap) return [];

  const say = (effort: number): string => effortText(effort, angular);
  const friction = creep.frictions.reduce((sum, each) => sum + each.need, 0);
  const isFriction = friction > need / 2 && need - friction < cap;
  const rubbing = creep.frictions.at(0)?.part;
  const end = positionText(points.at(-1)![0], angular);
  const start = fromTheStart(inquiry, drives);
  // If the motor was strong enough at the start, it is something since that has stalled it.
  const easier = start && start.need > cap && start.need < FAR_LESS * need ? start : undefined;
  const isWorstHere = Math.abs(worstAt - here) <= 0.01 * Math.abs(points.at(-1)![0] - here);
  const worst = positionText(worstAt, angular);
  const weak = weakWinchOf(inquiry.graph, inquiry.idOf(joint));
  const details = [
    need > 1.05 * creep.need &&
      !isWorstHere &&
      `Here, at ${positionText(here, angular)}, the load is ${say(Math.max(0, creep.need))}. It is greatest at ${worst}${worst === end && !load.hazard ? ', as far as it was tried' : ''}.`,
    leverage(inquiry, drives, creep),
    easier &&
      `The load has driven it back from ${positionText(easier.at, angular)}, where it started and needs only ${say(easier.need)}.`,
    rubbing &&
      friction > need / 20 &&
      `Friction takes ${say(friction)} of it, most of that ${isJoint(rubbing) ? 'in' : 'under'} ${inquiry.name(rubbing)}.`,
    hazardAhead(drives[0], load),
    weak && need > weak.threshold && `${givesWay(weak)} With a stronger winch, this load snaps it.`,
  ];
  const restarts = easier ? mendsFor(inquiry, drives[0], easier, true) : [];
  const opening = isFriction ? 'Friction stalls the motor' : 'The motor is stalled';
  return [
    finding(isFriction ? 'friction' : 'stalled', `${opening}: ${shortfall(need, cap, angular)}`, {
      details: details.filter((line) => typeof line === 'string'),
      nodes: [motor.node, inquiry.idOf(joint)],
      figures: { need, cap, here: creep.need, friction, ...(easier && { atStart: easier.need }) },
      // A motor that is strong enough for the worst leverage would fling its load once it is past that.
      mends: [...restarts, ...mendsFor(inquiry, drives[0], load)],
      curve: curveOf(points, angular),
    }),
  ];
}

export function stalledMotors(inquiry: Inquiry, linked: Linked): Finding[] {
  const straining = strainingDrives(inquiry, linked);
  return [...new Set(straining.map(({ motor }) => motor.node))].slice(0, MOST_MOTORS).flatMap((node) => {
    const drives = straining.filter(({ motor }) => motor.node === node);
    const trial = new LoadTrial(inquiry, linked, drives);
    const creep = trial.creep();
    if (creep.blocked) return collapse(inquiry, drives, obstacleTo(inquiry, linked, drives[0]));
    return stall(inquiry, drives, loadFrom(inquiry, linked, drives[0], trial, creep));
  });
}
