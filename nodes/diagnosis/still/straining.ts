// The motors that push as hard as they may in the next moments, and do not get their way.
import type { Linked } from '../../../engine/mobility/tree.ts';
import type { Inquiry } from '../inquiry.ts';
import { drivesOf, errandOf, isAtCap, lawOf, type Pushing } from './drives.ts';

/** A motor that is too weak may swing with its load, so it is watched for a while: at its cap early, and halted later. */
const SECONDS = { early: 1, all: 3 };
const HALTED = 1e-3;

const speedOf = ({ joint, motor }: Pushing): number => Math.abs(joint.speed(motor.freedom));

/** Of a motor that is told to stay, and was at its cap: it has stopped its load and eased off, or is still slowing it. */
const brakes = (drive: Pushing, speedBefore: number): boolean =>
  !isAtCap(lawOf(drive)) || (speedOf(drive) > HALTED && speedOf(drive) < speedBefore);

/** Those that are told to go come before those that only hold. */
export function strainingDrives(inquiry: Inquiry, linked: Linked): Pushing[] {
  inquiry.rewind();
  const watched = drivesOf(linked).map((drive) => ({ ...drive, errand: errandOf(drive), sense: 0, halted: false }));
  if (watched.length === 0) return [];
  const speeds = watched.map(speedOf);
  for (const time of inquiry.trial(SECONDS.all)) {
    for (const drive of watched) {
      const law = lawOf(drive);
      if (!isAtCap(law)) continue;
      if (time <= SECONDS.early) drive.sense ||= Math.sign(drive.errand) || Math.sign(law.force);
      drive.halted ||= drive.sense * law.rate < HALTED;
    }
    if (time > SECONDS.early && watched.every(({ sense, halted, errand }) => sense === 0 || (halted && errand))) break;
  }
  const straining = watched.filter(
    (drive, i) => drive.sense !== 0 && drive.halted && (drive.errand !== 0 || !brakes(drive, speeds[i])),
  );
  inquiry.rewind();
  return straining.sort((a, b) => +!a.errand - +!b.errand);
}
