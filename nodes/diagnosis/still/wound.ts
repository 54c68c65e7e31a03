// A limit on a rope halts its winch and bears no force, so it is not among the stops that are pressed.
import type { Linked } from '../../../engine/mobility/tree.ts';
import { finding, inFileUnits, positionText, type Finding } from '../finding.ts';
import { settingsOf, type Inquiry } from '../inquiry.ts';
import { drivesOf, errandOf } from './drives.ts';
import { meantStop } from './obstacles.ts';

/** In metres. */
const REACHED = 1e-4;

export function haltedWinches(inquiry: Inquiry, linked: Linked): Finding[] {
  return drivesOf(linked).flatMap((drive) => {
    const { joint } = drive;
    const errand = errandOf(drive);
    if (errand === 0 || !joint.active || inquiry.scene.joints[joint.index].kind !== 'rope') return [];
    const limit = settingsOf(joint).limits.find(
      ({ min, max }) => (errand < 0 ? joint.length - min : max - joint.length) < REACHED,
    );
    if (!limit) return [];
    const way = errand < 0 ? 'wound in' : 'paid out';
    const headline = `${inquiry.name(joint)} is ${way} to its limit of ${positionText(joint.length, false)}, which halts the winch.`;
    return finding('stop', headline, {
      lead: meantStop(inquiry, limit.node),
      nodes: [limit.node, inquiry.idOf(joint)],
      figures: { at: inFileUnits(joint.length, false) },
    });
  });
}
