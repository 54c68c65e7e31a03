// A motor that pushes as hard as it may, and gets nowhere.
import type { Linked } from '../../../engine/mobility/tree.ts';
import { effortText, finding, greatest, positionText, type Finding } from '../finding.ts';
import { haltAt, restartWith } from '../halt.ts';
import { Inquiry, isJoint } from '../inquiry.ts';
import type { Mend } from '../mend.ts';
import { givesWay, weakWinchOf } from '../weak-winch.ts';
import { lawOf, type Pushing } from './drives.ts';
import { curveOf } from './load-curve.ts';
import { LoadTrial, type Creep } from './load-trial.ts';
import { obstacleTo } from './obstacles.ts';
import { strainingDrives } from './straining.ts';
import { shortfall, strengthen } from './too-weak.ts';
import { travelOf, type Travel } from './travel.ts';

const MOST_MOTORS = 4;
/** Of a new run, to see whether it goes the same way as this one. */
const RERUN_SECONDS = 10;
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
  const times = `${Number(rise.toPrecision(2))} times`;
  const ratio = `${inquiry.name(body)} rises about ${times} as far as ${inquiry.name(joint)} moves`;
  return `${ratio}, so its weight of ${effortText(weight, false)} counts ${times}.`;
}

/** What a stronger motor would run into. */
function hazardAhead({ angular }: Pushing, { hazard }: Load): string | undefined {
  if (!hazard) return undefined;
  const at = positionText(hazard.at, angular);
  if (hazard.kind === 'jam') return `With no stop before ${at}, the mechanism runs into itself.`;
  return hazard.kind === 'tear'
    ? `The load comes to a stop at ${at}, where a strong winch would snap its rope.`
    : `With no stop before ${at}, its links come into line and jam or topple.`;
}

/** A stronger motor comes with the stop that it then needs, or the mend would only bring on the next fault. */
function mendsFor(inquiry: Inquiry, drive: Pushing, { need, hazard }: Load, opening?: string): Mend[] {
  const halt = hazard && haltAt(inquiry, drive, hazard.safe);
  return strengthen(inquiry, drive.motor.node, need, drive.angular, opening).map(({ label, edits }) => ({
    label: halt ? `${label}, and stop at ${halt.place}` : label,
    edits: halt ? [...edits, halt.edit] : edits,
  }));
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

const RESTART: Mend = { label: 'Restart the run', edits: [], restarts: true };

/** One that wires steer may just as well have been sent behind its start. */
const isSteered = ({ graph }: Inquiry, { motor }: Pushing): boolean => graph.nodes.get(motor.node)!.incoming.length > 0;

/** Whether a new run stays ahead of `start`. It does not if the rig itself drops a load on the machine. */
function restartHelps(inquiry: Inquiry, { joint, motor, sense }: Pushing, start: Load): boolean {
  inquiry.rewind();
  const again = Inquiry.atStart(inquiry.rig);
  again.runFor(Math.min(RERUN_SECONDS, inquiry.simulation.time + 1));
  return sense * (again.world.joints[joint.index].position(motor.freedom) - start.at) > -1e-3;
}

/** The answer for a load that has driven its motor back. It is about the start, as its first mend is. */
function drivenBack(inquiry: Inquiry, drives: readonly Pushing[], start: Load, to: number, there: string): Finding {
  const [{ joint, motor, angular }] = drives;
  const cap = motor.maxForce;
  const isWeak = start.need > cap;
  const opening = isWeak ? 'The motor was too weak from the start' : 'The motor is strong enough from the start';
  const lever = leverage(inquiry, drives, start.creep);
  return finding('stalled', `${opening}: ${shortfall(start.need, cap, angular)}`, {
    details: [
      isWeak && lever ? `At the start ${lever}` : undefined,
      `The load has driven ${inquiry.name(joint)} back from ${positionText(start.at, angular)} to ${positionText(to, angular)}, where it ${there}.`,
      hazardAhead(drives[0], start),
    ].filter((line) => line !== undefined),
    nodes: [motor.node, inquiry.idOf(joint)],
    figures: { need: start.need, cap },
    mends: isWeak
      ? mendsFor(inquiry, drives[0], start, 'Restart with').map((mend) => ({ ...mend, restarts: true }))
      : [restartShortOf(inquiry, drives[0], start)],
    curve: curveOf(start.points, angular),
  });
}

function restartShortOf(inquiry: Inquiry, drive: Pushing, { hazard }: Load): Mend {
  const halt = hazard && haltAt(inquiry, drive, hazard.safe);
  return halt ? restartWith(halt) : RESTART;
}

/** A linkage that has sunk to a dead centre, or through it, is blocked only because its motor was too weak before. */
function collapse(inquiry: Inquiry, drives: readonly Pushing[], obstacle: Finding): Finding {
  const [{ joint, motor, angular }] = drives;
  const [start, cap] = [fromTheStart(inquiry, drives), motor.maxForce];
  if (!start) return obstacle;
  if (start.creep.need <= cap) {
    // The motor may have been strengthened since.
    if (start.need > cap || isSteered(inquiry, drives[0])) return obstacle;
    const behind = `${inquiry.name(joint)} is behind its start of ${positionText(start.at, angular)}, where the motor is strong enough.`;
    return { ...obstacle, details: [behind], mends: [RESTART] };
  }
  return drivenBack(inquiry, drives, start, joint.position(motor.freedom), 'is jammed');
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
  const weak = weakWinchOf(inquiry.graph, inquiry.idOf(joint));
  const snaps = weak && need > weak.threshold ? [`${givesWay(weak)} With a stronger winch, this load snaps it.`] : [];
  const figures = { need, cap, here: creep.need, friction };
  const start = fromTheStart(inquiry, drives);
  const isEasier =
    start &&
    (start.need > cap
      ? start.need < FAR_LESS * need
      : !isSteered(inquiry, drives[0]) && restartHelps(inquiry, drives[0], start));
  if (isEasier) {
    const back = drivenBack(inquiry, drives, start, here, `needs ${say(need)}`);
    const [lead, ...details] = [...back.details, ...snaps];
    const onwards = mendsFor(inquiry, drives[0], load, 'Go on with');
    // A motor that is strong enough for the worst leverage would fling its load once it is past that.
    return [
      { ...back, lead, details, figures: { ...figures, atStart: start.need }, mends: [...back.mends, ...onwards] },
    ];
  }

  const rubbing = creep.frictions.at(0)?.part;
  const end = positionText(points.at(-1)![0], angular);
  const isWorstHere = Math.abs(worstAt - here) <= 0.01 * Math.abs(points.at(-1)![0] - here);
  const worst = positionText(worstAt, angular);
  const details = [
    need > 1.05 * creep.need &&
      !isWorstHere &&
      `Here, at ${positionText(here, angular)}, the load is ${say(Math.max(0, creep.need))}. It is greatest at ${worst}${worst === end && !load.hazard ? ', as far as it was tried' : ''}.`,
    leverage(inquiry, drives, creep),
    rubbing &&
      friction > need / 20 &&
      `Friction takes ${say(friction)} of it, most of that ${isJoint(rubbing) ? 'in' : 'under'} ${inquiry.name(rubbing)}.`,
    hazardAhead(drives[0], load),
    ...snaps,
  ];
  const opening = isFriction ? 'Friction stalls the motor' : 'The motor is stalled';
  return [
    finding(isFriction ? 'friction' : 'stalled', `${opening}: ${shortfall(need, cap, angular)}`, {
      details: details.filter((line) => typeof line === 'string'),
      nodes: [motor.node, inquiry.idOf(joint)],
      figures,
      mends: mendsFor(inquiry, drives[0], load),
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
