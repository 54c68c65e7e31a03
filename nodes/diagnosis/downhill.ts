// A motor that runs the way its load falls, until its links lie in line. No force mends that: it was meant to lift.
import { mechanismsOf, type Linked } from '../../engine/mobility/tree.ts';
import { problemOn } from '../analysis/read-node.ts';
import { finding, positionText, type Finding } from './finding.ts';
import { editsOf, haltAt } from './halt.ts';
import { Inquiry } from './inquiry.ts';
import type { Mend, Warning } from './mend.ts';
import { drivesOf, type Pushing } from './still/drives.ts';
import { isLinkage } from './still/obstacles.ts';
import { hazardAhead, type Hazard } from './still/travel.ts';

/** Each takes a trial. */
const MOST_MOTORS = 4;

interface Downhill {
  readonly drive: Pushing;
  /** The position of the dead centre, in words. */
  readonly place: string;
  readonly mends: readonly Mend[];
}

/** Those of a closed linkage that run at a typed speed. One that wires steer may well be meant to lower its load. */
function suspects({ graph }: Inquiry, linked: Linked): Pushing[] {
  if (!isLinkage(linked)) return [];
  return drivesOf(linked)
    .filter(({ motor }) => motor.mode === 'speed' && motor.speed !== 0 && !graph.nodes.get(motor.node)!.incoming.length)
    .map((drive) => ({ ...drive, sense: Math.sign(drive.motor.speed) }));
}

/** It comes with the stop that the way up needs, and one above the jam, through which a weak motor would let it fall. */
function reversal(start: Inquiry, linked: Linked, lowering: Pushing, jam: Hazard): Mend[] {
  const { joint, motor, angular, sense } = lowering;
  const lifting = { joint, angular, motor: { ...motor, speed: -motor.speed }, sense: -sense };
  const hazard = hazardAhead(start, linked, lifting);
  const ends = [hazard && haltAt(start, lifting, hazard.safe), haltAt(start, lowering, jam.safe)];
  const halts = ends.filter((halt) => halt !== undefined);
  const edit = start.set(motor.node, 'speed', -Number(start.graph.nodes.get(motor.node)!.values.speed));
  const places = halts.map(({ place }) => place).join(' and ');
  const label = places ? `Reverse it, and stop at ${places}` : 'Reverse it';
  return edit ? [{ label, edits: [edit, ...editsOf(halts)], restarts: true }] : [];
}

function examine(start: Inquiry, linked: Linked, drive: Pushing): Downhill[] {
  const hazard = hazardAhead(start, linked, drive, (need) => need < 0);
  if (hazard?.kind !== 'dead-centre') return [];
  return [{ drive, place: positionText(hazard.at, drive.angular), mends: reversal(start, linked, drive, hazard) }];
}

function downhillIn(start: Inquiry, mechanisms: readonly Linked[]): Downhill[] {
  return mechanisms
    .flatMap((linked) => suspects(start, linked).map((drive) => ({ linked, drive })))
    .slice(0, MOST_MOTORS)
    .flatMap(({ linked, drive }) => examine(start, linked, drive));
}

export function downhillWarnings(start: Inquiry): Warning[] {
  start.rewind();
  return downhillIn(start, mechanismsOf(start.world)).map(({ drive, place, mends }) => {
    const text = `it drives its load down, until the links lie in line at ${place} and jam. To lift the load, reverse it.`;
    return { ...problemOn(drive.motor.node, 'warning', 'speed', text), mends };
  });
}

/** Judged from the start of the run, since by now the links may have jammed or fallen through. */
export function downhillMotors(inquiry: Inquiry, present: Linked): Finding[] {
  const suspect = suspects(inquiry, present).at(0);
  if (!suspect) return [];
  const start = Inquiry.atStart(inquiry.rig);
  const linked = start.mechanismOf(start.world.joints[suspect.joint.index]);
  return downhillIn(start, linked ? [linked] : []).map(({ drive: { motor, joint }, place, mends }) =>
    finding('dead-centre', `${start.name(motor.node)} drives its load down, not up.`, {
      details: [`That way its links lie in line at ${place}, where no force takes ${start.name(joint)} further.`],
      nodes: [motor.node, start.idOf(joint)],
      mends,
    }),
  );
}
