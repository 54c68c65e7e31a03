// How far a motor that is strong enough should be let go. Left to itself it tears its rope, or topples its linkage.
import type { Linked } from '../../../engine/mobility/tree.ts';
import { shortOfStop } from '../../editing/rope-travel.ts';
import { median } from '../finding.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Pushing } from './drives.ts';
import { LoadTrial, type Course, type Sample } from './load-trial.ts';
import { isJam, isLinkage, obstacleTo, shortOfDeadCentre, shortOfJam } from './obstacles.ts';

/** Of the usual need. Links knock as they pass through each other's line, which hides where the need changes sign. */
const NEXT_TO_NOTHING = 0.02;

/** Where the travel goes wrong, and a safe position before that. */
export interface Hazard {
  readonly kind: 'dead-centre' | 'jam' | 'tear';
  readonly at: number;
  readonly safe: number;
}

export interface Travel {
  /** They end before a dead centre, where the load means nothing. */
  readonly points: readonly Sample[];
  readonly hazard?: Hazard;
}

/** Where a linkage has lifted its load as high as it goes, so that the load pulls it on. A crank is meant to pass that. */
function summit(linked: Linked, { motor, angular }: Pushing, course: Course): number | undefined {
  const { points, blockedAt } = course;
  if (!isLinkage(linked) || motor.mode !== 'speed' || (angular && blockedAt === undefined) || !(points[0]?.[1] > 0))
    return undefined;
  const needs = points.map(([, need]) => need);
  const nothing = NEXT_TO_NOTHING * median(needs.filter((need) => need > 0));
  return points.find(([, need], i) => need < nothing && median(needs.slice(i)) < 0)?.[0];
}

/** From `from`, where the joint is at the inquiry's moment. */
export function travelOf(inquiry: Inquiry, linked: Linked, drive: Pushing, from: number, course: Course): Travel {
  const { points, blockedAt } = course;
  // The trial has left the world pressed against whatever blocked it.
  const obstacle = blockedAt === undefined ? undefined : obstacleTo(inquiry, linked, drive);
  inquiry.rewind();
  const kind = inquiry.scene.joints[drive.joint.index].kind;
  const top = kind === 'frame' || kind === 'rod' ? summit(linked, drive, course) : undefined;
  const centre = top ?? (obstacle?.cause === 'dead-centre' ? blockedAt : undefined);
  const upTo = (hazard: Hazard): Travel => ({
    points: points.filter(([at]) => drive.sense * (hazard.safe - at) >= 0),
    hazard,
  });
  if (centre !== undefined) return upTo({ kind: 'dead-centre', at: centre, safe: shortOfDeadCentre(from, centre) });
  // A crank whose links meet may be meant to go all the way round, so only a ram is given a stop unasked.
  if (blockedAt !== undefined && !drive.angular && kind !== 'rope' && isJam(inquiry, linked, obstacle!))
    return upTo({ kind: 'jam', at: blockedAt, safe: shortOfJam(from, blockedAt) });
  // A limit on a rope halts its winch, while a limit on any other joint only stands in the winch's way.
  const tears = kind === 'rope' && drive.sense < 0 && drive.joint.settings.breakages.length > 0;
  if (!tears || blockedAt === undefined) return { points };
  return { points, hazard: { kind: 'tear', at: blockedAt, safe: shortOfStop(from, blockedAt) } };
}

/** What lies ahead, if the load at the inquiry's moment `matters`. A motor that is blocked already has nothing ahead. */
export function hazardAhead(
  inquiry: Inquiry,
  linked: Linked,
  drive: Pushing,
  matters: (need: number) => boolean = () => true,
): Hazard | undefined {
  inquiry.rewind();
  const from = drive.joint.position(drive.motor.freedom);
  const trial = new LoadTrial(inquiry, linked, [drive]);
  const { blocked, need, gearing } = trial.creep();
  return blocked || !matters(need) ? undefined : travelOf(inquiry, linked, drive, from, trial.travel(gearing)).hazard;
}
