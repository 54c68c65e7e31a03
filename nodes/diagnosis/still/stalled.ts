// A motor that pushes as hard as it may, and gets nowhere.
import type { Linked } from '../../../engine/mobility/tree.ts';
import { Simulation } from '../../simulation/simulation.ts';
import { effortText, finding, greatest, inFileUnits, positionText, withMargin, type Finding } from '../finding.ts';
import { Inquiry, isJoint } from '../inquiry.ts';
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

type Straining = Drive & { readonly sense: number };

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

/** Where the joint started and what the load needs from there, if it has since driven the motor back. */
function fromTheStart(inquiry: Inquiry, drives: readonly Straining[]): { at: number; need: number } | undefined {
  inquiry.rewind();
  const [{ joint, motor, sense }] = drives;
  const start = new Inquiry(inquiry.rig, new Simulation(inquiry.rig).snapshot());
  const twins = drives.map((drive) => ({ ...drive, joint: start.world.joints[drive.joint.index] }));
  const at = twins[0].joint.position(motor.freedom);
  const linked = start.mechanismOf(twins[0].joint);
  // A motor that the player has yet to switch on is not there to be tried.
  if (!linked || !twins.every(lawOf) || sense * (at - joint.position(motor.freedom)) < 1e-3) return undefined;
  const trial = new LoadTrial(start, linked, twins);
  const { blocked, need, gearing } = trial.creep();
  return blocked ? undefined : { at, need: Math.max(need, ...trial.travel(gearing).map(([, each]) => each)) };
}

function stall(inquiry: Inquiry, drives: readonly Straining[], creep: Creep, ahead: [number, number][]): Finding[] {
  const [{ joint, motor, angular }] = drives;
  inquiry.rewind();
  const here = joint.position(motor.freedom);
  const points: [number, number][] = [[here, creep.need], ...ahead];
  const [worstAt, need] = greatest(points, ([, each]) => each)!;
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
  const details = [
    `${inquiry.name(motor.node)} drives ${inquiry.name(joint)}, which is at ${positionText(here, angular)}.`,
    need > 1.05 * creep.need && !isWorstHere
      ? `Here the load is ${say(Math.max(0, creep.need))}. It is greatest at ${positionText(worstAt, angular)}, on the way to ${end}.`
      : ahead.length > 0 && `The load gets no greater on the way to ${end}.`,
    easier &&
      `The load has driven it back from ${positionText(easier.at, angular)}, where it started and needs only ${say(easier.need)}.`,
    rubbing &&
      friction > need / 20 &&
      `Friction takes ${say(friction)} of it, most of that ${isJoint(rubbing) ? 'in' : 'under'} ${inquiry.name(rubbing)}.`,
  ];
  const restarts = easier
    ? strengthen(inquiry, motor.node, easier.need, angular).map(({ edits }) => ({
        label: `Restart with ${say(withMargin(easier.need))}`,
        edits,
        restarts: true,
      }))
    : [];
  const every = Math.ceil(points.length / CURVE_POINTS);
  const opening = isFriction ? 'Friction stalls the motor' : 'The motor is stalled';
  return [
    finding(isFriction ? 'friction' : 'stalled', `${opening}: ${shortfall(need, cap, angular)}`, {
      details: details.filter((line) => typeof line === 'string'),
      nodes: [motor.node, inquiry.idOf(joint)],
      figures: { need, cap, here: creep.need, friction, ...(easier && { atStart: easier.need }) },
      mends: [...strengthen(inquiry, motor.node, need, angular), ...restarts],
      curve: {
        angular,
        points: points
          .filter((_, i) => i % every === 0 || i === points.length - 1)
          .map(([at, each]) => [inFileUnits(at, angular), each]),
      },
    }),
  ];
}

export function stalledMotors(inquiry: Inquiry, linked: Linked): Finding[] {
  const straining = strainingDrives(inquiry, linked);
  return [...new Set(straining.map(({ motor }) => motor.node))].slice(0, MOST_MOTORS).flatMap((node) => {
    const drives = straining.filter(({ motor }) => motor.node === node);
    const trial = new LoadTrial(inquiry, linked, drives);
    const creep = trial.creep();
    if (creep.blocked) return obstacleTo(inquiry, linked, drives[0]);
    return stall(inquiry, drives, creep, trial.travel(creep.gearing));
  });
}
