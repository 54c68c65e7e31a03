// A motor that pushes as hard as it may, and gets nowhere.
import type { Linked } from '../../../engine/mobility/tree.ts';
import { Simulation } from '../../simulation/simulation.ts';
import { effortText, finding, greatest, inFileUnits, positionText, withMargin, type Finding } from '../finding.ts';
import { Inquiry, isJoint } from '../inquiry.ts';
import type { Mend } from '../mend.ts';
import { weakWinch } from '../weak-winch.ts';
import { drivesOf, errandOf, isAtCap, lawOf, type Drive } from './drives.ts';
import { LoadTrial, type Creep } from './load-trial.ts';
import { obstacleTo } from './obstacles.ts';
import { shortfall, strengthen } from './too-weak.ts';

/** A motor that is too weak may swing with its load, so it is watched for a while: at its cap early, and halted later. */
const SECONDS = { early: 1, all: 3 };
const HALTED = 1e-3;
const CURVE_POINTS = 60;
const MOST_MOTORS = 4;
/** A need that is below this share of the present one is worth a restart. */
const FAR_LESS = 0.7;
/** A load that outruns its motor by less than this is not worth a word on leverage. */
const POOR_LEVERAGE = 1.2;

type Straining = Drive & { readonly sense: number };

/** A position of the joint, the load there, and the load along the travel ahead of it. */
interface Load {
  readonly at: number;
  readonly creep: Creep;
  readonly points: readonly (readonly [number, number])[];
  /** The greatest of them. */
  readonly need: number;
}

function loadFrom(at: number, trial: LoadTrial, creep: Creep): Load {
  const points: Load['points'] = [[at, creep.need], ...trial.travel(creep.gearing)];
  return { at, creep, points, need: Math.max(...points.map(([, need]) => need)) };
}

function curveOf({ points }: Load, angular: boolean): Finding['curve'] {
  const every = Math.ceil(points.length / CURVE_POINTS);
  const kept = points.filter((_, i) => i % every === 0 || i === points.length - 1);
  return { angular, points: kept.map(([at, need]) => [inFileUnits(at, angular), need]) };
}

/** Why a ram needs more than the weight that it lifts. */
function leverage(inquiry: Inquiry, drives: readonly Straining[], { lifted, need }: Creep): string | undefined {
  const [{ joint, angular }] = drives;
  if (!lifted || angular || drives.length > 1) return undefined;
  const { body, weight, rise } = lifted;
  if (rise < POOR_LEVERAGE || weight * rise < need / 3) return undefined;
  const ratio = `${inquiry.name(body)} rises about ${Number(rise.toPrecision(2))} times as far as ${inquiry.name(joint)} moves`;
  return `${ratio}, so its weight of ${effortText(weight, false)} takes ${effortText(weight * rise, false)}.`;
}

const restartWith = (inquiry: Inquiry, { motor, angular }: Drive, need: number): Mend[] =>
  strengthen(inquiry, motor.node, need, angular).map(({ edits }) => ({
    label: `Restart with ${effortText(withMargin(need), angular)}`,
    edits,
    restarts: true,
  }));

function strainingDrives(inquiry: Inquiry, linked: Linked): Straining[] {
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
function fromTheStart(inquiry: Inquiry, drives: readonly Straining[]): Load | undefined {
  inquiry.rewind();
  const [{ joint, motor, sense }] = drives;
  const start = new Inquiry(inquiry.rig, new Simulation(inquiry.rig).snapshot());
  const twins = drives.map((drive) => ({ ...drive, joint: start.world.joints[drive.joint.index] }));
  const at = twins[0].joint.position(motor.freedom);
  const linked = start.mechanismOf(twins[0].joint);
  // A motor that the player has yet to switch on is not there to be tried.
  if (!linked || !twins.every(lawOf) || sense * (at - joint.position(motor.freedom)) < 1e-3) return undefined;
  const trial = new LoadTrial(start, linked, twins);
  const creep = trial.creep();
  return creep.blocked ? undefined : loadFrom(at, trial, creep);
}

/** A linkage that has sunk to a dead centre, or through it, is blocked only because its motor was too weak before. */
function collapse(inquiry: Inquiry, drives: readonly Straining[], obstacle: Finding): Finding {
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
      ...(lever ? [`At the start ${lever}`] : []),
    ],
    nodes: [motor.node, inquiry.idOf(joint)],
    figures: { need: start.need, cap },
    mends: restartWith(inquiry, drives[0], start.need),
    curve: curveOf(start, angular),
  });
}

function stall(inquiry: Inquiry, drives: readonly Straining[], load: Load): Finding[] {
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
  const details = [
    `${inquiry.name(motor.node)} drives ${inquiry.name(joint)}, which is at ${positionText(here, angular)}.`,
    need > 1.05 * creep.need && !isWorstHere
      ? `Here the load is ${say(Math.max(0, creep.need))}. It is greatest at ${worst}, ${worst === end ? 'as far as it was tried' : `on the way to ${end}`}.`
      : points.length > 1 && `The load gets no greater on the way to ${end}.`,
    leverage(inquiry, drives, creep),
    easier &&
      `The load has driven it back from ${positionText(easier.at, angular)}, where it started and needs only ${say(easier.need)}.`,
    rubbing &&
      friction > need / 20 &&
      `Friction takes ${say(friction)} of it, most of that ${isJoint(rubbing) ? 'in' : 'under'} ${inquiry.name(rubbing)}.`,
    weakWinch(inquiry.graph, inquiry.idOf(joint)),
  ];
  const restarts = easier ? restartWith(inquiry, drives[0], easier.need) : [];
  const opening = isFriction ? 'Friction stalls the motor' : 'The motor is stalled';
  return [
    finding(isFriction ? 'friction' : 'stalled', `${opening}: ${shortfall(need, cap, angular)}`, {
      details: details.filter((line) => typeof line === 'string'),
      nodes: [motor.node, inquiry.idOf(joint)],
      figures: { need, cap, here: creep.need, friction, ...(easier && { atStart: easier.need }) },
      mends: [...strengthen(inquiry, motor.node, need, angular), ...restarts],
      curve: curveOf(load, angular),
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
    inquiry.rewind();
    const [{ joint, motor }] = drives;
    return stall(inquiry, drives, loadFrom(joint.position(motor.freedom), trial, creep));
  });
}
